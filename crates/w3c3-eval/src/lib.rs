//! Human norms, statistics and the four studies of Olney, Dale and D'Mello (2012).
