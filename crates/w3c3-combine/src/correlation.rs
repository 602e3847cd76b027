//! Correlation coefficients and the t test, which regressions and evaluations share.

use statrs::function::beta::checked_beta_reg;

use crate::ranks;

/// Pearson's r. `None` if the lengths differ, or if a side is constant or not finite.
///
/// ```
/// let r = w3c3_combine::pearson(&[1.0, 2.0, 3.0], &[1.0, 3.0, 2.0]).unwrap();
/// assert!((r - 0.5).abs() < 1e-12);
/// ```
pub fn pearson(x: &[f64], y: &[f64]) -> Option<f64> {
    let (x, y) = (Centred::new(x), Centred::new(y));
    let defined = x.values.len() == y.values.len() && x.varies() && y.varies();
    defined.then(|| x.correlation(&y))
}

/// Spearman's rho: [`pearson`] of the [`ranks`], which is right with ties too.
pub fn spearman(x: &[f64], y: &[f64]) -> Option<f64> {
    x.iter().chain(y).all(|value| value.is_finite()).then(|| pearson(&ranks(x), &ranks(y)))?
}

/// The two-sided p of Student's `t` (Abramowitz & Stegun 1964, 26.7.1); NaN if it has none.
pub fn student_p(t: f64, degrees_of_freedom: f64) -> f64 {
    let x = degrees_of_freedom / (degrees_of_freedom + t * t);
    checked_beta_reg(degrees_of_freedom / 2.0, 0.5, x).unwrap_or(f64::NAN)
}

/// A variable less its mean.
pub(crate) struct Centred<'a> {
    values: &'a [f64],
    pub(crate) mean: f64,
    /// The root of the sum of squared deviations.
    pub(crate) norm: f64,
}

impl<'a> Centred<'a> {
    pub(crate) fn new(values: &'a [f64]) -> Self {
        // Summing from the first value makes the mean of a constant exact, and so its norm 0.
        let first = values.first().copied().unwrap_or(0.0);
        let mean = first + values.iter().map(|v| v - first).sum::<f64>() / values.len() as f64;
        let norm = values.iter().map(|v| (v - mean) * (v - mean)).sum::<f64>().sqrt();
        Self { values, mean, norm }
    }

    pub(crate) fn varies(&self) -> bool {
        self.norm.is_normal()
    }

    /// Pearson's r, with 0 where a side is constant.
    pub(crate) fn correlation(&self, other: &Self) -> f64 {
        if !(self.varies() && other.varies()) {
            return 0.0;
        }
        let pairs = self.values.iter().zip(other.values);
        let products: f64 = pairs.map(|(x, y)| (x - self.mean) * (y - other.mean)).sum();
        (products / self.norm / other.norm).clamp(-1.0, 1.0)
    }
}
