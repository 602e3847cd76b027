//! Ordinary least squares, solved on the correlation matrix.

use crate::correlation::Centred;

/// A predictor with less than this share of its variance to itself is collinear.
const LEAST_TOLERANCE: f64 = 1e-9;

/// The least-squares fit of one variable on several.
///
/// A constant or collinear predictor gets no weight, and the first is named in `redundant`.
pub(crate) struct LeastSquares<'a> {
    predictors: Vec<Centred<'a>>,
    target: Centred<'a>,
    /// The correlations of the predictors and then the target, swept on the predictors.
    swept: Vec<Vec<f64>>,
    pub(crate) redundant: Option<usize>,
}

impl<'a> LeastSquares<'a> {
    pub(crate) fn new(predictors: &'a [impl AsRef<[f64]>], target: &'a [f64]) -> Self {
        let predictors: Vec<_> = predictors.iter().map(|p| Centred::new(p.as_ref())).collect();
        let target = Centred::new(target);
        let all = || predictors.iter().chain([&target]);
        let mut swept: Vec<Vec<f64>> =
            all().map(|a| all().map(|b| a.correlation(b)).collect()).collect();
        let mut redundant = None;
        for pivot in 0..predictors.len() {
            if swept[pivot][pivot] > LEAST_TOLERANCE {
                sweep(&mut swept, pivot);
            } else {
                swept[pivot].fill(0.0);
                redundant = redundant.or(Some(pivot));
            }
        }
        Self { predictors, target, swept, redundant }
    }

    /// The standardised weight, β.
    pub(crate) fn beta(&self, predictor: usize) -> f64 {
        self.swept[predictor][self.predictors.len()]
    }

    /// The weight in the variables' own units, B.
    pub(crate) fn slope(&self, predictor: usize) -> f64 {
        let centred = &self.predictors[predictor];
        if centred.varies() { self.beta(predictor) * self.target.norm / centred.norm } else { 0.0 }
    }

    pub(crate) fn intercept(&self) -> f64 {
        let at_means = self.predictors.iter().enumerate().map(|(j, p)| self.slope(j) * p.mean);
        self.target.mean - at_means.sum::<f64>()
    }

    /// The share of a predictor's variance that the other predictors leave unexplained.
    pub(crate) fn tolerance(&self, predictor: usize) -> f64 {
        1.0 / self.swept[predictor][predictor]
    }

    /// The share of the target's variance left unexplained, 1 − R².
    pub(crate) fn unexplained(&self) -> f64 {
        let target = self.predictors.len();
        self.swept[target][target].clamp(0.0, 1.0)
    }

    pub(crate) fn residual_sum_of_squares(&self) -> f64 {
        self.unexplained() * self.target.norm.powi(2)
    }

    /// The covariance of two slopes, for a residual variance of 1.
    pub(crate) fn slope_covariance(&self, i: usize, j: usize) -> f64 {
        self.swept[i][j] / self.predictors[i].norm / self.predictors[j].norm
    }

    /// The variance of the intercept, for a residual variance of 1.
    pub(crate) fn intercept_variance(&self, rows: usize) -> f64 {
        let means = || self.predictors.iter().map(|p| p.mean).enumerate();
        let terms = means()
            .flat_map(|(i, a)| means().map(move |(j, b)| a * self.slope_covariance(i, j) * b));
        1.0 / rows as f64 + terms.sum::<f64>()
    }
}

/// The sweep operator (Goodnight 1979). Swept on the predictors, a correlation matrix holds their
/// inverse, the β weights in its last column and 1 − R² in its corner.
fn sweep(matrix: &mut [Vec<f64>], pivot: usize) {
    let mut pivot_row = std::mem::take(&mut matrix[pivot]);
    let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
    pivot_row.iter_mut().for_each(|cell| *cell /= divisor);
    for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
        let factor = std::mem::take(&mut row[pivot]);
        row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
    }
    matrix[pivot] = pivot_row;
}
