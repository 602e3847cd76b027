//! Explicit Semantic Analysis (Gabrilovich & Markovitch 2007, 2009): words are related when the
//! same articles use them.
//!
//! [`build`] weighs each word family in each article, and can also reduce that table by SVD.
//! [`Esa`] compares the results by cosine, as a [`Part`](w3c3_core::Part).

#[cfg(feature = "build")]
mod build;
mod panel;
mod params;
mod point;
mod reader;

#[cfg(feature = "build")]
pub use build::build;
pub use params::{Params, Pruning, Reduction};
pub use point::Point;
pub use reader::Esa;
