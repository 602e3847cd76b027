//! The regression table: B, SE, β, p, R and tolerances.

use serde::Serialize;

use crate::{Error, Result, Scale, correlation::Centred, least_squares::LeastSquares, student_p};

/// A named column of scores, one for each rated pair.
#[derive(Clone, Copy, Debug)]
pub struct Predictor<'a> {
    /// What tables and errors call it.
    pub name: &'a str,
    /// Its raw scores.
    pub values: &'a [f64],
}

impl AsRef<[f64]> for Predictor<'_> {
    fn as_ref(&self) -> &[f64] {
        self.values
    }
}

/// A fitted constant, and its test against 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The unstandardised weight, B.
    pub b: f64,
    /// The standard error of B.
    pub se: f64,
    /// B over its standard error.
    pub t: f64,
    /// The two-sided p of `t`.
    pub p: f64,
}

/// One predictor's row of a [`Regression`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Coefficient {
    /// The predictor's name.
    pub name: String,
    /// Its weight and test.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Its standardised weight, β.
    pub beta: f64,
    /// The share of its variance that the other predictors leave unexplained.
    pub tolerance: f64,
}

/// A least-squares regression of human ratings on model scores.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Regression {
    /// Whether it is on raw values or on ranks.
    pub scale: Scale,
    /// The number of rated pairs.
    pub rows: usize,
    /// The constant term.
    pub intercept: Estimate,
    /// One for each predictor, in their order.
    pub coefficients: Vec<Coefficient>,
    /// The multiple correlation, R.
    pub r: f64,
    /// The prediction for each pair, on `scale`.
    #[serde(skip)]
    pub fitted: Vec<f64>,
}

/// Regresses `human` on any number of predictors, with an intercept.
///
/// Fails on too few rows, and on columns that are constant, collinear or not finite.
///
/// ```
/// use w3c3_combine::{Predictor, Scale, regress};
///
/// let model = Predictor { name: "model", values: &[0.1, 0.2, 0.3, 0.4] };
/// let regression = regress(&[model], &[1.0, 3.0, 2.0, 4.0], Scale::Raw)?;
/// assert!((regression.coefficients[0].estimate.b - 8.0).abs() < 1e-9);
/// assert!((regression.r - 0.8).abs() < 1e-9);
/// # Ok::<(), w3c3_combine::Error>(())
/// ```
pub fn regress(predictors: &[Predictor], human: &[f64], scale: Scale) -> Result<Regression> {
    check(predictors, human)?;
    let scaled: Vec<_> = predictors.iter().map(|p| scale.apply(p.values)).collect();
    let target = scale.apply(human);
    let solved = LeastSquares::new(&scaled, &target);
    if let Some(redundant) = solved.redundant {
        let others: Vec<_> = predictors[..redundant].iter().map(|p| p.name).collect();
        let name = predictors[redundant].name.to_owned();
        return Err(Error::Collinear { name, others: others.join(" and ") });
    }

    let rows = human.len();
    let freedom = (rows - predictors.len() - 1) as f64;
    let estimate = |b: f64, unit_variance: f64| {
        let se = (unit_variance * solved.residual_sum_of_squares() / freedom).sqrt();
        Estimate { b, se, t: b / se, p: student_p(b / se, freedom) }
    };
    let intercept = estimate(solved.intercept(), solved.intercept_variance(rows));
    let coefficient = |(i, predictor): (usize, &Predictor)| Coefficient {
        name: predictor.name.to_owned(),
        estimate: estimate(solved.slope(i), solved.slope_covariance(i, i)),
        beta: solved.beta(i),
        tolerance: solved.tolerance(i),
    };
    let coefficients: Vec<_> = predictors.iter().enumerate().map(coefficient).collect();
    let predict = |row: usize| {
        let terms = coefficients.iter().zip(&scaled).map(|(c, x)| c.estimate.b * x[row]);
        intercept.b + terms.sum::<f64>()
    };
    let fitted = (0..rows).map(predict).collect();
    let r = (1.0 - solved.unexplained()).sqrt();
    Ok(Regression { scale, rows, intercept, coefficients, r, fitted })
}

/// Refuses columns that no regression could use.
pub(crate) fn check(predictors: &[Predictor], human: &[f64]) -> Result<()> {
    /// Larger values could overflow a sum of squares.
    const LARGEST: f64 = 1e100;

    for &Predictor { name, values } in
        predictors.iter().chain([&Predictor { name: "the ratings", values: human }])
    {
        let name = name.to_owned();
        if values.len() != human.len() {
            return Err(Error::LengthMismatch { name, expected: human.len(), got: values.len() });
        }
        if let Some(row) = values.iter().position(|value| !(-LARGEST..LARGEST).contains(value)) {
            return Err(Error::NotFinite { name, row: row + 1 });
        }
    }
    // One row for each weight and the intercept, and one more to estimate the error.
    let expected = predictors.len() + 2;
    if human.len() < expected {
        return Err(Error::TooFewRows { expected, got: human.len() });
    }
    if !Centred::new(human).varies() {
        return Err(Error::ConstantRatings);
    }
    match predictors.iter().find(|p| !Centred::new(p.values).varies()) {
        Some(constant) => Err(Error::ConstantPredictor { name: constant.name.to_owned() }),
        None => Ok(()),
    }
}
