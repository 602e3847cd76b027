//! Evaluations and the four studies.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use w3c3::eval::norms::{Folder, RatedPair, RatedPairs};
use w3c3::eval::study::{Options, Study};
use w3c3::eval::{self, Vectors};
use w3c3::{Index, Measure, Model};

use crate::convert::value_error;
use crate::error::OrRaise;
use crate::ratings::RatedRow;
use crate::report::Report;
use crate::threads::released;

pub fn evaluate(
    py: Python<'_>,
    index: &Index,
    rows: &[RatedRow<'_>],
    vectors: &[PathBuf],
) -> PyResult<Report> {
    if rows.iter().flat_map(|row| [row.0, row.1]).any(|term| term != term.text().into()) {
        return Err(value_error("evaluate takes strings, not a Term's context or article"));
    }
    let pairs = rows.iter().map(|(a, b, rating)| RatedPair::new(a.text(), b.text(), *rating));
    let pairs = RatedPairs::new("Rated pairs", pairs.collect());
    let evaluation = released(py, || {
        let (scorers, vectors) = (Measure::ALL.map(|m| index.scorer(m)), open(vectors)?);
        eval::evaluate(&pairs, &[as_models(&scorers), as_models(&vectors)].concat())
    })?;
    let items = evaluation.items.table(&evaluation.name);
    Report::new(py, index, evaluation.section(), &items, &evaluation)
}

pub fn run(
    py: Python<'_>,
    index: &Index,
    number: i64,
    norms: &Path,
    vectors: &[PathBuf],
    seed: u64,
) -> PyResult<Report> {
    let study = number.to_string().parse::<Study>().or_raise()?;
    let findings = released(py, || {
        let (norms, vectors) = (Folder::open(norms)?, open(vectors)?);
        let (others, options) = (as_models(&vectors), Options::seeded(seed));
        index.with_models(&others, |models| study.run(&norms, models, &options))
    })?;
    Report::new(py, index, findings.section(), &findings.items(), &findings)
}

fn open(vectors: &[PathBuf]) -> eval::Result<Vec<Vectors>> {
    vectors.iter().map(Vectors::open).collect()
}

fn as_models(models: &[impl Model]) -> Vec<&dyn Model> {
    models.iter().map(|model| model as &dyn Model).collect()
}
