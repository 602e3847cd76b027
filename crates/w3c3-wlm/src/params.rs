use serde::{Deserialize, Serialize};
use w3c3_core::{Error, Result};

/// How WLM is built and chooses senses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// The least share of an anchor's links that makes their target one of its senses.
    pub min_commonness: f32,
    /// How the senses of two terms make one score.
    pub choice: SenseChoice,
    /// The share of the way to 1 that two concepts gain for each link from one to the other.
    pub direct_link: f32,
}

/// How the senses of two terms make one score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SenseChoice {
    /// Of the pairs within 40% of the most related, the one with the highest mean commonness.
    Shortlist,
    /// The best pair, once each is multiplied by the fourth root of its senses' commonness, taken
    /// relative to the commonest.
    Discounted,
}

impl Params {
    /// The recipe of the paper.
    pub fn paper() -> Self {
        Self { min_commonness: 0.01, choice: SenseChoice::Shortlist, direct_link: 0.0 }
    }

    /// Fails if a parameter is out of range.
    pub fn check(&self) -> Result<()> {
        Error::require((0.0..=1.0).contains(&self.direct_link), "wlm.direct_link", "from 0 to 1")?;
        let valid = (0.01..=1.0).contains(&self.min_commonness);
        Error::require(valid, "wlm.min_commonness", "from 0.01 to 1")
    }
}

impl Default for Params {
    fn default() -> Self {
        Self { choice: SenseChoice::Discounted, direct_link: 0.5, ..Self::paper() }
    }
}
