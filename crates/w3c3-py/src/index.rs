//! The `Index` class: what concerns all three parts.

use std::path::{Path, PathBuf};

use numpy::PyArray1;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use w3c3::Measure;

use crate::convert::{plain, write_whole};
use crate::error::OrRaise;
use crate::ratings::rated_rows;
use crate::relatedness::Relatedness;
use crate::report::Report;
use crate::scorer::Scorer;
use crate::study;
use crate::term::{Cell, Column};
use crate::threads::{released, released_if_long};
use crate::weights::{Combination, Fit};

/// An index file, mapped into memory. Opening takes the same time at any size.
///
/// `combination` is "calibrated", "mean" or fitted `Weights`; by default the index's own.
/// Threads may share an index. It pickles as its path and its combination.
#[pyclass(module = "w3c3", frozen)]
pub struct Index {
    pub inner: w3c3::Index,
    /// The file's absolute path; None for the demo, which has no file.
    #[pyo3(get)]
    path: Option<PathBuf>,
}

impl Index {
    pub fn wrap(inner: w3c3::Index, path: Option<&Path>) -> PyResult<Self> {
        Ok(Self { inner, path: path.map(std::path::absolute).transpose()? })
    }
}

#[pymethods]
impl Index {
    #[new]
    #[pyo3(signature = (path, combination = None))]
    fn new(path: PathBuf, combination: Option<Combination>) -> PyResult<Self> {
        let index = Self::wrap(w3c3::Index::open(&path).or_raise()?, Some(&path))?;
        match combination {
            Some(combination) => index.with_combination(combination),
            None => Ok(index),
        }
    }

    fn __getnewargs__(&self) -> PyResult<(&Path, Combination)> {
        let message = "the demo has no file to pickle; build an index of w3c3.ENCYCLOPEDIA";
        Ok((self.path.as_deref().ok_or_else(|| PyTypeError::new_err(message))?, self.combination()))
    }

    pub fn __repr__(&self) -> String {
        self.path.as_ref().map_or("w3c3.demo()".into(), |path| format!("w3c3.Index({path:?})"))
    }

    /// How the three parts make W3C3: "calibrated", "mean" or fitted `Weights`.
    #[getter]
    fn combination(&self) -> Combination {
        Combination(self.inner.combination().clone())
    }

    /// The same index with another combination. Weights fitted to another index are refused.
    fn with_combination(&self, combination: Combination) -> PyResult<Self> {
        let inner = self.inner.with_combination(combination.0).or_raise()?;
        Ok(Self { inner, path: self.path.clone() })
    }

    /// The word-word measure.
    #[getter]
    fn coals(this: Py<Self>) -> Scorer {
        Scorer { index: this, measure: Measure::Coals }
    }

    /// The word-concept measure.
    #[getter]
    fn esa(this: Py<Self>) -> Scorer {
        Scorer { index: this, measure: Measure::Esa }
    }

    /// The concept-concept measure.
    #[getter]
    fn wlm(this: Py<Self>) -> Scorer {
        Scorer { index: this, measure: Measure::Wlm }
    }

    /// The combination of the three.
    #[getter]
    fn w3c3(this: Py<Self>) -> Scorer {
        Scorer { index: this, measure: Measure::W3c3 }
    }

    /// How related two words, phrases, texts or articles are, by every measure.
    fn relatedness(&self, py: Python<'_>, a: Cell<'_>, b: Cell<'_>) -> PyResult<Relatedness> {
        let scores = released_if_long(py, &[a.0, b.0], || self.inner.relatedness(a.0, b.0))?;
        let w3c3::Relatedness { coals, esa, wlm, w3c3, .. } = scores;
        Ok(Relatedness { coals, esa, wlm, w3c3, note: scores.note(a.0.text(), b.0.text()) })
    }

