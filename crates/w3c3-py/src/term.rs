//! Terms and columns of them, borrowed from Python's own strings.

use foldhash::HashMap;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::convert::value_error;

/// Tables start with room for this many distinct objects.
const USUAL_DISTINCT: usize = 28_000;

/// A term that says more than a string can.
///
/// `Term("bank", near="river")` is the sense that suits a context, which only WLM tells apart.
/// `Term("Jaguar Cars", article=True)` is the article with that title.
#[pyclass(module = "w3c3", frozen, get_all, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Term {
    /// The word, phrase, text or title.
    text: String,
    /// The text that guides the choice of sense.
    near: Option<String>,
    /// Whether the text is an article's title.
    article: bool,
}

#[pymethods]
impl Term {
    #[new]
    #[pyo3(signature = (text, near = None, article = false))]
    fn new(text: String, near: Option<String>, article: bool) -> Self {
        Self { text, near, article }
    }

    fn __getnewargs__(&self) -> (&str, Option<&str>, bool) {
        (&self.text, self.near.as_deref(), self.article)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Term{}", self.__getnewargs__().into_pyobject(py)?.repr()?))
    }
}

/// One argument or cell: a string, a [`Term`], or a missing value, which is the empty term.
pub struct Cell<'a>(pub w3c3::Term<'a>);

impl<'a, 'py> FromPyObject<'a, 'py> for Cell<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(cell: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        // Under the stable ABI, the exact test is inlined and the general one is a call.
        if cell.is_exact_instance_of::<PyString>() || cell.is_instance_of::<PyString>() {
            return Ok(Self(w3c3::Term::new(cell.extract()?)));
        }
        Self::other(cell)
    }
}

impl<'a> Cell<'a> {
    #[cold]
    fn other(cell: Borrowed<'a, '_, PyAny>) -> PyResult<Self> {
        if let Ok(term) = cell.cast::<Term>() {
            let Term { text, near, article } = term.get();
            let term = if *article { w3c3::Term::article(text) } else { w3c3::Term::new(text) };
            return Ok(Self(near.as_ref().map_or(term, |context| term.near(context))));
        }
        if is_missing(&cell)? {
            return Ok(Self(w3c3::Term::new("")));
        }
        let kind = cell.get_type().name()?;
        Err(PyTypeError::new_err(format!("a term must be a str, a Term or missing, not {kind}")))
    }
}

/// `None`, NaN or `pandas.NA`.
fn is_missing(cell: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(cell.is_none()
        || cell.extract().is_ok_and(f64::is_nan)
        || cell.get_type().name()? == "NAType")
}

/// Any iterable, copied to a tuple so that no other thread can free its cells while we read them.
pub struct Column<'py>(pub Bound<'py, PyTuple>);

impl<'py> FromPyObject<'_, 'py> for Column<'py> {
    type Error = PyErr;

    fn extract(column: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let py = column.py();
        if column.is_instance_of::<PyString>() || column.is_instance_of::<PyBytes>() {
            return Err(PyTypeError::new_err(
                "expected a column, not one string; put it in a list",
            ));
        }
        let cells = match column.getattr_opt(intern!(py, "ndim"))? {
            // Iterating over a DataFrame would give its column names.
            Some(dimensions) if dimensions.ne(1)? => {
                return Err(PyTypeError::new_err(format!(
                    "expected one column, not an array of {dimensions} dimensions"
                )));
            }
            // NumPy and pandas convert at once far faster than they iterate.
            Some(_) => column.call_method0(intern!(py, "tolist"))?,
            None => column.to_owned(),
        };
        Ok(Self(py.get_type::<PyTuple>().call1((cells,))?.cast_into()?))
    }
}

impl<'py> Column<'py> {
    pub fn terms(&self) -> PyResult<Vec<w3c3::Term<'_>>> {
        self.0.iter_borrowed().map(|cell| Ok(Cell::extract(cell)?.0)).collect()
    }

    /// NaN where a cell is missing.
    pub fn numbers(&self) -> PyResult<Vec<f64>> {
        let number = |cell| if is_missing(&cell)? { Ok(f64::NAN) } else { cell.extract() };
        self.0.iter().map(number).collect()
    }

    /// Row by row with another column.
    pub fn pairs<'a>(&'a self, other: &'a Self) -> PyResult<Vec<(w3c3::Term<'a>, w3c3::Term<'a>)>> {
        self.check_length(other)?;
        let mut pairs = Vec::with_capacity(self.0.len());
        for (a, b) in self.0.iter_borrowed().zip(other.0.iter_borrowed()) {
            pairs.push((Cell::extract(a)?.0, Cell::extract(b)?.0));
        }
        Ok(pairs)
    }

    /// Row by row with another column, as places in a list of terms. Columns mostly repeat the
    /// same objects, and each of those is read once.
    pub fn numbered_pairs<'a>(
        &'a self,
        other: &'a Self,
    ) -> PyResult<(Vec<w3c3::Term<'a>>, Vec<[u32; 2]>)> {
        self.check_length(other)?;
        let usual = self.0.len().min(USUAL_DISTINCT);
        let mut places = HashMap::with_capacity_and_hasher(usual, Default::default());
        let mut cells = Vec::with_capacity(usual);
        let mut number = |cell: Borrowed<'a, 'py, PyAny>| match places.get(&cell.as_ptr()) {
            Some(&place) => place,
            None => {
                places.insert(cell.as_ptr(), cells.len() as u32);
                cells.push(cell);
                cells.len() as u32 - 1
            }
        };
        let rows = self.0.iter_borrowed().zip(other.0.iter_borrowed());
        let pairs = rows.map(|(a, b)| [number(a), number(b)]).collect();
        let mut terms = Vec::with_capacity(cells.len());
        for cell in cells {
            terms.push(Cell::extract(cell)?.0);
        }
        Ok((terms, pairs))
    }

    pub fn check_length(&self, other: &Self) -> PyResult<()> {
        match (self.0.len(), other.0.len()) {
            (a, b) if a == b => Ok(()),
            (a, b) => Err(value_error(format!("the columns differ in length: {a} and {b}"))),
        }
    }
}

/// A column, or one term that stands for a column of one.
pub struct OneOrMany<'py>(pub Column<'py>);

impl<'py> FromPyObject<'_, 'py> for OneOrMany<'py> {
    type Error = PyErr;

    fn extract(terms: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if terms.is_instance_of::<PyString>() || terms.is_instance_of::<Term>() {
            return Ok(Self(Column(PyTuple::new(terms.py(), [terms])?)));
        }
        Column::extract(terms).map(Self)
    }
}
