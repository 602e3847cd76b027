//! What w3c3's models share: ids, text analysis, the lexicon, and the traits that they implement.
//!
//! A [`Term`] is what a user asks about. The [`Lexicon`] analyses it into a [`Query`], each
//! [`Part`] (COALS, ESA, WLM) prepares that as a point and compares points, and a [`Model`] is
//! anything that scores terms, which is all that an evaluation needs.

mod analyser;
mod error;
mod ids;
mod job;
mod lexicon;
mod model;
mod part;
mod provenance;
mod query;
mod spelling;
mod titles;
mod top;
mod vocabulary;

pub use analyser::{Analyser, fold, for_each_cased_token, for_each_token};
pub use error::{Error, Result};
pub use ids::{ConceptId, WordId};
pub use job::{Job, Progress};
pub use lexicon::{Lexicon, LexiconParams, WordEntry};
pub use model::{AsTerm, ListMode, Model, Term};
pub use part::{Absent, Panel, Part, row_by_row};
pub use provenance::{Source, Summary};
pub use query::{MAX_TERM_BYTES, Query, Token};
pub use titles::Titles;
pub use top::top_k;
pub use vocabulary::{Forms, NO_ROW, Vocabulary};
