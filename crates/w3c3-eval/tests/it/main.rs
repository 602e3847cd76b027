//! Tests of the public interface, on made-up data.

mod norms;
mod report;
mod stats;
mod studies;
mod table;
mod toy;
mod vectors;
