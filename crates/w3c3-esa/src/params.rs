use serde::{Deserialize, Serialize};
use w3c3_core::{Error, Result};

/// How ESA is built.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// An article with fewer non-stop words is a stub, and no concept.
    pub min_words: u32,
    /// So is an article with fewer links in and out together.
    pub min_links: u32,
    /// How many concepts must use a word family for it to be a term.
    pub min_concepts: u32,
    /// The most terms to keep.
    pub max_terms: usize,
    /// Whether and how to cut the tail of each term's weights.
    pub pruning: Option<Pruning>,
    /// Whether and how to compare terms in a reduced space. The weights then only explain.
    pub reduction: Option<Reduction>,
}

/// The sliding window of Gabrilovich & Markovitch (2009): going down a term's weights, stop where
/// they fall by no more than `threshold` times the largest across `window` of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pruning {
    /// The window's length, and the fewest weights kept; 100 in the original.
    pub window: usize,
    /// 0.05 in the original paper, 0.005 in wikiprep-esa.
    pub threshold: f32,
}

/// An SVD of the table of terms by concepts, weighted by `sqrt(phi)` of `sqrt(tf)`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reduction {
    /// How many of the most frequent terms the SVD factors; the others are projected.
    pub factored_terms: usize,
    /// The SVD reads an even sample of the articles that holds about this many terms.
    pub sampled_terms: u64,
    /// The components to keep, if the table has as many.
    pub dimensions: usize,
    /// A vector is `row · V · S^exponent`.
    pub exponent: f32,
}

impl Default for Reduction {
    fn default() -> Self {
        Self { factored_terms: 15_000, sampled_terms: 50_000_000, dimensions: 384, exponent: -0.5 }
    }
}

impl Params {
    /// The recipe of the paper.
    pub fn paper() -> Self {
        Self {
            min_words: 100,
            min_links: 5,
            min_concepts: 3,
            max_terms: 1_000_000,
            pruning: None,
            reduction: None,
        }
    }

    /// Fails if a parameter is out of range.
    pub fn check(&self) -> Result<()> {
        Error::require(self.max_terms > 0, "esa.max_terms", "positive")?;
        if let Some(Pruning { window, threshold }) = self.pruning {
            Error::require(window > 0, "esa.pruning.window", "positive")?;
            Error::require(
                (0.0..=1.0).contains(&threshold),
                "esa.pruning.threshold",
                "from 0 to 1",
            )?;
        }
        let Some(reduction) = &self.reduction else { return Ok(()) };
        Error::require(reduction.factored_terms > 0, "esa.reduction.factored_terms", "positive")?;
        Error::require(reduction.sampled_terms > 0, "esa.reduction.sampled_terms", "positive")?;
        let dimensions = (1..=4096).contains(&reduction.dimensions);
        Error::require(dimensions, "esa.reduction.dimensions", "from 1 to 4096")?;
        let exponent = (-1.0..=1.0).contains(&reduction.exponent);
        Error::require(exponent, "esa.reduction.exponent", "from -1 to 1")
    }
}

impl Default for Params {
    fn default() -> Self {
        // A threshold of 1 keeps exactly one window: enough to explain with, at any size of wiki.
        let pruning = Some(Pruning { window: 2000, threshold: 1.0 });
        Self { pruning, reduction: Some(Reduction::default()), ..Self::paper() }
    }
}
