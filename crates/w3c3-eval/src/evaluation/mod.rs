//! How well models' scores agree with human values: what `evaluate` and every study share.

mod claims;
mod scores;
mod tables;
mod weighting;

pub use claims::Claim;
pub use scores::{Items, Models, Role, Scores};
pub(crate) use scores::{check_shape, or_zero, unweighted};
use serde::Serialize;
use w3c3_core::Model;
pub use weighting::Weighting;

use crate::{
    Result,
    norms::RatedPairs,
    stats::{Correlation, Difference, Method},
};

/// Correlates each model with rated pairs, and tests each model against each other.
///
/// The [crate's example](crate) shows it in use.
pub fn evaluate(pairs: &RatedPairs, models: &[&dyn Model]) -> Result<Evaluation> {
    let items = Items::rated(pairs, &Models { parts: None, others: models.to_vec() })?;
    let evaluation = Evaluation::new(&pairs.name, Method::Spearman, items, &[]);
    Ok(Evaluation { incomplete: pairs.incomplete.clone(), ..evaluation })
}

/// Some models against one set of human values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// What the human values are.
    pub name: String,
    /// The correlation that leads the tables, and that comparisons use.
    pub method: Method,
    /// One for each model, in the order of [`Items::scores`].
    pub outcomes: Vec<Outcome>,
    /// Tests between models.
    pub comparisons: Vec<Comparison>,
    /// The regression on the three parts, if they are among the models.
    pub weighting: Option<Weighting>,
    /// The lines of the file that were left out because they lack a term or a rating.
    pub incomplete: Vec<u64>,
    /// Every score. These can be many, so they are serialised only on their own.
    #[serde(skip)]
    pub items: Items,
}

/// How one model did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The model's name.
    pub model: String,
    /// What it stands for.
    pub role: Role,
    /// How many items there are.
    pub items: usize,
    /// How many of them the model knows.
    pub covered: usize,
    /// Over all items, the unknown ones counting as 0.
    pub all: Correlations,
    /// Over the items that the model knows.
    pub covered_only: Correlations,
    /// The paper's figure, in the evaluation's method.
    pub published: Option<f64>,
}

/// Both kinds of correlation; `None` where scores or human values do not vary.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Correlations {
    /// Spearman's rho.
    pub spearman: Option<Correlation>,
    /// Pearson's r.
    pub pearson: Option<Correlation>,
}

/// Whether one model agrees with people better than another does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The model whose lead is tested.
    pub first: String,
    /// The model that it is tested against.
    pub second: String,
    /// The lead and its test, over all items.
    pub difference: Difference,
}

impl Correlations {
    fn new(scores: &[f64], human: &[f64]) -> Self {
        let [spearman, pearson] =
            [Method::Spearman, Method::Pearson].map(|m| Correlation::new(m, scores, human));
        Self { spearman, pearson }
    }

    /// The one of this kind.
    pub fn get(&self, method: Method) -> Option<Correlation> {
        match method {
            Method::Spearman => self.spearman,
            Method::Pearson => self.pearson,
        }
    }
}

impl Outcome {
    fn new(scores: &Scores, human: &[f64], published: &[Option<f64>]) -> Self {
        let known = |values: &[f64]| -> Vec<f64> {
            values.iter().zip(&scores.covered).filter(|(_, c)| **c).map(|(v, _)| *v).collect()
        };
        let known_human = known(human);
        Self {
            model: scores.model.clone(),
            role: scores.role,
            items: human.len(),
            covered: known_human.len(),
            all: Correlations::new(&scores.values, human),
            covered_only: Correlations::new(&known(&scores.values), &known_human),
            published: scores.role.pick(published),
        }
    }
}

impl Evaluation {
    /// `published` has the paper's figures for COALS, ESA, WLM and W3C3, or is empty.
    pub(crate) fn new(
        name: &str,
        method: Method,
        mut items: Items,
        published: &[Option<f64>],
    ) -> Self {
        let weighting = Weighting::new(&items, &Role::PARTS, method.scale());
        weighting.iter().for_each(|weighting| weighting.add_to(&mut items.scores));
        let outcomes: Vec<_> =
            items.scores.iter().map(|s| Outcome::new(s, &items.human, published)).collect();
        let comparisons = compare(&items, &outcomes, method);
        let (name, incomplete) = (name.to_owned(), Vec::new());
        Self { name, method, outcomes, comparisons, weighting, incomplete, items }
    }

    /// The leading correlation, over all items, of the first model with this role.
    pub fn correlation(&self, role: Role) -> Option<f64> {
        let outcome = self.outcomes.iter().find(|outcome| outcome.role == role)?;
        Some(outcome.all.get(self.method)?.value)
    }
}

/// Unweighted W3C3 against every other model or, without it, every model against every other.
fn compare(items: &Items, outcomes: &[Outcome], method: Method) -> Vec<Comparison> {
    // The test does not hold for scores that were fitted to the very values they are tested on.
    let all = (0..outcomes.len()).filter(|&at| outcomes[at].role != Role::Weighted);
    let pairs: Vec<_> = match outcomes.iter().position(|o| o.role == Role::Unweighted) {
        Some(whole) => all.filter(|&other| other != whole).map(|other| (whole, other)).collect(),
        None => all.clone().flat_map(|a| (a + 1..outcomes.len()).map(move |b| (a, b))).collect(),
    };
    let test = |(a, b): (usize, usize)| {
        let (first, second) = (outcomes[a].all.get(method)?, outcomes[b].all.get(method)?);
        let between = method.of(&items.scores[a].values, &items.scores[b].values)?;
        Some(Comparison {
            first: outcomes[a].model.clone(),
            second: outcomes[b].model.clone(),
            difference: Difference::new(first.value, second.value, between, items.human.len())?,
        })
    };
    pairs.into_iter().filter_map(test).collect()
}
