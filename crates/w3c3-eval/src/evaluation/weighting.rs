//! Regression-weighted W3C3 within an evaluation.

use serde::Serialize;
use w3c3_combine::{CrossValidation, Predictor, Regression, Scale, cross_validate, regress};

use super::{Items, Role, Scores};

/// The regression of the human values on some of the parts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weighting {
    /// It could be fitted.
    Fitted {
        /// The regression table.
        regression: Regression,
        /// How well it predicts items that are held out.
        cross_validation: CrossValidation,
    },
    /// It could not, for this reason. The rest of a study stands without it.
    Failed(String),
}

impl Weighting {
    /// `None` if one of the parts is not among the models.
    pub(crate) fn new(items: &Items, parts: &[Role], scale: Scale) -> Option<Self> {
        let predictor = |&role: &Role| {
            items.scores_of(role).map(|part| Predictor { name: &part.model, values: &part.values })
        };
        let predictors: Vec<_> = parts.iter().map(predictor).collect::<Option<_>>()?;
        let fit = || {
            let regression = regress(&predictors, &items.human, scale)?;
            let cross_validation = cross_validate(&predictors, &items.human, scale)?;
            Ok(Self::Fitted { regression, cross_validation })
        };
        Some(fit().unwrap_or_else(|error: w3c3_combine::Error| Self::Failed(error.to_string())))
    }

    /// The regression table, if there is one.
    pub fn regression(&self) -> Option<&Regression> {
        match self {
            Self::Fitted { regression, .. } => Some(regression),
            Self::Failed(_) => None,
        }
    }

    /// Puts the predictions among the scores, after unweighted W3C3.
    pub(super) fn add_to(&self, scores: &mut Vec<Scores>) {
        let Self::Fitted { regression, cross_validation } = self else { return };
        let Some(at) = scores.iter().position(|s| s.role == Role::Unweighted) else { return };
        let rows = [
            (Role::Weighted, &regression.fitted),
            (Role::CrossValidated, &cross_validation.predictions),
        ];
        let rows = rows.map(|(role, values)| Scores {
            model: role.label(""),
            role,
            values: values.clone(),
            covered: scores[at].covered.clone(),
        });
        scores.splice(at + 1..at + 1, rows);
    }
}
