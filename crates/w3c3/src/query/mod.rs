//! One file for each kind of question.

pub mod association;
pub mod batch;
pub mod cue;
mod distinct;
pub mod explain;
pub mod export;
pub mod neighbors;
pub mod percentiles;
pub mod relatedness;
pub mod search;
pub mod senses;
