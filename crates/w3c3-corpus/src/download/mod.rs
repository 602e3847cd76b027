//! Downloads dumps and norms into a cache.
