//! Expected values are from statsmodels 0.15 (`OLS`) and SciPy 1.17.

use proptest::{prelude::*, test_runner::RngSeed};
use w3c3_combine::*;

use crate::{HUMAN, SCORES, assert_close};

fn predictors() -> [Predictor<'static>; 3] {
    std::array::from_fn(|part| Predictor { name: PARTS[part], values: &SCORES[part] })
}

fn estimates(regression: &Regression) -> impl Iterator<Item = Estimate> {
    [regression.intercept].into_iter().chain(regression.coefficients.iter().map(|c| c.estimate))
}

#[test]
fn a_raw_fit_agrees_with_statsmodels() {
    let fit = regress(&predictors(), &HUMAN, Scale::Raw).unwrap();
    assert_close(estimates(&fit).map(|e| e.b), &[0.686092753, 7.1526346, 2.19115333, 1.70656953]);
    assert_close(estimates(&fit).map(|e| e.se), &[0.63502556, 1.77467425, 2.65215496, 1.4027982]);
    assert_close(estimates(&fit).map(|e| e.p), &[0.3214592, 0.006877217, 0.4403114, 0.269457]);
    assert_close(fit.coefficients.iter().map(|c| c.beta), &[0.75408085, 0.12993254, 0.1816548]);
    assert_close(fit.coefficients.iter().map(|c| c.tolerance), &[0.4065724, 0.5754278, 0.6383263]);
    assert_close([fit.r, pearson(&fit.fitted, &HUMAN).unwrap()], &[0.956350064; 2]);
}

#[test]
fn a_rank_fit_agrees_with_statsmodels() {
    let fit = regress(&predictors(), &HUMAN, Scale::Ranks).unwrap();
    assert_close(estimates(&fit).map(|e| e.b), &[-0.11885433, 0.8232128, 0.04493493, 0.15346213]);
    assert_close(estimates(&fit).map(|e| e.p), &[0.9055872, 0.006836872, 0.8051625, 0.3753363]);
    assert_close([fit.r], &[0.950145531]);
}

#[test]
fn correlations_and_tails_agree_with_scipy() {
    let correlations = [pearson(&SCORES[2], &HUMAN), spearman(&SCORES[2], &HUMAN)];
    assert_close(correlations.map(Option::unwrap), &[0.653728208, 0.635850928]);
    let tests = [(2.0, 146_066.0), (-1.7, 146_066.0), (0.5, 72_172.0), (10.0, 349.0)];
    let expected = [0.045502112, 0.089133055, 0.617076602, 7.21395614e-21];
    assert_close(tests.map(|(t, freedom)| student_p(t, freedom)), &expected);
    assert_eq!(pearson(&[0.1; 10], &HUMAN), None);
    assert_eq!(spearman(&[1.0, f64::NAN, 2.0], &[1.0, 2.0, 3.0]), None);
}

#[test]
fn leaving_one_out_agrees_with_press_residuals() {
    let validation = cross_validate(&predictors(), &HUMAN, Scale::Raw).unwrap();
    assert_close(validation.held_out.pearson, &[0.858680692]);
    assert_eq!(validation.folds, 10);
}

#[test]
fn a_part_that_knows_one_pair_can_be_cross_validated() {
    let mut lone = [0.0; 10];
    lone[3] = 0.5;
    let predictors = [Predictor { name: "lone", values: &lone }, predictors()[0]];
    let validation = cross_validate(&predictors, &HUMAN, Scale::Raw).unwrap();
    assert!(validation.held_out.pearson > Some(0.8));
}

#[test]
fn unusable_columns_are_named() {
    let [coals, esa, _] = predictors();
    let message = |values: &[f64], human: &[f64]| {
        let third = Predictor { name: "wlm", values };
        regress(&[coals, esa, third], human, Scale::Raw).unwrap_err().to_string()
    };
    let sum: Vec<f64> = SCORES[0].iter().zip(SCORES[1]).map(|(a, b)| a - 2.0 * b).collect();
    assert!(message(&sum, &HUMAN).starts_with("wlm is collinear with coals and esa"));
    assert!(message(&[0.1; 10], &HUMAN).starts_with("wlm gives all pairs the same score"));
    assert!(message(&[f64::NAN; 10], &HUMAN).starts_with("value 1 of wlm"));
    assert!(message(&[0.1; 9], &HUMAN).starts_with("wlm has 9 values for 10"));
    assert!(message(&SCORES[2], &[3.3; 10]).starts_with("all pairs have the same rating"));
    let short = regress(&[Predictor { name: "x", values: &[0.1, 0.2] }], &HUMAN[..2], Scale::Raw);
    assert!(matches!(short, Err(Error::TooFewRows { expected: 3, got: 2 })));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// The normal equations, which define least squares.
    #[test]
    fn residuals_are_orthogonal_to_every_predictor(
        columns in prop::collection::vec(prop::collection::vec(-1.0..1.0, 12), 2..7),
    ) {
        let (human, columns) = columns.split_first().unwrap();
        let predictors: Vec<_> =
            columns.iter().map(|values| Predictor { name: "x", values }).collect();
        let fit = regress(&predictors, human, Scale::Raw).unwrap();
        for column in columns.iter().chain([&vec![1.0; 12]]) {
            let dot: f64 = (0..12).map(|i| column[i] * (human[i] - fit.fitted[i])).sum();
            prop_assert!(dot.abs() < 1e-9);
        }
    }
}
