//! The oracles of Studies 1 and 2.

use serde::Serialize;

use crate::{
    Items, Role,
    report::{Cell, Table},
    stats::{Method, ranks},
};

/// How well one would do who knew, for each item, which model to trust.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Oracle {
    /// Whether unweighted W3C3 is among the choices, beside the three parts.
    pub with_w3c3: bool,
    /// Spearman if it takes the nearest rank, Pearson if the nearest raw score.
    pub method: Method,
    /// Its correlation with the human values.
    pub correlation: Option<f64>,
    /// The paper's figure.
    pub published: Option<f64>,
}

impl Oracle {
    /// The oracle without W3C3 and with it; none if the parts are not among the models.
    pub(super) fn both(items: &Items, method: Method, published: [Option<f64>; 2]) -> Vec<Self> {
        let scaled = |values: &[f64]| match method {
            Method::Spearman => ranks(values),
            Method::Pearson => values.to_vec(),
        };
        let roles = Role::PARTS.into_iter().chain([Role::Unweighted]);
        let models = roles.map(|role| Some(scaled(&items.scores_of(role)?.values)));
        let Some(models) = models.collect::<Option<Vec<_>>>() else { return Vec::new() };
        let human = scaled(&items.human);
        let among = |(with_w3c3, published): (bool, _)| {
            let choices = &models[..Role::PARTS.len() + usize::from(with_w3c3)];
            let correlation = method.of(&oracle(choices, &human), &human);
            Self { with_w3c3, method, correlation, published }
        };
        [false, true].into_iter().zip(published).map(among).collect()
    }

    pub(super) fn table(oracles: &[Self]) -> Option<Table> {
        let rows = oracles.iter().map(|oracle| {
            vec![
                Cell::text(if oracle.with_w3c3 { "The parts and W3C3" } else { "The parts" }),
                Cell::text(if oracle.method == Method::Spearman { "rank" } else { "score" }),
                Cell::text(oracle.method.label()),
                Cell::score(oracle.correlation),
                Cell::number(oracle.published, 2),
            ]
        });
        let columns = ["Choosing among", "Nearest", "Method", "Correlation", "Published"];
        let note = "For each item the oracle takes the model that is nearest the human value.";
        (!oracles.is_empty()).then(|| Table::new("Oracle", columns, rows).note(note))
    }
}

/// For each item, the model value nearest the human one (Olney, Dale & D'Mello 2012, Study 1).
fn oracle(models: &[impl AsRef<[f64]>], human: &[f64]) -> Vec<f64> {
    let nearest = |(item, human): (usize, &f64)| {
        let values = models.iter().map(|model| model.as_ref()[item]);
        values.min_by(|a, b| (a - human).abs().total_cmp(&(b - human).abs())).unwrap_or(f64::NAN)
    };
    human.iter().enumerate().map(nearest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oracle_takes_the_nearest_value() {
        let models = [[1.0, 3.0, 2.0], [3.0, 2.0, 1.0]];
        assert_eq!(oracle(&models, &[1.0, 2.0, 3.0]), [1.0, 2.0, 2.0]);
    }
}
