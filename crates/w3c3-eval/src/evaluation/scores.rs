//! Models, and their scores for each item.

use serde::Serialize;
use w3c3_core::{Model, Term};

use crate::{Error, Result, norms::RatedPairs};

/// The models of a study.
#[derive(Clone, Default)]
pub struct Models<'a> {
    /// COALS, ESA and WLM. With them come unweighted and regression-weighted W3C3.
    pub parts: Option<[&'a dyn Model; 3]>,
    /// Any others to stand in the same tables, under their own names.
    pub others: Vec<&'a dyn Model>,
}

/// What a row of results stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// The first of [`Models::parts`].
    Coals,
    /// The second.
    Esa,
    /// The third.
    Wlm,
    /// The mean of the parts.
    Unweighted,
    /// Their regression, on the items that it was fitted to.
    Weighted,
    /// Their regression, each item predicted by a fit that left it out.
    CrossValidated,
    /// One of [`Models::others`].
    Other,
    /// A model's directed association in place of its relatedness.
    Association,
}

impl Role {
    pub(crate) const PARTS: [Self; 3] = [Self::Coals, Self::Esa, Self::Wlm];

    /// The name of a row with this role, where the model's own is `name`.
    pub(crate) fn label(self, name: &str) -> String {
        match self {
            Self::Coals => "COALS".into(),
            Self::Esa => "ESA".into(),
            Self::Wlm => "WLM".into(),
            Self::Unweighted => "W3C3 unweighted".into(),
            Self::Weighted => "W3C3 regression".into(),
            Self::CrossValidated => "W3C3 cross-validated".into(),
            Self::Other => name.into(),
            Self::Association => format!("{name} association"),
        }
    }

    /// This role's among the paper's figures for COALS, ESA, WLM and unweighted W3C3.
    pub(crate) fn pick<T: Copy>(self, published: &[Option<T>]) -> Option<T> {
        published.get(self as usize).copied().flatten()
    }
}

/// One model's score for each item.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scores {
    /// The model's name.
    pub model: String,
    /// What it stands for.
    pub role: Role,
    /// The scores. An unknown item has 0, or what a regression predicts from 0.
    pub values: Vec<f64>,
    /// Whether the model knows each item.
    pub covered: Vec<bool>,
}

impl Scores {
    pub(crate) fn new(role: Role, name: &str, scores: &[f32]) -> Self {
        Self {
            model: role.label(name),
            role,
            values: scores.iter().map(|&score| or_zero(score).into()).collect(),
            covered: scores.iter().map(|score| score.is_finite()).collect(),
        }
    }
}

/// An unknown pair counts as 0.
#[inline]
pub(crate) fn or_zero(score: f32) -> f32 {
    if score.is_finite() { score } else { 0.0 }
}

/// Unweighted W3C3, with NaN for absent.
#[inline]
pub(crate) fn unweighted(parts: [f32; 3]) -> f32 {
    w3c3_combine::mean(parts.map(Some)).unwrap_or(f32::NAN)
}

impl<'a> Models<'a> {
    /// Each model with its role.
    pub(crate) fn each(&self) -> impl Iterator<Item = (Role, &'a dyn Model)> {
        let parts = self.parts.into_iter().flat_map(|parts| Role::PARTS.into_iter().zip(parts));
        parts.chain(self.others.iter().map(|&model| (Role::Other, model)))
    }

    /// Has each model score `items` items in one batch, and adds the parts' mean after them.
    pub(crate) fn score(
        &self,
        items: usize,
        batch: impl Fn(&dyn Model) -> Result<Vec<f32>>,
    ) -> Result<Vec<Scores>> {
        let (mut all, mut batches) = (Vec::new(), Vec::new());
        for (role, model) in self.each() {
            let scores = batch(model)?;
            check_count(model, items, scores.len())?;
            all.push(Scores::new(role, model.name(), &scores));
            batches.push(scores);
            if let (Role::Wlm, [coals, esa, wlm]) = (role, &batches[..]) {
                let means = (0..items).map(|i| unweighted([coals[i], esa[i], wlm[i]]));
                all.push(Scores::new(Role::Unweighted, "", &means.collect::<Vec<_>>()));
            }
        }
        Ok(all)
    }
}

/// A model is someone else's code, so its answer is checked before it is indexed.
pub(crate) fn check_count(model: &dyn Model, expected: usize, got: usize) -> Result<()> {
    let wrong = || Error::ScoreCount { model: model.name().to_owned(), expected, got };
    (got == expected).then_some(()).ok_or_else(wrong)
}

/// The same for a matrix.
pub(crate) fn check_shape(model: &dyn Model, shape: &[usize], expected: [usize; 2]) -> Result<()> {
    check_count(model, expected[0], shape[0])?;
    check_count(model, expected[1], shape[1])
}

/// What was scored, with every score.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Items {
    /// What an item's two labels are, and then what the human value is.
    pub names: [&'static str; 3],
    /// Each item's two terms, or its lure and list.
    pub labels: Vec<[String; 2]>,
    /// Each item's human value.
    pub human: Vec<f64>,
    /// Each model's scores.
    pub scores: Vec<Scores>,
}

impl Items {
    /// Scores pairs of terms with every model.
    pub(crate) fn of_pairs(
        names: [&'static str; 3],
        labels: Vec<[String; 2]>,
        human: Vec<f64>,
        models: &Models,
    ) -> Result<Self> {
        let terms: Vec<_> = labels.iter().map(|[a, b]| (Term::new(a), Term::new(b))).collect();
        let scores = models.score(terms.len(), |model| Ok(model.pairs(&terms)?))?;
        Ok(Self { names, labels, human, scores })
    }

    pub(crate) fn rated(pairs: &RatedPairs, models: &Models) -> Result<Self> {
        let labels = pairs.pairs.iter().map(|pair| pair.terms.clone()).collect();
        Self::of_pairs(["term1", "term2", "rating"], labels, pairs.ratings(), models)
    }

    /// The scores of the first model with this role.
    pub fn scores_of(&self, role: Role) -> Option<&Scores> {
        self.scores.iter().find(|scores| scores.role == role)
    }
}
