//! The best that choosing among models could do.

/// For each item, the model value nearest the human one (Olney, Dale & D'Mello 2012, Study 1).
///
/// The paper gives it ranks. An item that no model has a value for is NaN.
///
/// ```
/// let models = [[1.0, 3.0, 2.0], [3.0, 2.0, 1.0]];
/// assert_eq!(w3c3_eval::stats::oracle(&models, &[1.0, 2.0, 3.0]), [1.0, 2.0, 2.0]);
/// ```
pub fn oracle(models: &[impl AsRef<[f64]>], human: &[f64]) -> Vec<f64> {
    let nearest = |(item, human): (usize, &f64)| {
        let values = models.iter().filter_map(|model| model.as_ref().get(item).copied());
        values.min_by(|a, b| (a - human).abs().total_cmp(&(b - human).abs())).unwrap_or(f64::NAN)
    };
    human.iter().enumerate().map(nearest).collect()
}
