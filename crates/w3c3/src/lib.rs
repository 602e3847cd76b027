//! How related two words, phrases or texts are, and why, from one memory-mapped file built from a
//! Wikipedia dump. It implements W3C3 (Olney, Dale & D'Mello 2012): COALS (word–word), ESA
//! (word–concept), WLM (concept–concept) and their combination.
//!
//! ```no_run
//! use w3c3::{Builder, Index, Preset};
//!
//! Builder::new(Preset::Default).input("simplewiki.xml.bz2").build("simplewiki.w3c3")?;
//! let index = Index::open("simplewiki.w3c3")?;
//! println!("{:?}", index.relatedness("tiger", "jaguar")?.w3c3);
//! # Ok::<(), w3c3::Error>(())
//! ```
//!
//! [`Index`] answers what concerns all three parts: [`relatedness`](Index::relatedness),
//! [`explain`](Index::explain), [`senses`](Index::senses). A [`Scorer`] is one measure of it, and
//! does batches, matrices, neighbours, association and word lists:
//!
//! ```
//! use w3c3::Search;
//!
//! let index = w3c3::demo::index()?; // a toy, built from an embedded encyclopedia
//! let matrix = index.coals().matrix(["tiger", "piano"], ["lion", "violin"])?;
//! assert!(matrix[[0, 0]] > matrix[[0, 1]]);
//!
//! let near = index.w3c3().neighbors("tiger", &Search::top(5))?;
//! assert!(near.iter().any(|hit| hit.word == "lion"));
//! # Ok::<(), w3c3::Error>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | none | Opening and querying an index |
//! | `build` (default) | `Builder` and `demo` |
//! | `eval` (default) | `eval`: human norms, statistics and the paper's four studies |
//! | `download` | `download`: dumps and norms over HTTPS |

#[cfg(feature = "build")]
mod build;
mod combined;
#[cfg(feature = "build")]
pub mod demo;
mod error;
mod index;
mod info;
mod params;
mod query;
mod scorer;
#[cfg(feature = "eval")]
mod studies;

pub use {ndarray, sprs};

#[cfg(feature = "build")]
pub use build::Builder;
pub use combined::Combination;
pub use error::{Error, Result};
pub use index::Index;
pub use info::{Info, Section};
pub use params::{Params, Preset};
pub use query::explain::{Explanation, LinkExplanation, Shared};
pub use query::percentiles::Percentiles;
pub use query::relatedness::{Absence, Relatedness};
pub use query::search::{Hit, Search};
pub use query::senses::Sense;
pub use scorer::{Measure, Scorer};
pub use w3c3_coals::Params as CoalsParams;
pub use w3c3_combine::{Agreement, Coefficient, CrossValidation, Estimate, Regression};
pub use w3c3_combine::{Fit, IndexId, Scale, Weights};
pub use w3c3_core::{Absent, AsTerm, Forms, LexiconParams, ListMode, MAX_TERM_BYTES, Model, Term};
pub use w3c3_core::{Job, Progress, Source, Summary};
#[cfg(feature = "download")]
pub use w3c3_corpus::download;
#[cfg(feature = "build")]
pub use w3c3_corpus::{Corpus, Document, DocumentLink};
pub use w3c3_esa::{Params as EsaParams, Pruning, Reduction};
#[cfg(feature = "eval")]
pub use w3c3_eval as eval;
pub use w3c3_wlm::{Params as WlmParams, SenseChoice};

/// The errors that [`Error`] wraps, for callers who tell causes apart.
pub mod errors {
    pub use w3c3_combine::{Error as WeightsError, WeightsFileError};
    pub use w3c3_core::Error as ModelError;
    #[cfg(feature = "build")]
    pub use w3c3_corpus::Error as InputError;
    pub use w3c3_store::Error as FileError;
}
