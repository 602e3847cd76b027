use std::fmt;
use std::str::FromStr;

use ndarray::Array2;
use serde::Serialize;
use w3c3_core::{AsTerm, ListMode, Model, Part, Term};

use crate::query::batch::{self, Pairs};
use crate::{Error, Index, Result};

/// One of the three parts, or their combination.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// Word–word: the words around a word.
    Coals,
    /// Word–concept: the articles that use a word.
    Esa,
    /// Concept–concept: the links between articles.
    Wlm,
    /// The three combined.
    #[default]
    W3c3,
}

impl Measure {
    /// The parts, then their combination.
    pub const ALL: [Self; 4] = [Self::Coals, Self::Esa, Self::Wlm, Self::W3c3];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        ["coals", "esa", "wlm", "w3c3"][self as usize]
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|measure| measure.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::UnknownName {
            expected: "coals, esa, wlm, w3c3",
            got: name.into(),
        })
    }
}

/// One measure of an index, and every query that takes one.
///
/// ```
/// # let index = w3c3::demo::index()?;
/// let coals = index.coals();
/// assert_eq!(coals.score("tiger", "Tiger")?, Some(1.0));
/// assert_eq!(coals.score("tiger", "zzyzx")?, None);
/// assert!(coals.pairs([("tiger", "zzyzx")])?[0].is_nan());
/// # Ok::<(), w3c3::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scorer<'i> {
    pub(crate) index: &'i Index,
    pub(crate) measure: Measure,
}

/// Evaluates `$body` with `$part` bound to the scorer's [`Part`], whose type differs by measure.
macro_rules! with_part {
    ($scorer:expr, |$part:ident| $body:expr) => {{
        let parts = &$scorer.index.0.parts;
        match $scorer.measure {
            $crate::Measure::Coals => {
                let $part = &parts.coals;
                $body
            }
            $crate::Measure::Esa => {
                let $part = &parts.esa;
                $body
            }
            $crate::Measure::Wlm => {
                let $part = &parts.wlm;
                $body
            }
            $crate::Measure::W3c3 => {
                let $part = parts;
                $body
            }
        }
    }};
}
pub(crate) use with_part;

pub(crate) fn terms<'a>(terms: impl IntoIterator<Item = impl Into<Term<'a>>>) -> Vec<Term<'a>> {
    terms.into_iter().map(Into::into).collect()
}

pub(crate) fn present(score: f32) -> Option<f32> {
    (!score.is_nan()).then_some(score)
}

impl Scorer<'_> {
    /// Which measure this is.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The relatedness of two terms, if the measure knows both.
    pub fn score<'a>(&self, a: impl Into<Term<'a>>, b: impl Into<Term<'a>>) -> Result<Option<f32>> {
        self.score_terms(a.into(), b.into())
    }

    fn score_terms(&self, a: Term<'_>, b: Term<'_>) -> Result<Option<f32>> {
        let (a, b) = (self.index.query(a)?, self.index.query(b)?);
        let score = with_part!(self, |part| batch::compare(
            part,
            &part.prepare(&a).ok(),
            &part.prepare(&b).ok()
        ));
        Ok(self.index.checked(present(score))?)
    }

    /// The relatedness of each pair, on all threads; NaN where there is none.
    pub fn pairs<'a, A: AsTerm<'a>, B: AsTerm<'a>>(
        &self,
        pairs: impl IntoIterator<Item = (A, B)>,
    ) -> Result<Vec<f32>> {
        Ok(self.score_pairs(&Pairs::new(&pairs.into_iter().collect::<Vec<_>>()))?)
    }

    /// Like [`pairs`](Self::pairs), for pairs that are given as places in a list of terms.
    #[doc(hidden)]
    pub fn pairs_among(&self, terms: Vec<Term<'_>>, pairs: Vec<[u32; 2]>) -> Result<Vec<f32>> {
        Ok(self.score_pairs(&Pairs::among(terms, pairs)?)?)
    }

    fn score_pairs(&self, pairs: &Pairs<'_>) -> w3c3_core::Result<Vec<f32>> {
        with_part!(self, |part| pairs.score(self.index, part))
    }

    /// The relatedness of one term to each of many, on all threads; NaN where there is none.
    pub fn against<'a>(
        &self,
        term: impl Into<Term<'a>>,
        others: impl IntoIterator<Item = impl Into<Term<'a>>>,
    ) -> Result<Vec<f32>> {
        let term = term.into();
        self.pairs(others.into_iter().map(|other| (term, other.into())))
    }

    /// The relatedness of every row term to every column term, on all threads; NaN where there is
    /// none.
    pub fn matrix<'a>(
        &self,
        rows: impl IntoIterator<Item = impl Into<Term<'a>>>,
        columns: impl IntoIterator<Item = impl Into<Term<'a>>>,
    ) -> Result<Array2<f32>> {
        Ok(Model::matrix(self, &terms(rows), &terms(columns))?)
    }

    /// The score of a word list against its lure, as in a DRM false-memory experiment.
    ///
    /// The parts' activations have no common scale, so W3C3's is the mean
    /// [association](Self::association) from the list's words to the lure.
    pub fn list_score<'a>(
        &self,
        list: impl IntoIterator<Item = impl Into<Term<'a>>>,
        lure: impl Into<Term<'a>>,
        mode: ListMode,
    ) -> Result<Option<f32>> {
        Ok(present(Model::list_score(self, &terms(list), lure.into(), mode)?))
    }
}

impl Model for Scorer<'_> {
    fn name(&self) -> &str {
        ["COALS", "ESA", "WLM", "W3C3"][self.measure as usize]
    }

    fn pairs(&self, pairs: &[(Term<'_>, Term<'_>)]) -> w3c3_core::Result<Vec<f32>> {
        self.score_pairs(&Pairs::new(pairs))
    }

    fn matrix(&self, rows: &[Term<'_>], columns: &[Term<'_>]) -> w3c3_core::Result<Array2<f32>> {
        with_part!(self, |part| batch::matrix(self.index, part, rows, columns))
    }

    fn association(
        &self,
        cues: &[Term<'_>],
        responses: &[Term<'_>],
    ) -> w3c3_core::Result<Option<Array2<f32>>> {
        // Only COALS knows which words follow which, so the others have no direction of their own.
        let is_directed = matches!(self.measure, Measure::Coals | Measure::W3c3);
        is_directed.then(|| self.association_matrix(cues, responses)).transpose()
    }

    fn list_score(
        &self,
        list: &[Term<'_>],
        lure: Term<'_>,
        mode: ListMode,
    ) -> w3c3_core::Result<f32> {
        if (self.measure, mode) == (Measure::W3c3, ListMode::Activation) {
            let strengths = self.association_matrix(list, &[lure])?;
            let known: Vec<f32> =
                strengths.iter().filter_map(|&strength| present(strength)).collect();
            return Ok(known.iter().sum::<f32>() / known.len() as f32);
        }
        let list = list
            .iter()
            .map(|&word| self.index.query(word))
            .collect::<w3c3_core::Result<Vec<_>>>()?;
        let lure = self.index.query(lure)?;
        self.index
            .checked(with_part!(self, |part| part.list(&list, &lure, mode)).unwrap_or(f32::NAN))
    }
}
