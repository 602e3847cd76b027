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
    /// How many of the most frequent rows serve as columns.
    pub columns: usize,
    /// How often a word must occur to get a row.
    pub min_count: u64,
    /// The most rows to keep.
    pub max_rows: usize,
    /// How many of the most frequent rows the SVD factors; the others are projected.
    pub factored_rows: usize,
    /// The components to keep, if the matrix has as many.
    pub dimensions: usize,
    /// A vector is `row · V · S^exponent`.
    pub exponent: f32,
    /// How many of its strongest cells each row keeps unreduced, to explain and to associate.
    pub contexts: usize,
    pub x: [f32; 6],
}

impl Params {
    /// The recipe of the paper.
    pub fn paper() -> Self {
        Self {
            forms: Forms::Surface,
            window: 4,
            close_gaps: false,
            columns: 14_000,
            min_count: 3,
            max_rows: 500_000,
            factored_rows: 15_000,
            dimensions: 500,
            exponent: -1.0,
            contexts: 14_000,
            x: [0.0; 6],
        }
    }

    /// Fails if a parameter is out of range.
    pub fn check(&self) -> Result<()> {
        Error::require((1..=64).contains(&self.window), "coals.window", "from 1 to 64")?;
        Error::require((1..=65_535).contains(&self.columns), "coals.columns", "from 1 to 65535")?;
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
        Self { forms: Forms::Families, close_gaps: true, exponent: -0.5, ..Self::paper() }
    }
}
