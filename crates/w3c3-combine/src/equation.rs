//! A fitted equation, which predicts the rating of a pair that it has not seen.

use serde::{Deserialize, Serialize};

use crate::{Scale, least_squares::LeastSquares, ranks::RankTable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Equation {
    pub(crate) intercept: f64,
    pub(crate) slopes: Vec<f64>,
    /// The lowest and highest rating of the fit, or their ranks.
    pub(crate) range: (f64, f64),
    /// One for each slope in a fit on ranks, and none in a raw one.
    pub(crate) rank_tables: Vec<RankTable>,
}

impl Equation {
    pub(crate) fn fit(predictors: &[impl AsRef<[f64]>], human: &[f64], scale: Scale) -> Self {
        let scaled: Vec<_> = predictors.iter().map(|p| scale.apply(p.as_ref())).collect();
        let target = scale.apply(human);
        let solved = LeastSquares::new(&scaled, &target);
        let tables = predictors.iter().zip(&scaled).map(|(p, r)| RankTable::new(p.as_ref(), r));
        Self {
            intercept: solved.intercept(),
            slopes: (0..scaled.len()).map(|predictor| solved.slope(predictor)).collect(),
            range: target.iter().fold((f64::MAX, f64::MIN), |(l, h), &t| (l.min(t), h.max(t))),
            rank_tables: if scale == Scale::Ranks { tables.collect() } else { Vec::new() },
        }
    }

    /// The rating, or its rank, that these raw scores predict.
    #[inline]
    pub(crate) fn predict(&self, scores: impl IntoIterator<Item = f64>) -> f64 {
        let terms = scores.into_iter().zip(&self.slopes).enumerate().map(|(i, (score, slope))| {
            slope * self.rank_tables.get(i).map_or(score, |table| table.rank(score))
        });
        self.intercept + terms.sum::<f64>()
    }

    /// Whether this could have come from a fit of `predictors` predictors.
    pub(crate) fn is_consistent(&self, predictors: usize, scale: Scale) -> bool {
        let tables = if scale == Scale::Ranks { predictors } else { 0 };
        self.slopes.len() == predictors
            && self.range.0 < self.range.1
            && self.rank_tables.len() == tables
            && self.rank_tables.iter().all(RankTable::is_ascending)
    }
}
