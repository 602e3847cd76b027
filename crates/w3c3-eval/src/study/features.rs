//! Study 2: shared semantic features.

use serde::Serialize;

use super::{DASH, Oracle};
use crate::{
    Claim, Evaluation, Items, Models, Result,
    evaluation::check_shape,
    norms::{Concept, FeatureNorms},
    report::{Cell, Section},
    stats::Method,
};

/// The results of Study 2.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FeatureFindings {
    /// Pearson correlations over all unordered pairs of concepts, and the regression on raw scores.
    pub evaluation: Evaluation,
    /// The oracles on ranks, and then on raw scores.
    pub oracles: Vec<Oracle>,
    /// The paper's claims, checked.
    pub claims: Vec<Claim>,
}

/// Runs Study 2. A concept's sense, as in `bat_(animal)`, reaches the models as its context.
pub fn features(norms: &FeatureNorms, models: &Models) -> Result<FeatureFindings> {
    let concepts = &norms.concepts;
    let size = concepts.len();
    let pairs = || (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b)));
    let terms: Vec<_> = concepts.iter().map(Concept::term).collect();
    let human: Vec<f64> = pairs().map(|(a, b)| concepts[a].cosine(&concepts[b])).collect();
    let scores = models.score(human.len(), |model| {
        let matrix = model.matrix(&terms, &terms)?;
        check_shape(model, matrix.shape(), [size, size])?;
        Ok(pairs().map(|pair| matrix[pair]).collect())
    })?;
    let labels = pairs().map(|(a, b)| [a, b].map(|at| concepts[at].name.clone())).collect();
    let items = Items { names: ["concept1", "concept2", "feature cosine"], labels, human, scores };

    let evaluation = Evaluation::new(&norms.name, Method::Pearson, items, &[]);
    let oracles = [Method::Spearman, Method::Pearson]
        .map(|method| Oracle::both(&evaluation.items, method, [None; 2]))
        .concat();
    Ok(FeatureFindings { claims: evaluation.claims(), oracles, evaluation })
}

impl FeatureFindings {
    /// The study's tables and plots, for a report.
    pub fn section(&self) -> Section<'_> {
        let evaluation = &self.evaluation;
        let mut tables = evaluation.study_tables("Correlation with feature overlap");
        tables[0].notes.push(DASH.into());
        tables.extend(Oracle::table(&self.oracles));
        tables.extend(Claim::table(&self.claims));
        Section {
            title: format!("Study 2: {}", evaluation.name),
            summary: format!(
                "Models against the cosine of the features that people listed, for {} pairs of \
                 concepts. Pairs share concepts, so intervals and tests are optimistic.",
                Cell::Count(evaluation.items.human.len())
            ),
            tables,
            plotted: vec![evaluation],
        }
    }
}
