//! The four studies of Olney, Dale & D'Mello (2012), on any models.
//!
//! [`Study::run`] reads a study's norms from a folder. [`wordsim`], [`features`], [`association`]
//! and [`drm`] take norms from anywhere. Published figures are for all of Wikipedia in about 2010.
//!
//! ```
//! use w3c3_eval::{Models, Role, Vectors, norms::FeatureNorms, study};
//!
//! let vectors = Vectors::read("toy", "cat 1 0\nlion 4 1\ncar 0 1\n".as_bytes())?;
//! let features = [("cat", "has_fur", 9.0), ("lion", "has_fur", 7.0), ("car", "is_fast", 8.0)];
//! let norms = FeatureNorms::new("made-up features", features);
//!
//! let findings = study::features(&norms, &Models { parts: None, others: vec![&vectors] })?;
//! assert!(findings.evaluation.correlation(Role::Other) > Some(0.9));
//! println!("{}", findings.section());
//! # Ok::<(), w3c3_eval::Error>(())
//! ```

mod association;
mod closed;
mod drm;
mod features;
mod open;
mod oracle;
mod ranking;
mod wordsim;

use std::str::FromStr;

pub use association::{AssociationFindings, association};
pub use drm::{DrmFindings, drm};
pub use features::{FeatureFindings, features};
pub use oracle::Oracle;
pub use ranking::{Ranking, RankingFigures};
use serde::Serialize;
pub use wordsim::{RankDistances, WordSimFindings, wordsim};

use crate::{
    Error, Models, Result,
    norms::Folder,
    report::{Section, Table},
};

/// Why a published figure may be a dash.
const DASH: &str = "A dash is a figure that the paper lacks or that could not be read in it.";

/// One of the four studies. Parsed from its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Study {
    /// Rated relatedness.
    WordSim = 1,
    /// Shared semantic features.
    Features = 2,
    /// Free association.
    Association = 3,
    /// False memory.
    Drm = 4,
}

/// Choices that the paper's protocols leave open. Only Study 3 has any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Seeds the breaking of ties.
    pub seed: u64,
}

impl Options {
    /// The defaults, with another seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed }
    }
}

/// The results of any study.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "study", rename_all = "snake_case")]
pub enum Findings {
    /// Of Study 1.
    WordSim(WordSimFindings),
    /// Of Study 2.
    Features(FeatureFindings),
    /// Of Study 3.
    Association(AssociationFindings),
    /// Of Study 4.
    Drm(Box<DrmFindings>),
}

impl Study {
    /// The four, in order.
    pub const ALL: [Self; 4] = [Self::WordSim, Self::Features, Self::Association, Self::Drm];

    /// Its number in the paper.
    pub fn number(self) -> usize {
        self as usize
    }

    /// Reads this study's norms and runs it.
    pub fn run(self, norms: &Folder, models: &Models, options: &Options) -> Result<Findings> {
        Ok(match self {
            Self::WordSim => Findings::WordSim(wordsim(&norms.wordsim()?, models)?),
            Self::Features => Findings::Features(features(&norms.mcrae()?, models)?),
            Self::Association => {
                Findings::Association(association(&norms.usf()?, models, options)?)
            }
            Self::Drm => Findings::Drm(drm(&norms.drm()?, models)?.into()),
        })
    }
}

impl FromStr for Study {
    type Err = Error;

    fn from_str(number: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|study| number.parse() == Ok(study.number()));
        found.ok_or_else(|| Error::NoSuchStudy(number.to_owned()))
    }
}

impl Findings {
    /// The study's tables and plots, for a report.
    pub fn section(&self) -> Section<'_> {
        match self {
            Self::WordSim(findings) => findings.section(),
            Self::Features(findings) => findings.section(),
            Self::Association(findings) => findings.section(),
            Self::Drm(findings) => findings.section(),
        }
    }

    /// Every item with its human value and each model's score.
    pub fn items(&self) -> Table {
        match self {
            Self::WordSim(findings) => findings.items(),
            Self::Features(FeatureFindings { evaluation, .. })
            | Self::Association(AssociationFindings { evaluation, .. }) => {
                evaluation.items.table(&evaluation.name)
            }
            Self::Drm(findings) => findings.items(),
        }
    }
}
