//! COALS (Rohde, Gonnerman & Plaut 2005): words are related when the same words surround them.
//!
//! [`build`] counts each word's neighbours, turns the counts into correlations and reduces them by
//! SVD. [`Coals`] compares the results by cosine, as a [`Part`](w3c3_core::Part).

#[cfg(feature = "build")]
mod build;
mod contexts;
mod params;
mod point;
mod reader;

#[cfg(feature = "build")]
pub use build::build;
pub use params::Params;
pub use point::Point;
pub use reader::Coals;
