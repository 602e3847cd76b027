//! The `Scorer` class: one measure of an index.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::prelude::*;
use w3c3::ndarray::{Array2, ArrayView2};
use w3c3::{Hit, ListMode, Measure, Search};

use crate::convert::{choose, write_whole};
use crate::error::OrRaise;
use crate::index::Index;
use crate::term::{Cell, Column, OneOrMany};
use crate::threads::{released, released_if_long};

type Vector<'py> = Bound<'py, PyArray1<f32>>;
type Matrix<'py> = Bound<'py, PyArray2<f32>>;
type Hits = Vec<(String, f32)>;

const LIST_MODES: [(&str, ListMode); 4] = [
    ("gist", ListMode::Gist),
    ("gist_in_links", ListMode::GistInLinks),
    ("gist_out_links", ListMode::GistOutLinks),
    ("activation", ListMode::Activation),
];

/// One measure of an index: "coals", "esa", "wlm" or "w3c3". `index.coals` is short for
/// `Scorer(index, "coals")`. It computes no more than that measure needs.
#[pyclass(module = "w3c3", frozen)]
pub struct Scorer {
    /// The index that it reads.
    #[pyo3(get)]
    pub index: Py<Index>,
    pub measure: Measure,
}

impl Scorer {
    #[inline]
    fn inner(&self) -> w3c3::Scorer<'_> {
        self.index.get().inner.scorer(self.measure)
    }
}

#[pymethods]
impl Scorer {
    #[new]
    fn new(index: Py<Index>, measure: &str) -> PyResult<Self> {
        Ok(Self { index, measure: measure.parse::<Measure>().or_raise()? })
    }

    fn __getnewargs__(&self) -> (&Py<Index>, &str) {
        (&self.index, self.measure.name())
    }

    fn __repr__(&self) -> String {
        format!("{}.{}", self.index.get().__repr__(), self.measure)
    }

    /// The measure's name.
    #[getter]
    fn measure(&self) -> &str {
        self.measure.name()
    }

    /// The relatedness of two terms; None unless the measure knows both.
    fn score(&self, py: Python<'_>, a: Cell<'_>, b: Cell<'_>) -> PyResult<Option<f32>> {
        released_if_long(py, &[a.0, b.0], || self.inner().score(a.0, b.0))
    }

    /// The relatedness of two columns, row by row, with NaN for missing.
    fn pairs<'py>(&self, first: Column<'py>, second: Column<'py>) -> PyResult<Vector<'py>> {
        let (py, (terms, pairs)) = (first.0.py(), first.numbered_pairs(&second)?);
        Ok(released(py, || self.inner().pairs_among(terms, pairs))?.into_pyarray(py))
    }

    /// The relatedness of one term to each of many, with NaN for missing.
    fn against<'py>(&self, term: Cell<'_>, others: Column<'py>) -> PyResult<Vector<'py>> {
        let (py, others) = (others.0.py(), others.terms()?);
        Ok(released(py, || self.inner().against(term.0, others))?.into_pyarray(py))
    }

