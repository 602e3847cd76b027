//! The oracles of Studies 1 and 2.

use serde::Serialize;

use crate::{
    Items, Role,
    report::{Cell, Table},
    stats::{Measure, oracle, ranks},
};

/// How well one would do who knew, for each item, which model to trust.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Oracle {
    /// Whether unweighted W3C3 is among the choices, beside the three parts.
    pub with_w3c3: bool,
    /// Spearman if it takes the nearest rank, Pearson if the nearest raw score.
    pub measure: Measure,
    /// Its correlation with the human values.
    pub correlation: Option<f64>,
    /// The paper's figure.
    pub published: Option<f64>,
}

impl Oracle {
    /// The oracle without W3C3 and with it; none if the parts are not among the models.
    pub(super) fn both(items: &Items, measure: Measure, published: [Option<f64>; 2]) -> Vec<Self> {
        let scaled = |values: &[f64]| match measure {
            Measure::Spearman => ranks(values),
            Measure::Pearson => values.to_vec(),
        };
        let roles = Role::PARTS.into_iter().chain([Role::Unweighted]);
        let models = roles.map(|role| Some(scaled(&items.scores_of(role)?.values)));
        let Some(models) = models.collect::<Option<Vec<_>>>() else { return Vec::new() };
        let human = scaled(&items.human);
        let among = |(with_w3c3, published): (bool, _)| {
            let choices = &models[..Role::PARTS.len() + usize::from(with_w3c3)];
            let correlation = measure.of(&oracle(choices, &human), &human);
            Self { with_w3c3, measure, correlation, published }
        };
        [false, true].into_iter().zip(published).map(among).collect()
    }

    pub(super) fn table(oracles: &[Self]) -> Option<Table> {
        let rows = oracles.iter().map(|oracle| {
            vec![
                Cell::text(if oracle.with_w3c3 { "The parts and W3C3" } else { "The parts" }),
                Cell::text(if oracle.measure == Measure::Spearman { "rank" } else { "score" }),
                Cell::text(oracle.measure.label()),
                Cell::score(oracle.correlation),
                Cell::number(oracle.published, 2),
            ]
        });
        let columns = ["Choosing among", "Nearest", "Measure", "Correlation", "Published"];
        let note = "For each item the oracle takes the model that is nearest the human value.";
        (!oracles.is_empty()).then(|| Table::new("Oracle", columns, rows).note(note))
    }
}
