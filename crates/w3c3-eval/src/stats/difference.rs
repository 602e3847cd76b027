//! Whether one model correlates with the same ratings better than another does.

use serde::Serialize;
use w3c3_combine::student_p;

/// The difference of two correlations that share a variable, and its test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The first correlation less the second.
    pub value: f64,
    /// Williams's t, with three fewer degrees of freedom than there are items.
    pub t: f64,
    /// Its two-sided p.
    pub p: f64,
}

impl Difference {
    /// Tests two models' correlations with the ratings, given their correlation with each other.
    ///
    /// `None` with fewer than four items, or if the three variables are linearly dependent. With
    /// Spearman's rho the test is approximate.
    ///
    /// ```
    /// let difference = w3c3_eval::stats::Difference::new(0.72, 0.67, 0.8, 353).unwrap();
    /// assert!(difference.p < 0.05);
    /// ```
    pub fn new(first: f64, second: f64, between: f64, items: usize) -> Option<Self> {
        let t = williams_t(first, second, between, items as f64);
        let defined = items > 3 && between < 1.0 - 1e-12 && t.is_finite();
        defined.then(|| Self { value: first - second, t, p: student_p(t, items as f64 - 3.0) })
    }
}

/// Williams's (1959) t, which Steiger (1980) recommends as T2.
fn williams_t(a: f64, b: f64, ab: f64, n: f64) -> f64 {
    let determinant = 1.0 - a * a - b * b - ab * ab + 2.0 * a * b * ab;
    let spread =
        2.0 * (n - 1.0) / (n - 3.0) * determinant + a.midpoint(b).powi(2) * (1.0 - ab).powi(3);
    (a - b) * ((n - 1.0) * (1.0 + ab) / spread).sqrt()
}