    /// The relatedness of two columns, row by row: a dict of arrays under "coals", "esa", "wlm"
    /// and "w3c3", with NaN for missing. With `notes`, a list under "note" gives the reasons.
    #[pyo3(signature = (first, second, *, notes = false))]
    fn pairs<'py>(
        &self,
        py: Python<'py>,
        first: Column<'py>,
        second: Column<'py>,
        notes: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let pairs = first.pairs(&second)?;
        let scores = released(py, || self.inner.pairs(pairs.iter().copied()))?;
        let column = |measure: Measure| {
            let values = scores.iter().map(|score| score.get(measure).unwrap_or(f32::NAN));
            (measure.name(), PyArray1::from_iter(py, values))
        };
        let columns = Measure::ALL.map(column).into_py_dict(py)?;
        if notes {
            let notes = scores.iter().zip(&pairs).map(|(s, (a, b))| s.note(a.text(), b.text()));
            columns.set_item("note", notes.collect::<Vec<_>>())?;
        }
        Ok(columns)
    }

    /// Why two terms are related, with up to `k` items in each list: a dict of "relatedness",
    /// the "contexts" and "articles" that they share, and the "links" of their senses.
    #[pyo3(signature = (a, b, k = 10))]
    fn explain<'py>(
        &self,
        py: Python<'py>,
        a: Cell<'_>,
        b: Cell<'_>,
        k: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        plain(py, &released(py, || self.inner.explain(a.0, b.0, k))?)
    }

    /// The articles that a term names, as dicts of "title", "commonness" and "fit". The commonest
    /// comes first or, for `Term(text, near=context)`, the best suited.
    fn senses<'py>(&self, py: Python<'py>, term: Cell<'_>) -> PyResult<Bound<'py, PyAny>> {
        plain(py, &released(py, || self.inner.senses(term.0))?)
    }

    /// How often a word occurs in the corpus.
    fn count(&self, word: &str) -> u64 {
        self.inner.count(word)
    }

    /// Up to three words of the corpus within a typo or two of `word`, the likeliest first.
    fn spellings(&self, py: Python<'_>, word: &str) -> PyResult<Vec<String>> {
        released(py, || w3c3::Result::Ok(self.inner.spellings(word)))
    }

    /// A term's sparse ESA unit vector, as a dict of weights by article title; None if ESA does
    /// not know the term.
    fn concept_vector<'py>(
        &self,
        py: Python<'py>,
        term: Cell<'_>,
    ) -> PyResult<Option<Bound<'py, PyDict>>> {
        let vector = released(py, || self.inner.concept_vector(term.0))?;
        let titled = |(article, &weight): (usize, &f32)| (self.inner.article(article), weight);
        vector.map(|vector| vector.iter().map(titled).into_py_dict(py)).transpose()
    }

    /// Writes the sparse ESA vectors of the `limit` most frequent word families as JSON Lines, and
    /// returns how many there were.
    #[pyo3(signature = (path, limit = None))]
    fn export_concept_vectors(
        &self,
        py: Python<'_>,
        path: PathBuf,
        limit: Option<usize>,
    ) -> PyResult<usize> {
        let limit = limit.unwrap_or(usize::MAX);
        released(py, || write_whole(&path, |file| self.inner.export_concept_vectors(limit, file)))
    }

    /// Fits regression weights to people's ratings of pairs, on "raw" scores or on "ranks".
    #[pyo3(signature = (first, second, ratings, *, scale = "raw"))]
    fn fit<'py>(
        &self,
        py: Python<'py>,
        first: Column<'py>,
        second: Column<'py>,
        ratings: Column<'py>,
        scale: &str,
    ) -> PyResult<Fit> {
        Fit::of(py, &self.inner, rated_rows(&first, &second, &ratings)?, scale)
    }

    /// Correlates each measure with people's ratings of pairs. `vectors` names files in word2vec's
    /// text format to stand in the same tables.
    #[pyo3(signature = (first, second, ratings, *, vectors = None))]
    fn evaluate<'py>(
        &self,
        py: Python<'py>,
        first: Column<'py>,
        second: Column<'py>,
        ratings: Column<'py>,
        vectors: Option<Vec<PathBuf>>,
    ) -> PyResult<Report> {
        let rows = rated_rows(&first, &second, &ratings)?;
        study::evaluate(py, &self.inner, &rows, &vectors.unwrap_or_default())
    }

    /// Runs Study 1, 2, 3 or 4 of Olney, Dale & D'Mello (2012) on the published norms in the
    /// folder `norms`. `vectors` is as for `evaluate`; `seed` breaks ties in Study 3.
    #[pyo3(signature = (number, norms, *, vectors = None, seed = 0))]
    fn study(
        &self,
        py: Python<'_>,
        number: i64,
        norms: PathBuf,
        vectors: Option<Vec<PathBuf>>,
        seed: u64,
    ) -> PyResult<Report> {
        study::run(py, &self.inner, number, &norms, &vectors.unwrap_or_default(), seed)
    }

    /// What the index holds and where it came from, as a dict.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        plain(py, &self.inner.info())
    }

    /// Reads the whole file, and raises ValueError if any byte of it has changed.
    fn verify(&self, py: Python<'_>) -> PyResult<()> {
        released(py, || self.inner.verify())
    }
}
