//! The three parts as one [`Part`], so that every query is written once.

use rayon::prelude::*;
use w3c3_coals::Coals;
use w3c3_combine::{Calibration, Sample, Weights};
use w3c3_core::{Absent, ListMode, Panel, Part, Query};
use w3c3_esa::Esa;
use w3c3_store::Array;
use w3c3_wlm::Wlm;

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
    /// Each part's evidence for the word that names each COALS row; none until it is built.
    pub row_evidence: Option<Array<[f32; 3]>>,
}

/// A term as each part sees it.
pub(crate) struct Points<'a> {
    pub coals: Result<w3c3_coals::Point<'a>, Absent>,
    pub esa: Result<w3c3_esa::Point<'a>, Absent>,
    pub wlm: Result<w3c3_wlm::Point<'a>, Absent>,
    pub evidence: [f32; 3],
}

impl Points<'_> {
    pub fn absences(&self) -> [Option<Absent>; 3] {
        [self.coals.as_ref().err(), self.esa.as_ref().err(), self.wlm.as_ref().err()]
            .map(|e| e.copied())
    }
}

/// A pair has as much evidence as the term that has less.
#[inline]
pub(crate) fn lesser(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    std::array::from_fn(|part| a[part].min(b[part]))
}

impl Combined {
    pub fn points(&self, query: &Query<'_>) -> Points<'_> {
        fn evidence<P: Part>(part: &P, point: &Result<P::Point<'_>, Absent>) -> f32 {
            point.as_ref().map_or(0.0, |point| part.evidence(point))
        }
        let (coals, esa, wlm) =
            (self.coals.prepare(query), self.esa.prepare(query), self.wlm.prepare(query));
        let evidence =
            [evidence(&self.coals, &coals), evidence(&self.esa, &esa), evidence(&self.wlm, &wlm)];
        Points { coals, esa, wlm, evidence }
    }

    pub fn sample(&self, a: &Points<'_>, b: &Points<'_>) -> Sample {
        fn score<P: Part>(
            part: &P,
            a: &Result<P::Point<'_>, Absent>,
            b: &Result<P::Point<'_>, Absent>,
        ) -> f32 {
            a.as_ref().ok().zip(b.as_ref().ok()).map_or(f32::NAN, |(a, b)| part.compare(a, b))
        }
        let scores = [
            score(&self.coals, &a.coals, &b.coals),
            score(&self.esa, &a.esa, &b.esa),
            score(&self.wlm, &a.wlm, &b.wlm),
        ];
        Sample { scores, evidence: lesser(a.evidence, b.evidence) }
    }

    /// W3C3, or NaN if no part has a score.
    #[inline]
    pub fn combine(&self, sample: Sample) -> f32 {
        let score = match &self.combination {
            Combination::Calibrated => self.calibration.score(sample),
            Combination::Mean => w3c3_combine::mean(sample.parts()),
            Combination::Weighted(weights) => weights.score(sample.parts()),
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
        self.combine(self.sample(a, b))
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
        let evidence: Vec<[f32; 3]> = each().map(|c| c.map_or([0.0; 3], |c| c.evidence)).collect();
        Box::new(move |rows| {
            let x = part_scores(&coals, rows, |point| &point.coals);
            let y = part_scores(&esa, rows, |point| &point.esa);
            let z = part_scores(&wlm, rows, |point| &point.wlm);
            for (row, (point, scores)) in rows.iter_mut().enumerate() {
                for (i, score) in scores.iter_mut().enumerate() {
                    let (scores, evidence) =
                        ([x[row][i], y[row][i], z[row][i]], lesser(point.evidence, evidence[i]));
                    *score = self.combine(Sample { scores, evidence });
                }
            }
        })
    }

    /// COALS and ESA are scanned, and WLM is taken at its most favourable. The words must be
    /// those that name COALS rows.
    fn bounds(&self, point: &Points<'_>, words: &[w3c3_core::WordId], bounds: &mut [f32]) {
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
            let own = self.coals.vocabulary().row(word).zip(self.row_evidence.as_ref());
            let evidence =
                own.map_or(point.evidence, |(row, all)| lesser(point.evidence, all.at(row)));
            let at = |&wlm: &f32| self.combine(Sample { scores: [x[i], y[i], wlm], evidence });
            *bound = extremes.iter().map(at).fold(f32::NAN, f32::max);
        });
    }

    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32> {
        let scores = [
            self.coals.list(list, lure, mode),
            self.esa.list(list, lure, mode),
            self.wlm.list(list, lure, mode),
        ];
        let sample = Sample {
            scores: scores.map(|s| s.unwrap_or(f32::NAN)),
            evidence: self.points(lure).evidence,
        };
        Some(self.combine(sample)).filter(|score| !score.is_nan())
    }
}
