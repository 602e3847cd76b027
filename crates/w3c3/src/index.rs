use std::path::Path;
use std::sync::{Arc, OnceLock};

use w3c3_coals::Coals;
use w3c3_combine::{IndexId, Sample};
use w3c3_core::{Absent, AsTerm, Lexicon, Query, Term, Titles, Token};
use w3c3_esa::Esa;
use w3c3_store::{Array, Format, Store};
use w3c3_wlm::Wlm;

use crate::combined::Combined;
use crate::info::Recipe;
use crate::query::cue::Response;
use crate::{Combination, Error, Fit, Measure, Result, Scale, Scorer};

/// How many spellings an unknown word gets.
const SUGGESTIONS: usize = 3;

/// An open index. It is `Send + Sync`, and cloning it is cheap.
///
/// ```
/// # let index = w3c3::demo::index()?;
/// let near = index.relatedness("tiger", "lion")?;
/// let far = index.relatedness("tiger", "piano")?;
/// assert!(near.w3c3 > far.w3c3);
/// # Ok::<(), w3c3::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Index(pub(crate) Arc<Inner>);

#[derive(Clone, Debug)]
pub(crate) struct Inner {
    pub store: Store,
    pub recipe: Recipe,
    pub lexicon: Lexicon,
    pub titles: Titles,
    pub parts: Combined,
    /// The parts' scores for random pairs of words.
    pub random_pairs: Array<Sample>,
    pub responses: OnceLock<Vec<Response>>,
}

impl Index {
    /// Maps an index, in time that does not depend on its size.
    ///
    /// The file must not be truncated or rewritten in place while it is open. A build to the same
    /// path is safe: it renames a new file over the old one, which stays readable here.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_store(Store::open(path, Format::INDEX)?)
    }

    /// Reads an index from a copy of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_store(Store::from_bytes(bytes, Format::INDEX)?)
    }

    pub(crate) fn from_store(store: Store) -> Result<Self> {
        let recipe: Recipe = store.json(Recipe::SECTION)?;
        let combination =
            if recipe.params.calibrated { Combination::Calibrated } else { Combination::Mean };
        let parts = Combined {
            coals: Coals::open(&store)?,
            esa: Esa::open(&store)?,
            wlm: Wlm::open(&store)?,
            calibration: store.json("w3c3.calibration")?,
            combination,
            row_levels: Some(store.array("w3c3.row_levels")?),
        };
        let (lexicon, titles) = (Lexicon::open(&store)?, Titles::open(&store)?);
        let random_pairs = store.array("w3c3.random_pairs")?;
        let responses = OnceLock::new();
        Ok(Self(Arc::new(Inner { store, recipe, lexicon, titles, parts, random_pairs, responses })))
    }

    /// The path that the index was opened from.
    pub fn path(&self) -> &Path {
        self.0.store.path()
    }

    /// Reads the whole file, and fails if any byte of it has changed.
    pub fn verify(&self) -> Result<()> {
        Ok(self.0.store.verify()?)
    }

    /// How the three parts make W3C3.
    pub fn combination(&self) -> &Combination {
        &self.0.parts.combination
    }

    /// The same index with another combination. Weights fitted to another index are refused.
    ///
    /// ```
    /// # let index = w3c3::demo::index()?;
    /// let score = index.with_combination(w3c3::Combination::Mean)?.relatedness("cat", "lion")?;
    /// let sum = score.coals.unwrap() + score.esa.unwrap() + score.wlm.unwrap();
    /// assert!((score.w3c3.unwrap() - sum / 3.0).abs() < 1e-6);
    /// # Ok::<(), w3c3::Error>(())
    /// ```
    pub fn with_combination(&self, combination: impl Into<Combination>) -> Result<Self> {
        let mut inner = Inner::clone(&self.0);
        inner.parts.combination = combination.into();
        if let Combination::Weighted(weights) = &inner.parts.combination {
            weights.check_index(&self.id())?;
        }
        Ok(Self(Arc::new(inner)))
    }

    /// Fits regression weights for this index to pairs with human ratings.
    pub fn fit<'a, A: AsTerm<'a>, B: AsTerm<'a>>(
        &self,
        rated: impl IntoIterator<Item = (A, B, f64)>,
        scale: Scale,
    ) -> Result<Fit> {
        let (pairs, human): (Vec<_>, Vec<_>) =
            rated.into_iter().map(|(a, b, r)| ((a, b), r)).unzip();
        let scores: Vec<_> = self.pairs(pairs)?.iter().map(|s| [s.coals, s.esa, s.wlm]).collect();
        Ok(crate::Weights::fit(&scores, &human, scale, self.id())?)
    }

    /// One measure of the index. It computes no more than that measure needs.
    pub fn scorer(&self, measure: Measure) -> Scorer<'_> {
        Scorer { index: self, measure }
    }

    /// The word–word measure.
    pub fn coals(&self) -> Scorer<'_> {
        self.scorer(Measure::Coals)
    }

    /// The word–concept measure.
    pub fn esa(&self) -> Scorer<'_> {
        self.scorer(Measure::Esa)
    }

    /// The concept–concept measure.
    pub fn wlm(&self) -> Scorer<'_> {
        self.scorer(Measure::Wlm)
    }

    /// The combination of the three.
    pub fn w3c3(&self) -> Scorer<'_> {
        self.scorer(Measure::W3c3)
    }

    /// How often a word occurs in the corpus.
    pub fn count(&self, word: &str) -> u64 {
        let lexicon = &self.0.lexicon;
        lexicon.find(&w3c3_core::fold(word)).map_or(0, |word| lexicon.entry(word).count)
    }

    /// Up to three words of the corpus within a typo or two of `word`, the likeliest first.
    pub fn spellings(&self, word: &str) -> Vec<String> {
        self.0.lexicon.spellings(word, SUGGESTIONS).into_iter().map(String::from).collect()
    }

    fn id(&self) -> IndexId {
        let name = self.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        IndexId { name, fingerprint: self.0.store.fingerprint() }
    }

    #[inline]
    pub(crate) fn query<'a>(&self, term: impl Into<Term<'a>>) -> w3c3_core::Result<Query<'a>> {
        self.0.lexicon.query(term.into())
    }

    /// Passes a result on, unless computing it met damage in the file.
    #[inline]
    pub(crate) fn checked<T>(&self, value: T) -> w3c3_core::Result<T> {
        self.0.store.check()?;
        Ok(value)
    }

    /// The error for a query that cannot start from this term.
    pub(crate) fn absent(&self, query: &Query<'_>, reason: Absent) -> Error {
        if let Err(damage) = self.0.store.check() {
            return damage.into();
        }
        let unseen = matches!(query.tokens(), [Token::Unknown | Token::Inflection(_)]);
        let misspelt = unseen || reason == Absent::TooRare;
        let text = query.term.text();
        Error::Absent {
            term: text.chars().take(80).collect(),
            reason: if unseen && reason == Absent::NotLinked { Absent::Unknown } else { reason },
            suggestions: if misspelt { self.spellings(text) } else { Vec::new() },
        }
    }
}
