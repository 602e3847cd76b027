//! What w3c3's benchmarks share: a corpus generator, the queries to time, and clocks.

pub mod cases;
pub mod fixture;
pub mod generator;
pub mod latency;
pub mod stages;
pub mod workload;
