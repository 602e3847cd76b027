//! The memory-mapped container behind w3c3's indexes and corpora.
//!
//! A [`Writer`] streams named sections into a file and publishes it by renaming. A [`Store`] maps
//! that file, reads nothing but its manifest, and hands out typed views that borrow from the map
//! yet carry no lifetime.
//!
//! ```
//! use w3c3_store::{Format, Writer};
//!
//! let mut writer = Writer::temporary(Format::INDEX)?;
//! writer.array("primes", &[2u32, 3, 5])?;
//! writer.dictionary("words", ["otter", "heron"].into_iter())?;
//! let store = writer.checkpoint()?;
//!
//! assert_eq!(store.array::<u32>("primes")?[..], [2, 3, 5]);
//! assert_eq!(store.dictionary("words")?.find("heron"), Some(1));
//! # Ok::<(), w3c3_store::Error>(())
//! ```
//!
//! # Damaged files
//!
//! A row's bounds are checked when it is fetched. A fetch that fails yields an empty row and marks
//! the store, so that hot loops need no error path; [`Store::check`] then reports the damage.
//! [`Store::verify`] reads every byte.

#[cfg(target_endian = "big")]
compile_error!("w3c3 maps little-endian files in place and cannot run on a big-endian machine");

mod dictionary;
mod draft;
mod error;
mod layout;
mod map;
mod rows;
mod scratch;
mod sparse;
mod spool;
mod store;
mod writer;

pub use dictionary::{Dictionary, Strings};
pub use error::{Error, Result};
pub use layout::Format;
pub use map::{Array, prefetch};
pub use rows::{Dense, Rows, RowsWriter};
pub use scratch::Scratch;
pub use sparse::{Sparse, SparseRow, SparseWriter};
pub use spool::RowSpool;
pub use store::Store;
pub use writer::{SectionWriter, Writer};
