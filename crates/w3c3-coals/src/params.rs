use serde::{Deserialize, Serialize};
use w3c3_core::{Error, Forms, Result};

/// How COALS is built.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// Whether a row is a spelling or a word family.
    pub forms: Forms,
    /// How many places the window reaches on each side. The weight falls from this number to 1.
    pub window: usize,
    /// Whether words without a row leave the text before the window passes, or keep their places.
    pub close_gaps: bool,
    /// What a capitalised occurrence weighs in its row. Below 1 it is taken for a name and is no
    /// context either, unless most of the corpus is capitalised, as German is.
    pub capital_weight: f32,
    /// A word that an article uses `n` times weighs `n^-damping` each time.
    pub damping: f32,
    /// How many rows serve as columns: those most often a context.
    pub columns: usize,
    /// How often a word must occur to get a row.
    pub min_count: u64,
    /// The most rows to keep.
    pub max_rows: usize,
    /// How many rows the SVD factors, the columns first; the others are projected.
    pub factored_rows: usize,
    /// The components to keep, if the matrix has as many.
    pub dimensions: usize,
    /// A vector is `row · V · S^exponent`.
    pub exponent: f32,
    /// Added to the exponent on a small corpus, whose weaker components are mostly noise. It fades
    /// from all at 40M words to nothing at 400M.
    pub easing: f32,
    /// How many of its strongest cells each row keeps unreduced, to explain and to associate.
    pub contexts: usize,
}

impl Params {
    /// The recipe of the paper.
    pub fn paper() -> Self {
        Self {
            forms: Forms::Surface,
            window: 4,
            close_gaps: false,
            capital_weight: 1.0,
            damping: 0.0,
            columns: 14_000,
            min_count: 3,
            max_rows: 500_000,
            factored_rows: 15_000,
            dimensions: 500,
            exponent: -1.0,
            easing: 0.0,
            contexts: 14_000,
        }
    }

    /// Fails if a parameter is out of range.
    pub fn check(&self) -> Result<()> {
        Error::require((1..=64).contains(&self.window), "coals.window", "from 1 to 64")?;
        Error::require((1..=65_535).contains(&self.columns), "coals.columns", "from 1 to 65535")?;
        let capital_weight = (0.05..=1.0).contains(&self.capital_weight);
        Error::require(capital_weight, "coals.capital_weight", "from 0.05 to 1")?;
        Error::require((0.0..=1.0).contains(&self.easing), "coals.easing", "from 0 to 1")?;
        Error::require((0.0..=1.0).contains(&self.damping), "coals.damping", "from 0 to 1")?;
        Error::require(self.max_rows > 0, "coals.max_rows", "positive")?;
        Error::require(self.factored_rows > 0, "coals.factored_rows", "positive")?;
        Error::require(
            (1..=4096).contains(&self.dimensions),
            "coals.dimensions",
            "from 1 to 4096",
        )?;
        Error::require((-1.0..=1.0).contains(&self.exponent), "coals.exponent", "from -1 to 1")
    }
}

impl Default for Params {
    fn default() -> Self {
        Self {
            forms: Forms::Families,
            window: 8,
            close_gaps: true,
            capital_weight: 0.2,
            damping: 0.5,
            columns: 16_000,
            dimensions: 640,
            easing: 0.4,
            contexts: 500,
            ..Self::paper()
        }
    }
}
