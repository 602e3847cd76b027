//! Benchmarks and a corpus generator for w3c3.

pub mod generator;
