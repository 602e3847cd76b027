//! The results of an evaluation or a study.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Serialize;
use w3c3::eval::report::{self, Cell, Section, Table};

use crate::convert::plain;

/// The results of `Index.evaluate` or `Index.study`. It prints as tables.
#[pyclass(module = "w3c3", frozen)]
pub struct Report {
    text: String,
    /// One page with tables and plots, which needs no other file.
    #[pyo3(get)]
    html: String,
    /// Each table by its title, as a dict of columns that `pandas.DataFrame` takes.
    #[pyo3(get)]
    tables: Py<PyDict>,
    /// Every item with its human value and each model's score, as a dict of columns.
    #[pyo3(get)]
    items: Py<PyDict>,
    /// Every statistic, as nested dicts.
    #[pyo3(get)]
    results: Py<PyAny>,
}

impl Report {
    pub fn new(
        py: Python<'_>,
        index: &w3c3::Index,
        section: Section<'_>,
        items: &Table,
        results: &impl Serialize,
    ) -> PyResult<Self> {
        let tables = PyDict::new(py);
        for table in &section.tables {
            tables.set_item(&table.title, columns(py, table)?)?;
        }
        let mut report = report::Report::new(section.title.clone(), vec![section]);
        report.provenance = index.provenance();
        let (text, html) = py.detach(|| (report.to_string(), report.html()));
        let (items, results) = (columns(py, items)?.unbind(), plain(py, results)?.unbind());
        Ok(Self { text, html, tables: tables.unbind(), items, results })
    }
}

#[pymethods]
impl Report {
    fn __repr__(&self) -> &str {
        &self.text
    }
}

fn columns<'py>(py: Python<'py>, table: &Table) -> PyResult<Bound<'py, PyDict>> {
    let value = |cell: Option<&Cell>| match cell {
        None | Some(Cell::Empty) => Ok(py.None()),
        Some(Cell::Text(text)) => text.into_py_any(py),
        Some(Cell::Count(count)) => count.into_py_any(py),
        Some(Cell::Number(number, _) | Cell::P(number)) => number.into_py_any(py),
    };
    let columns = PyDict::new(py);
    for (at, name) in table.columns.iter().enumerate() {
        let values = table.rows.iter().map(|row| value(row.get(at)));
        columns.set_item(name, values.collect::<PyResult<Vec<_>>>()?)?;
    }
    Ok(columns)
}