    /// The relatedness of every row term to every column term, with NaN for missing. The columns
    /// are the rows unless given.
    #[pyo3(signature = (rows, columns = None))]
    fn matrix<'py>(
        &self,
        rows: Column<'py>,
        columns: Option<Column<'py>>,
    ) -> PyResult<Matrix<'py>> {
        let py = rows.0.py();
        let (rows, columns) = (rows.terms()?, columns.as_ref().unwrap_or(&rows).terms()?);
        Ok(released(py, || self.inner().matrix(rows, columns))?.into_pyarray(py))
    }

    /// The `k` words most related to a term, as (word, score), without the term's inflections.
    ///
    /// They come from the vocabulary or from `among`, and occur between `min_count` and
    /// `max_count` times in the corpus. Raises AbsentError if the measure does not know the term.
    #[pyo3(signature = (term, k = 10, *, among = None, min_count = None, max_count = None))]
    fn neighbors(
        &self,
        py: Python<'_>,
        term: Cell<'_>,
        k: usize,
        among: Option<Column<'_>>,
        min_count: Option<u64>,
        max_count: Option<u64>,
    ) -> PyResult<Hits> {
        let search = search(k, among, min_count, max_count)?;
        released(py, || self.inner().neighbors(term.0, &search)).map(hits)
    }

    /// The likeliest responses to one cue or several; to a DRM list, its lure. The options are
    /// those of `neighbors`.
    #[pyo3(signature = (cues, k = 10, *, among = None, min_count = None, max_count = None))]
    fn associate(
        &self,
        cues: OneOrMany<'_>,
        k: usize,
        among: Option<Column<'_>>,
        min_count: Option<u64>,
        max_count: Option<u64>,
    ) -> PyResult<Hits> {
        let OneOrMany(cues) = cues;
        let (terms, search) = (cues.terms()?, search(k, among, min_count, max_count)?);
        released(cues.0.py(), || self.inner().associate(terms, &search)).map(hits)
    }

    /// How likely each cue (a row) is to call up each response (a column), with NaN for missing.
    fn association<'py>(&self, cues: Column<'py>, responses: Column<'py>) -> PyResult<Matrix<'py>> {
        let (py, cues, responses) = (cues.0.py(), cues.terms()?, responses.terms()?);
        Ok(released(py, || self.inner().association(cues, responses))?.into_pyarray(py))
    }

    /// The score of a DRM word list against its lure, or None. The mode is "gist", "activation",
    /// or for one half of WLM "gist_in_links" or "gist_out_links".
    #[pyo3(signature = (words, lure, mode = "gist"))]
    fn list_score(&self, words: Column<'_>, lure: Cell<'_>, mode: &str) -> PyResult<Option<f32>> {
        let (terms, mode) = (words.terms()?, choose("mode", mode, &LIST_MODES)?);
        released(words.0.py(), || self.inner().list_score(terms, lure.0, mode))
    }

    /// A DRM list for a lure: the words likeliest to call it up. The options are those of
    /// `neighbors`.
    #[pyo3(signature = (lure, k = 15, *, among = None, min_count = None, max_count = None))]
    fn list_for(
        &self,
        py: Python<'_>,
        lure: Cell<'_>,
        k: usize,
        among: Option<Column<'_>>,
        min_count: Option<u64>,
        max_count: Option<u64>,
    ) -> PyResult<Hits> {
        let search = search(k, among, min_count, max_count)?;
        released(py, || self.inner().list_for(lure.0, &search)).map(hits)
    }

    /// For each score, the percentage of random word pairs that score lower; NaN for missing.
    fn percentiles<'py>(&self, scores: Column<'py>) -> PyResult<Vector<'py>> {
        let (py, percentiles) = (scores.0.py(), self.inner().percentiles());
        let percentile = |score| percentiles.of(score as f32).unwrap_or(f32::NAN);
        Ok(PyArray1::from_iter(py, scores.numbers()?.into_iter().map(percentile)))
    }

    /// A term's dense unit vector, or None. Raises ValueError for a measure that has no vectors.
    fn vector<'py>(&self, py: Python<'py>, term: Cell<'_>) -> PyResult<Option<Vector<'py>>> {
        let vector = released_if_long(py, &[term.0], || self.inner().vector(term.0))?;
        Ok(vector.map(|vector| vector.into_pyarray(py)))
    }

    /// The word that names each row, and a copy of all dense unit vectors.
    fn vectors<'py>(&self, py: Python<'py>) -> PyResult<(Vec<&str>, Matrix<'py>)> {
        let copy = || self.inner().vectors().map(|(words, rows)| (words, unit_rows(rows)));
        let (words, rows) = released(py, copy)?;
        Ok((words, rows.into_pyarray(py)))
    }

    /// Writes the dense vectors of the `limit` most frequent words in word2vec's text format, and
    /// returns how many there were.
    #[pyo3(signature = (path, limit = None))]
    fn export_vectors(
        &self,
        py: Python<'_>,
        path: PathBuf,
        limit: Option<usize>,
    ) -> PyResult<usize> {
        let limit = limit.unwrap_or(usize::MAX);
        released(py, || write_whole(&path, |file| self.inner().export_vectors(limit, file)))
    }
}

fn search(
    k: usize,
    among: Option<Column<'_>>,
    min_count: Option<u64>,
    max_count: Option<u64>,
) -> PyResult<Search> {
    let mut search = Search::top(k).max_count(max_count.unwrap_or(u64::MAX));
    if let Some(count) = min_count {
        search = search.min_count(count);
    }
    if let Some(candidates) = among {
        search = search.among(candidates.terms()?.iter().map(w3c3::Term::text));
    }
    Ok(search)
}

/// NumPy's products of the stored 8-bit rows would overflow in silence.
fn unit_rows(stored: ArrayView2<'_, i8>) -> Array2<f32> {
    let mut rows = stored.mapv(f32::from);
    for mut row in rows.rows_mut() {
        // A row of whole numbers is at least 1 long, unless it is all zeros.
        row /= row.dot(&row).sqrt().max(1.0);
    }
    rows
}

fn hits(hits: Vec<Hit>) -> Hits {
    hits.into_iter().map(|hit| (hit.word, hit.score)).collect()
}
