//! The three parts as one [`Part`], so that every query is written once.

use rayon::prelude::*;
use w3c3_coals::Coals;
use w3c3_combine::{Calibration, Levels, Weights};
use w3c3_core::{Absent, ListMode, Panel, Part, Query, Token, WordId};
use w3c3_esa::Esa;
use w3c3_store::Array;
use w3c3_wlm::Wlm;

use crate::scorer::present;

/// How the three parts make W3C3.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Combination {
    /// A weighted mean of the parts that are present. Scales and weights come from the index
    /// itself, and each weight grows with the part's evidence for the pair.
    Calibrated,
    /// The paper's unweighted mean. An absent part counts as 0.
    Mean,
    /// Weights fitted to human ratings by [`Index::fit`](crate::Index::fit). An absent part counts
    /// as 0.
    Weighted(Box<Weights>),
}

impl From<Weights> for Combination {
    fn from(weights: Weights) -> Self {
        Self::Weighted(weights.into())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Combined {
    pub coals: Coals,
    pub esa: Esa,
    pub wlm: Wlm,
    pub calibration: Calibration,
    pub combination: Combination,
    /// The levels of the word that names each COALS row; none until they are built.
    pub row_levels: Option<Array<Levels>>,
}

/// A term as each part sees it.
pub(crate) struct Points<'a> {
    pub coals: Result<w3c3_coals::Point<'a>, Absent>,
    pub esa: Result<w3c3_esa::Point<'a>, Absent>,
    pub wlm: Result<w3c3_wlm::Point<'a>, Absent>,
    pub evidence: [f32; 3],
    pub levels: Levels,
    /// How many of its words the corpus lacks.
    pub unknown_words: usize,
}

impl Points<'_> {
    pub fn absences(&self) -> [Option<Absent>; 3] {
        [self.coals.as_ref().err(), self.esa.as_ref().err(), self.wlm.as_ref().err()]
            .map(|e| e.copied())
    }
}

