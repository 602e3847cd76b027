//! Reads MediaWiki dumps and JSON Lines into a mapped corpus of tokens and links.
//!
//! [`ingest`] turns [`Inputs`] into the [`Corpus`] that every model is built from, and [`extract`]
//! turns them into JSON Lines. [`Corpus::from_documents`] takes a program's own [`Document`]s.

mod build;
mod corpus;
mod document;
#[cfg(feature = "download")]
pub mod download;
mod error;
mod extract;
#[doc(hidden)]
pub mod fuzzing;
mod grouping;
mod input;
mod interner;
mod lexicon;
mod page;
mod wiki;
mod wikitext;

pub use build::ingest;
pub use corpus::{Corpus, Link, PARAGRAPH_BREAK, SECTION_BREAK, is_capitalised, word_of};
pub use document::{Document, DocumentLink};
pub use error::{Error, Result};
pub use extract::extract;
pub use grouping::{Grouping, Groups, cut_to_fit};
pub use input::{Inputs, MAX_RECORD_BYTES};
pub use lexicon::build_lexicon;
pub use w3c3_core::{Source, Summary};

/// Property tests that draw the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}
