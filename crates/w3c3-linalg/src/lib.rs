//! Vector kernels and a truncated SVD for w3c3.
//!
//! Every kernel picks its SIMD width at run time, and gives the same bits at any thread count.
//!
//! ```
//! use w3c3_linalg::{SparseVec, overlap, sparse_dot};
//!
//! let a = SparseVec::from_iter([(1, 2.0), (7, 3.0)]);
//! let b = SparseVec::from_iter([(7, 4.0), (9, 5.0)]);
//! assert_eq!(sparse_dot(a.row(), b.row()), 12.0);
//! assert_eq!(overlap(a.row().ids, b.row().ids), 1);
//! ```

mod direction;
mod embedding;
mod intersect;
mod inverted;
mod phi;
mod sparse_vec;
#[cfg(feature = "svd")]
mod svd;
mod tall;
mod tiled;

pub use direction::Direction;
pub use embedding::{Embedding, EmbeddingWriter};
pub use intersect::{overlap, sparse_dot, unit_cosine};
pub use inverted::Inverted;
pub use phi::{Margin, root_phi};
pub use sparse_vec::SparseVec;
#[cfg(feature = "svd")]
pub use svd::Svd;
pub use tall::Tall;
pub use tiled::Tiled;

/// Runs an `#[inline(always)]` closure compiled for the widest SIMD that this processor has.
///
/// The `FnOnce` bound matters: without it the closure is called through a shim that stays scalar.
#[inline(always)]
fn vectorised<R>(kernel: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(kernel)
}
