//! Human norms, read as their publishers ship them.
//!
//! A [`Folder`] finds each file by name, in any subfolder and inside `.zip` and `.tar.gz` archives.
//! The types that it returns have public fields, so other norms can stand in for these.
//!
//! | Norms | Files |
//! |---|---|
//! | [`WordSim`] | `combined.tab` or `combined.csv`; for categories, `wordsim353_agreed.txt` |
//! | [`FeatureNorms`] | `CONCS_FEATS_concstats_brm.txt` |
//! | [`AssociationNorms`] | `Cue_Target_Pairs.A-B` and its seven siblings |
//! | [`DrmList`] | `roediger2001_associates.tsv`; optionally `roediger2001_lists.tsv` |
//! | [Lee-50](Folder::lee50) | `lee.cor`, `similarities0-1.txt` |

mod drm;
mod folder;
mod lee;
mod mcrae;
mod rated_pairs;
mod usf;
mod wordsim;

pub use drm::DrmList;
pub use folder::Folder;
pub use mcrae::{Concept, FeatureNorms};
pub use rated_pairs::{RatedPair, RatedPairs};
pub use usf::{AssociationNorms, Cue};
pub use wordsim::{Category, WordSim};
