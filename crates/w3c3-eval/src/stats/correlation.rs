//! A correlation and its confidence interval.

use serde::Serialize;
use w3c3_combine::{Scale, pearson, spearman};

/// The 97.5th percentile of the standard normal distribution.
const Z_95: f64 = 1.959_963_984_540_054;

/// A kind of correlation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Spearman's rho, with tied values sharing their mean rank.
    Spearman,
    /// Pearson's r.
    Pearson,
}

impl Method {
    /// The coefficient alone; `None` if a side is constant.
    pub(crate) fn of(self, x: &[f64], y: &[f64]) -> Option<f64> {
        match self {
            Self::Spearman => spearman(x, y),
            Self::Pearson => pearson(x, y),
        }
    }

    /// Its name in a table.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Spearman => "Spearman ρ",
            Self::Pearson => "Pearson r",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Spearman => Self::Pearson,
            Self::Pearson => Self::Spearman,
        }
    }

    /// The scale on which least squares serves this method.
    pub(crate) fn scale(self) -> Scale {
        match self {
            Self::Spearman => Scale::Ranks,
            Self::Pearson => Scale::Raw,
        }
    }

    /// The variance of Fisher's z: Fisher (1921) for r, Bonett & Wright (2000) for rho.
    fn z_variance(self, value: f64, items: usize) -> f64 {
        let inflation = if self == Self::Spearman { 1.0 + value * value / 2.0 } else { 1.0 };
        inflation / (items as f64 - 3.0)
    }
}

/// A correlation, with its interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Correlation {
    /// The coefficient.
    pub value: f64,
    /// Its 95% confidence interval, which takes at least four items.
    pub interval: Option<[f64; 2]>,
}

impl Correlation {
    /// Correlates two variables; `None` if one is constant.
    ///
    /// ```
    /// use w3c3_eval::stats::{Correlation, Method};
    ///
    /// let (model, human) = ([0.1, 0.4, 0.3, 0.8, 0.9], [1.0, 2.0, 3.0, 4.0, 5.0]);
    /// let rho = Correlation::new(Method::Spearman, &model, &human).unwrap();
    /// let [low, high] = rho.interval.unwrap();
    /// assert!((rho.value - 0.9).abs() < 1e-12 && low < 0.9 && 0.9 < high);
    /// ```
    pub fn new(method: Method, x: &[f64], y: &[f64]) -> Option<Self> {
        let value = method.of(x, y)?;
        let interval = (x.len() > 3).then(|| {
            let margin = Z_95 * method.z_variance(value, x.len()).sqrt();
            [(value.atanh() - margin).tanh(), (value.atanh() + margin).tanh()]
        });
        Some(Self { value, interval })
    }
}