impl Combined {
    pub fn points(&self, query: &Query<'_>) -> Points<'_> {
        fn evidence<P: Part>(part: &P, point: &Result<P::Point<'_>, Absent>) -> f32 {
            point.as_ref().map_or(0.0, |point| part.evidence(point))
        }
        fn prepare<'a, P: Part>(part: &'a P, query: &Query<'_>) -> Result<P::Point<'a>, Absent> {
            // One part's vector arrives while the next part looks the term up.
            part.prepare(query).inspect(|point| part.prefetch(point))
        }
        let (coals, esa, wlm) =
            (prepare(&self.coals, query), prepare(&self.esa, query), prepare(&self.wlm, query));
        let evidence =
            [evidence(&self.coals, &coals), evidence(&self.esa, &esa), evidence(&self.wlm, &wlm)];
        let unknown_words = query.tokens().iter().filter(|&&token| token == Token::Unknown).count();
        Points {
            coals,
            esa,
            wlm,
            evidence,
            levels: self.calibration.levels(evidence),
            unknown_words,
        }
    }

    /// Each part's score, or NaN.
    pub fn scores(&self, a: &Points<'_>, b: &Points<'_>) -> [f32; 3] {
        fn score<P: Part>(
            part: &P,
            a: &Result<P::Point<'_>, Absent>,
            b: &Result<P::Point<'_>, Absent>,
        ) -> f32 {
            a.as_ref().ok().zip(b.as_ref().ok()).map_or(f32::NAN, |(a, b)| part.compare(a, b))
        }
        [
            score(&self.coals, &a.coals, &b.coals),
            score(&self.esa, &a.esa, &b.esa),
            score(&self.wlm, &a.wlm, &b.wlm),
        ]
    }

    /// W3C3, or NaN if no part has a score.
    #[inline]
    pub fn combine(&self, scores: [f32; 3], levels: Levels) -> f32 {
        let score = match &self.combination {
            Combination::Calibrated => self.calibration.score(scores, levels),
            Combination::Mean => w3c3_combine::mean(scores.map(present)),
            Combination::Weighted(weights) => weights.score(scores.map(present)),
        };
        score.unwrap_or(f32::NAN)
    }
}

/// One part's scores for each row; NaN throughout where it does not know the row's term.
fn part_scores<'s, P>(
    panel: &Panel<'_, P>,
    rows: &[(&Points<'s>, &mut [f32])],
    part: impl for<'p> Fn(&'p Points<'s>) -> &'p Result<P, Absent>,
) -> Vec<Vec<f32>> {
    let mut scores: Vec<Vec<f32>> = rows.iter().map(|row| vec![f32::NAN; row.1.len()]).collect();
    let known = rows
        .iter()
        .zip(&mut scores)
        .filter_map(|(row, scores)| Some((part(row.0).as_ref().ok()?, &mut scores[..])));
    panel(&mut known.collect::<Vec<_>>());
    scores
}

impl Part for Combined {
    type Point<'a> = Points<'a>;

    fn prepare(&self, query: &Query<'_>) -> Result<Points<'_>, Absent> {
        let points = self.points(query);
        match points.absences() {
            [Some(reason), Some(_), Some(_)] => Err(reason),
            _ => Ok(points),
        }
    }

    fn compare(&self, a: &Points<'_>, b: &Points<'_>) -> f32 {
        self.combine(self.scores(a, b), a.levels.lesser(b.levels))
    }

    fn prefetch(&self, point: &Points<'_>) {
        point.coals.iter().for_each(|point| self.coals.prefetch(point));
        point.esa.iter().for_each(|point| self.esa.prefetch(point));
        point.wlm.iter().for_each(|point| self.wlm.prefetch(point));
    }

    fn evidence(&self, point: &Points<'_>) -> f32 {
        point.evidence[0]
    }

    fn panel<'s: 'p, 'p>(&'s self, columns: Vec<Option<&'p Points<'s>>>) -> Panel<'p, Points<'s>> {
        let each = || columns.iter().copied();
        let coals = self.coals.panel(each().map(|c| c?.coals.as_ref().ok()).collect());
        let (esa, wlm) = rayon::join(
            || self.esa.panel(each().map(|c| c?.esa.as_ref().ok()).collect()),
            || self.wlm.panel(each().map(|c| c?.wlm.as_ref().ok()).collect()),
        );
        let levels: Vec<Levels> = each().map(|c| c.map(|c| c.levels).unwrap_or_default()).collect();
        Box::new(move |rows| {
            let x = part_scores(&coals, rows, |point| &point.coals);
            let y = part_scores(&esa, rows, |point| &point.esa);
            let z = part_scores(&wlm, rows, |point| &point.wlm);
            for (row, (point, scores)) in rows.iter_mut().enumerate() {
                for (i, score) in scores.iter_mut().enumerate() {
                    *score = self
                        .combine([x[row][i], y[row][i], z[row][i]], point.levels.lesser(levels[i]));
                }
            }
        })
    }

    /// COALS and ESA are scanned, and WLM is taken at its most favourable. The words must be
    /// those that name COALS rows.
    fn bounds(&self, point: &Points<'_>, words: &[WordId], bounds: &mut [f32]) {
        let [mut x, mut y] = [(); 2].map(|()| vec![f32::NAN; words.len()]);
        point.coals.iter().for_each(|point| self.coals.bounds(point, words, &mut x));
        point.esa.iter().for_each(|point| self.esa.bounds(point, words, &mut y));
        let extremes: &[f32] = match (&point.wlm, &self.combination) {
            (Err(_), _) => &[f32::NAN],
            // A fitted weight may be negative.
            (Ok(_), Combination::Weighted(_)) => &[0.0, 1.0],
            (Ok(_), _) => &[1.0],
        };
        let cells = bounds.par_iter_mut().zip(words).enumerate().with_min_len(4096);
        cells.for_each(|(i, (bound, &word))| {
            let own = self.coals.vocabulary().row(word).zip(self.row_levels.as_ref());
            let levels = own.map_or(point.levels, |(row, all)| point.levels.lesser(all.at(row)));
            let at = |&wlm: &f32| self.combine([x[i], y[i], wlm], levels);
            *bound = extremes.iter().map(at).fold(f32::NAN, f32::max);
        });
    }

    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32> {
        let scores = [
            self.coals.list(list, lure, mode),
            self.esa.list(list, lure, mode),
            self.wlm.list(list, lure, mode),
        ];
        present(self.combine(scores.map(|s| s.unwrap_or(f32::NAN)), self.points(lure).levels))
    }
}
