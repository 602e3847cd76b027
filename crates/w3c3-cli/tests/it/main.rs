//! The command, run as a user runs it, on the embedded encyclopedia.

mod building;
mod downloading;
mod evaluating;
mod outputs;
mod queries;
mod sandbox;
mod scoring;
