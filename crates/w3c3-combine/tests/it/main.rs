//! Tests of the public interface.

mod regression;
mod weights;

/// Made-up scores of three parts, and ratings.
const SCORES: [[f64; 10]; 3] = [
    [0.9, 0.7, 0.5, 0.3, 0.2, 0.0, 0.6, 0.4, 0.1, 0.8],
    [0.4, 0.5, 0.1, 0.2, 0.0, 0.1, 0.3, 0.4, 0.05, 0.15],
    [0.8, 0.0, 0.6, 0.1, 0.3, 0.0, 0.3, 0.7, 0.0, 0.5],
];
const HUMAN: [f64; 10] = [9.5, 6.0, 6.0, 4.5, 2.0, 1.5, 7.5, 5.0, 0.5, 7.0];

#[track_caller]
fn assert_close(got: impl IntoIterator<Item = f64>, expected: &[f64]) {
    let got: Vec<f64> = got.into_iter().collect();
    let close = got.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-6 * b.abs());
    assert!(close && got.len() == expected.len(), "{got:?} is not {expected:?}");
}
