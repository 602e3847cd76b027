use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{CoalsParams, Error, EsaParams, LexiconParams, Result, WlmParams};

/// A named set of [`Params`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// The closest agreement with people that we can count from a wiki.
    #[default]
    Default,
    /// The recipe of Olney, Dale & D'Mello (2012).
    Paper,
}

/// Everything that decides an index's scores, besides its corpus.
///
/// ```
/// let mut params = w3c3::Preset::Paper.params();
/// params.esa.pruning = Some(w3c3::Pruning { window: 100, threshold: 0.005 });
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// Stop words and word families.
    pub lexicon: LexiconParams,
    /// The word–word part.
    pub coals: CoalsParams,
    /// The word–concept part.
    pub esa: EsaParams,
    /// The concept–concept part.
    pub wlm: WlmParams,
    /// Whether the index opens with the calibrated combination, or with the unweighted mean.
    pub calibrated: bool,
}

impl Preset {
    /// The preset's parameters.
    pub fn params(self) -> Params {
        match self {
            Self::Default => Params {
                lexicon: LexiconParams::default(),
                coals: CoalsParams::default(),
                esa: EsaParams::default(),
                wlm: WlmParams::default(),
                calibrated: true,
            },
            Self::Paper => Params {
                lexicon: LexiconParams::paper(),
                coals: CoalsParams::paper(),
                esa: EsaParams::paper(),
                wlm: WlmParams::paper(),
                calibrated: false,
            },
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Default => "default",
            Self::Paper => "paper",
        })
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        [Self::Default, Self::Paper]
            .into_iter()
            .find(|preset| preset.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::UnknownName { expected: "default, paper", got: name.into() })
    }
}
