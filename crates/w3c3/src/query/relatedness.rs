use std::fmt::Write;

use serde::Serialize;
use w3c3_core::{Absent, AsTerm, Part, Term};

use super::batch::{self, Pairs, prepare_all};
use crate::combined::Points;
use crate::scorer::present;
use crate::{Combination, Index, Measure, Result};

/// How related two terms are: by each part, and combined. Each score lies within [−1, 1].
///
/// Missing is not zero: a part that cannot score the pair is `None`, and
/// [`absences`](Self::absences) says why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Relatedness {
    /// By the words around them.
    pub coals: Option<f32>,
    /// By the articles that use them.
    pub esa: Option<f32>,
    /// By the links of the articles that they name.
    pub wlm: Option<f32>,
    /// The combination; `None` only if every part is.
    pub w3c3: Option<f32>,
    /// By term, then by part.
    #[serde(skip)]
    reasons: [[Option<Absent>; 3]; 2],
    #[serde(skip)]
    unknown_words: [u32; 2],
    #[serde(skip)]
    absent_is_zero: bool,
}

/// Why one part does not know one term of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Absence {
    /// The part.
    pub part: Measure,
    /// 0 for the first term, 1 for the second.
    pub term: usize,
    /// The reason.
    pub reason: Absent,
}

impl Relatedness {
    /// One of the four scores.
    pub fn get(&self, measure: Measure) -> Option<f32> {
        [self.coals, self.esa, self.wlm, self.w3c3][measure as usize]
    }

    /// Each part that does not know a term, and why.
    pub fn absences(&self) -> impl Iterator<Item = Absence> + use<> {
        self.reasons.into_iter().enumerate().flat_map(|(term, reasons)| {
            let absence =
                move |(part, reason): (_, Option<_>)| Some(Absence { part, term, reason: reason? });
            Measure::ALL.into_iter().zip(reasons).filter_map(absence)
        })
    }

    /// The absences, and how many of a phrase's words were left out, given the two terms; empty if
    /// nothing is missing.
    ///
    /// ```
    /// # let index = w3c3::demo::index()?;
    /// let score = index.relatedness("tiger", "zzyzx")?;
    /// assert_eq!(score.note("tiger", "zzyzx"), "\"zzyzx\" is unknown");
    /// # Ok::<(), w3c3::Error>(())
    /// ```
    pub fn note(&self, a: &str, b: &str) -> String {
        let (mut note, mut left_out) = (String::new(), String::new());
        for ((text, reasons), unknown) in
            [a, b].into_iter().zip(self.reasons).zip(self.unknown_words)
        {
            let end = text.char_indices().nth(40).map_or(text.len(), |(end, _)| end);
            let (text, cut) = (&text[..end], if end < text.len() { "…" } else { "" });
            if let [Some(reason), Some(_), Some(_)] = reasons {
                let _ = write!(note, "\"{text}{cut}\" is {reason}; ");
                continue;
            }
            if unknown > 0 && reasons[..2].contains(&None) {
                let words = if unknown == 1 { "word" } else { "words" };
                let _ = write!(
                    left_out,
                    "\"{text}{cut}\" is scored without {unknown} unknown {words}; "
                );
            }
            for (part, reason) in Measure::ALL.into_iter().zip(reasons) {
                if let Some(reason) = reason {
                    let _ = write!(note, "{part}: \"{text}{cut}\" is {reason}; ");
                }
            }
        }
        if !note.is_empty() && self.absent_is_zero && self.w3c3.is_some() {
            note.push_str("counted as 0; ");
        }
        note.push_str(&left_out);
        note.truncate(note.len().saturating_sub("; ".len()));
        note
    }
}

impl Index {
    /// How related two words, phrases, texts or [articles](Term::article) are.
    pub fn relatedness<'a>(
        &self,
        a: impl Into<Term<'a>>,
        b: impl Into<Term<'a>>,
    ) -> Result<Relatedness> {
        let (a, b) = (self.0.parts.points(&self.query(a)?), self.0.parts.points(&self.query(b)?));
        Ok(self.checked(self.relate(&a, &b))?)
    }

    /// The [`relatedness`](Self::relatedness) of each pair, on all threads.
    pub fn pairs<'a, A: AsTerm<'a>, B: AsTerm<'a>>(
        &self,
        pairs: impl IntoIterator<Item = (A, B)>,
    ) -> Result<Vec<Relatedness>> {
        let (pairs, parts) = (Pairs::new(&Vec::from_iter(pairs)), &self.0.parts);
        let points = prepare_all(self, &pairs.terms, |query| parts.points(query))?;
        let scores = batch::map(
            &pairs.places,
            &points,
            |point| parts.prefetch(point),
            |a, b| self.relate(a, b),
        );
        Ok(self.checked(scores)?)
    }

    pub(crate) fn relate(&self, a: &Points<'_>, b: &Points<'_>) -> Relatedness {
        let parts = &self.0.parts;
        let scores = parts.scores(a, b);
        let [coals, esa, wlm] = scores.map(present);
        Relatedness {
            coals,
            esa,
            wlm,
            w3c3: present(parts.combine(scores, a.levels.lesser(b.levels))),
            reasons: [a.absences(), b.absences()],
            unknown_words: [a, b].map(|term| term.unknown_words as u32),
            absent_is_zero: !matches!(parts.combination, Combination::Calibrated),
        }
    }
}
