//! Correlations with intervals, the test of their difference, and regression tables.

mod correlation;
mod difference;

pub use correlation::{Correlation, Method};
pub use difference::Difference;
pub(crate) use w3c3_combine::ranks;
pub use w3c3_combine::{Agreement, Coefficient, CrossValidation, Estimate, Regression};

/// The middle value, or the mean of the middle two.
pub(crate) fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    let lower = values.get(values.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(values[values.len() / 2]))
}

/// The arithmetic mean, if there are any values.
pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, n), v| (sum + v, n + 1.0));
    (count > 0.0).then(|| sum / count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_lies_between() {
        assert_eq!([median(vec![]), median(vec![9.0, 1.0, 2.0, 4.0])], [None, Some(3.0)]);
    }
}
