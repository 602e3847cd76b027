//! How well a regression predicts pairs that it was not fitted to.

use serde::Serialize;

use crate::{Predictor, Result, Scale, equation::Equation, pearson, regression::check, spearman};

const FOLDS: usize = 10;

/// Seeds the shuffle that deals pairs to folds, so that a figure can be repeated.
const SEED: u64 = 2012;

/// How predictions correlate with the ratings; `None` where they do not vary.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Agreement {
    /// Pearson's r.
    pub pearson: Option<f64>,
    /// Spearman's rho.
    pub spearman: Option<f64>,
}

impl Agreement {
    pub(crate) fn between(predictions: &[f64], human: &[f64]) -> Self {
        Self { pearson: pearson(predictions, human), spearman: spearman(predictions, human) }
    }
}

/// The outcome of [`cross_validate`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CrossValidation {
    /// The number of folds: ten, or one a pair if there are fewer.
    pub folds: usize,
    /// The pooled held-out predictions against the ratings.
    pub held_out: Agreement,
    /// Each pair's prediction by the fit that left it out.
    #[serde(skip)]
    pub predictions: Vec<f64>,
}

/// Predicts each fold from a regression on the others.
///
/// On ranks, held-out scores are ranked by tables made without them. A predictor that is constant
/// or collinear once a fold is left out gets no weight in that fold.
pub fn cross_validate(
    predictors: &[Predictor],
    human: &[f64],
    scale: Scale,
) -> Result<CrossValidation> {
    check(predictors, human)?;
    let folds = FOLDS.min(human.len());
    let mut fold_of: Vec<usize> = (0..human.len()).map(|row| row % folds).collect();
    fastrand::Rng::with_seed(SEED).shuffle(&mut fold_of);

    let fit_without = |fold: usize| {
        let rest = |values: &[f64]| -> Vec<f64> {
            values.iter().zip(&fold_of).filter(|(_, f)| **f != fold).map(|(v, _)| *v).collect()
        };
        let columns: Vec<_> = predictors.iter().map(|p| rest(p.values)).collect();
        Equation::fit(&columns, &rest(human), scale)
    };
    let equations: Vec<_> = (0..folds).map(fit_without).collect();
    let predict = |row: usize| equations[fold_of[row]].predict(scores_at(predictors, row));
    let predictions: Vec<f64> = (0..human.len()).map(predict).collect();
    Ok(CrossValidation { folds, held_out: Agreement::between(&predictions, human), predictions })
}

fn scores_at(predictors: &[Predictor], row: usize) -> impl Iterator<Item = f64> {
    predictors.iter().map(move |predictor| predictor.values[row])
}
