//! The Wikipedia Link-based Measure (Milne & Witten 2008): terms are related when the articles
//! that they name share links.
//!
//! [`build`] stores the link graph in both directions, and the senses of each anchor text.
//! [`Wlm`] chooses between senses and compares their links, as a [`Part`](w3c3_core::Part).

#[cfg(feature = "build")]
mod build;
mod graph;
mod lists;
mod measure;
mod panel;
mod params;
mod phrases;
mod point;
mod reader;
mod senses;

#[cfg(feature = "build")]
pub use build::build;
pub use params::{Params, SenseChoice};
pub use point::Point;
pub use reader::{Comparison, Wlm};
pub use senses::Sense;
