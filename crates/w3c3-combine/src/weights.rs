//! Regression-weighted W3C3.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    Agreement, CrossValidation, Error, PARTS, Predictor, Regression, Result, Scale, cross_validate,
    equation::Equation, mean::absent_as_zero, regress,
};

/// Which index gave the scores of a fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IndexId {
    /// What messages call the index. It may be renamed without harm.
    pub name: String,
    /// Differs between any two indexes that score differently.
    pub fingerprint: String,
}

impl fmt::Display for IndexId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} (fingerprint {})", self.name, self.fingerprint.escape_debug())
    }
}

/// Weights for the three parts, fitted to human ratings on one index.
///
/// ```
/// use w3c3_combine::{IndexId, Scale, Weights};
///
/// let scores = [
///     [Some(0.9), Some(0.4), Some(0.8)],
///     [Some(0.7), Some(0.5), None],
///     [Some(0.5), Some(0.1), Some(0.6)],
///     [Some(0.3), Some(0.2), Some(0.1)],
///     [Some(0.2), None, Some(0.3)],
///     [Some(0.0), Some(0.1), Some(0.0)],
/// ];
/// let human = [9.5, 7.0, 6.0, 3.5, 3.0, 0.5];
/// let index = IndexId { name: "demo".into(), fingerprint: "5eed".into() };
/// let fit = Weights::fit(&scores, &human, Scale::Raw, index)?;
///
/// let close = fit.weights.score([Some(0.8), Some(0.3), Some(0.7)]);
/// let distant = fit.weights.score([Some(0.1), None, None]);
/// assert!(close > distant && close <= Some(1.0));
/// # Ok::<(), w3c3_combine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Weights {
    pub(crate) index: IndexId,
    pub(crate) scale: Scale,
    pub(crate) equation: Equation,
}

/// What [`Weights::fit`] found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fit {
    /// The weights, to score with or to save.
    pub weights: Weights,
    /// The regression table.
    pub regression: Regression,
    /// How many of the regression's rows at least one part could score.
    pub covered: usize,
    /// The fit's predictions against the ratings that it was fitted to.
    pub in_sample: Agreement,
    /// The same for pairs held out, which is what to expect of new ones.
    pub cross_validation: CrossValidation,
}

impl Weights {
    /// Fits the parts' `scores` to `human` ratings by least squares (Olney, Dale & D'Mello 2012).
    ///
    /// No pair is dropped: an absent part counts as 0.
    pub fn fit(
        scores: &[[Option<f32>; 3]],
        human: &[f64],
        scale: Scale,
        index: IndexId,
    ) -> Result<Fit> {
        let rows = || scores.iter().map(|&parts| absent_as_zero(parts));
        let columns: [Vec<f64>; 3] = std::array::from_fn(|part| {
            rows().map(|row| row.map_or(0.0, |row| row[part].into())).collect()
        });
        let predictors: [_; 3] =
            std::array::from_fn(|part| Predictor { name: PARTS[part], values: &columns[part] });
        let regression = regress(&predictors, human, scale)?;
        Ok(Fit {
            weights: Self { index, scale, equation: Equation::fit(&columns, human, scale) },
            covered: rows().flatten().count(),
            in_sample: Agreement::between(&regression.fitted, human),
            cross_validation: cross_validate(&predictors, human, scale)?,
            regression,
        })
    }

    /// The weighted score of any one pair. An absent part counts as 0; `None` if all are absent.
    ///
    /// Whatever scale people rated on, the score is 0 where the prediction is the lowest rating
    /// of the fit and 1 where it is the highest; in a fit on ranks, the lowest and highest rank.
    /// It goes on linearly beyond them, and stops at −1 and 1.
    #[inline]
    pub fn score(&self, parts: [Option<f32>; 3]) -> Option<f32> {
        let prediction = self.equation.predict(absent_as_zero(parts)?.map(f64::from));
        let (lowest, highest) = self.equation.range;
        let score = (prediction - lowest) / (highest - lowest);
        (!score.is_nan()).then(|| score.clamp(-1.0, 1.0) as f32)
    }

    /// Refuses any index but the one that these weights were fitted on, naming both.
    pub fn check_index(&self, index: &IndexId) -> Result<()> {
        if index.fingerprint == self.index.fingerprint {
            return Ok(());
        }
        Err(Error::OtherIndex { expected: self.index.clone(), got: index.clone() })
    }

    /// The index that these weights were fitted on.
    pub fn index(&self) -> &IndexId {
        &self.index
    }

    /// Whether they were fitted on raw scores or on ranks.
    pub fn scale(&self) -> Scale {
        self.scale
    }
}
