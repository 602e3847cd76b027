//! An evaluation as tables.

use w3c3_combine::{Estimate, Fit, Regression, Scale};

use super::{Claim, Evaluation, Items, Outcome, Weighting};
use crate::{
    report::{Cell, Section, Table},
    stats::Correlation,
};

impl Evaluation {
    /// Its tables and plots, for a report.
    pub fn section(&self) -> Section<'_> {
        let mut tables = vec![self.correlations_table(&self.name)];
        tables.extend(self.comparisons_table());
        let summary =
            format!("Models against the ratings of {} pairs.", Cell::Count(self.items.human.len()));
        Section { title: self.name.clone(), summary, tables, plotted: vec![self] }
    }

    pub(crate) fn correlations_table(&self, title: &str) -> Table {
        let (lead, other) = (self.method, self.method.other());
        let mut columns = vec!["Model", lead.label(), "95% from", "95% to", other.label()];
        columns.extend(["Items", "Covered", "Covered only"]);
        let value = |correlation: Option<Correlation>| Cell::score(correlation.map(|c| c.value));
        let row = |outcome: &Outcome| {
            let interval = outcome.all.get(lead).and_then(|correlation| correlation.interval);
            vec![
                Cell::text(&outcome.model),
                value(outcome.all.get(lead)),
                Cell::score(interval.map(|[low, _]| low)),
                Cell::score(interval.map(|[_, high]| high)),
                value(outcome.all.get(other)),
                Cell::Count(outcome.items),
                Cell::Count(outcome.covered),
                value(outcome.covered_only.get(lead)),
            ]
        };
        let table = Table::new(title, columns, self.outcomes.iter().map(row)).note(format!(
            "Unknown items count as 0. The interval, and the figure for covered items only, are \
             of {}.",
            lead.label()
        ));
        match self.incomplete[..] {
            [] => table,
            [first, ..] => table.note(format!(
                "{} row(s) without two terms and a rating were left out, the first on line {first}.",
                self.incomplete.len()
            )),
        }
    }

    /// The same, with the paper's figures beside ours.
    pub(crate) fn study_table(&self, title: &str) -> Table {
        let published = self.outcomes.iter().map(|outcome| Cell::number(outcome.published, 2));
        self.correlations_table(title).column("Published", published)
    }

    pub(crate) fn comparisons_table(&self) -> Option<Table> {
        let rows = self.comparisons.iter().map(|comparison| {
            let difference = comparison.difference;
            vec![
                Cell::text(&comparison.first),
                Cell::text(&comparison.second),
                Cell::score(difference.value),
                Cell::number(difference.t, 2),
                Cell::P(difference.p),
            ]
        });
        let title = format!("Differences in {}: {}", self.method.label(), self.name);
        let table = Table::new(&title, ["Model", "Against", "Difference", "t", "p"], rows);
        let note = "Williams's test for dependent correlations; two-sided and uncorrected.";
        (!self.comparisons.is_empty()).then(|| table.note(note))
    }

    /// The tables that open a study: correlations, their differences and the regression.
    pub(crate) fn study_tables(&self, title: &str) -> Vec<Table> {
        let regression = self.weighting.as_ref().map(|weighting| weighting.table(&self.name));
        [Some(self.study_table(title)), self.comparisons_table(), regression]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Weighting {
    pub(crate) fn table(&self, of: &str) -> Table {
        match self {
            Self::Fitted { regression, cross_validation } => {
                let held_out = match regression.scale {
                    Scale::Raw => ("Pearson r", cross_validation.held_out.pearson),
                    Scale::Ranks => ("Spearman ρ", cross_validation.held_out.spearman),
                };
                regression_table(regression, of).note(format!(
                    "Cross-validated in {} folds, {} = {}.",
                    cross_validation.folds,
                    held_out.0,
                    Cell::score(held_out.1)
                ))
            }
            Self::Failed(reason) => {
                Table::new(&format!("Regression: {of}"), ["Not fitted"], [vec![Cell::text(reason)]])
            }
        }
    }
}

fn regression_table(regression: &Regression, of: &str) -> Table {
    let row =
        |name: &str, Estimate { b, se, t, p, .. }, beta: Option<f64>, tolerance: Option<f64>| {
            let weights = [Cell::number(b, 4), Cell::number(se, 4), Cell::score(beta)];
            let tests = [Cell::number(t, 2), Cell::P(p), Cell::score(tolerance)];
            [Cell::text(name)].into_iter().chain(weights).chain(tests).collect()
        };
    let parts = regression.coefficients.iter();
    let parts = parts.map(|c| row(&c.name, c.estimate, Some(c.beta), Some(c.tolerance)));
    let rows = parts.chain([row("Intercept", regression.intercept, None, None)]);
    let on = if regression.scale == Scale::Ranks { "ranks" } else { "raw scores" };
    let columns = ["Predictor", "B", "SE", "β", "t", "p", "Tolerance"];
    Table::new(&format!("Regression on {on}: {of}"), columns, rows)
        .note(format!("R = {:.3}, N = {}.", regression.r, regression.rows))
}

impl<'a> From<&'a Fit> for Section<'a> {
    /// The regression table of fitted weights, and how well they predict.
    fn from(fit: &'a Fit) -> Self {
        let folds = format!("Cross-validated in {} folds", fit.cross_validation.folds);
        let rows = [("In sample", fit.in_sample), (&folds, fit.cross_validation.held_out)];
        let rows = rows.map(|(name, agreement)| {
            vec![Cell::text(name), Cell::score(agreement.spearman), Cell::score(agreement.pearson)]
        });
        let agreement = Table::new("Fit", ["Predictions", "Spearman ρ", "Pearson r"], rows);
        let index = &fit.weights.index().name;
        Section {
            title: "Regression-weighted W3C3".into(),
            summary: format!(
                "The index knows {} of the {} pairs. An absent part counts as 0.",
                fit.covered, fit.regression.rows
            ),
            tables: vec![regression_table(&fit.regression, index), agreement],
            plotted: Vec::new(),
        }
    }
}

impl Claim {
    pub(crate) fn table(claims: &[Self]) -> Option<Table> {
        let rows = claims.iter().map(|Self { claim, holds, evidence }| {
            [claim.as_str(), if *holds { "yes" } else { "no" }, evidence].map(Cell::text).to_vec()
        });
        let table = Table::new("The paper's claims", ["Claim", "Holds", "Evidence"], rows);
        (!claims.is_empty()).then(|| table.note(Self::criteria()))
    }
}

impl Items {
    /// Every item with its human value and each model's score, empty where the model has none.
    pub fn table(&self, title: &str) -> Table {
        let row = |(labels, &human): (&[String; 2], &f64)| {
            labels.iter().map(Cell::text).chain([Cell::score(human)]).collect()
        };
        let table = Table::new(title, self.names, self.labels.iter().zip(&self.human).map(row));
        self.scores.iter().fold(table, |table, scores| table.column(&scores.model, scores.cells()))
    }
}

impl super::Scores {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.values.iter().zip(&self.covered).map(|(&v, covered)| Cell::score(covered.then_some(v)))
    }
}
