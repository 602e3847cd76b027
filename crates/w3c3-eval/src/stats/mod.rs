//! Correlations with intervals, the test of their difference, and the oracle.

mod correlation;
mod difference;
mod oracle;

pub use correlation::{Correlation, Measure};
pub use difference::Difference;
pub use oracle::oracle;
pub use w3c3_combine::{pearson, ranks, spearman};

/// The middle value, or the mean of the middle two.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    let lower = values.get(values.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(values[values.len() / 2]))
}

/// The arithmetic mean, if there are any values.
pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, n), v| (sum + v, n + 1.0));
    (count > 0.0).then(|| sum / count)
}
