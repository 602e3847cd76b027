//! Vector kernels and a truncated SVD for w3c3.
