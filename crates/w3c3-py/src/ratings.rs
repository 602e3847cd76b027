//! Rated pairs, from columns or from a file.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use w3c3::Term;
use w3c3::eval::norms::RatedPairs;
use w3c3::eval::table::{self, Options};

use crate::convert::{value_error, warn};
use crate::term::Column;
use crate::threads::released;

pub type RatedRow<'a> = (Term<'a>, Term<'a>, f64);

/// The rows that have two terms and a rating, as from a file.
pub fn rated_rows<'a, 'py>(
    first: &'a Column<'py>,
    second: &'a Column<'py>,
    ratings: &Column<'py>,
) -> PyResult<Vec<RatedRow<'a>>> {
    first.check_length(ratings)?;
    let rows = first.pairs(second)?.into_iter().zip(ratings.numbers()?);
    let is_complete = |(a, b, rating): &RatedRow<'_>| {
        !(a.text().is_empty() || b.text().is_empty() || rating.is_nan())
    };
    let rows: Vec<_> = rows.map(|((a, b), rating)| (a, b, rating)).filter(is_complete).collect();
    if rows.iter().any(|row| row.2.is_infinite()) {
        return Err(value_error("a rating is infinite; correct it, or make it NaN"));
    }
    warn_of_incomplete(first.0.py(), first.0.len() - rows.len())?;
    Ok(rows)
}

/// A file's column, by its name or by its position from 1.
#[derive(FromPyObject)]
pub enum Place {
    Number(usize),
    Name(String),
}

impl From<Place> for table::Column {
    fn from(place: Place) -> Self {
        match place {
            Place::Number(number) => Self::Number(number),
            Place::Name(name) => Self::Name(name),
        }
    }
}

type Columns<'py> = (Vec<String>, Vec<String>, Bound<'py, PyArray1<f64>>);

/// Reads a file of rated pairs into (first terms, second terms, ratings), for `Index.fit` and
/// `Index.evaluate`.
///
/// The encoding and the layout are worked out from the file, and the options settle what is
/// ambiguous. Columns go by name, or by position from 1, and `skip` leaves out first lines.
#[pyfunction]
#[pyo3(signature = (
    path, *, columns = None, rating = None, delimiter = None, header = None, skip = None,
))]
pub fn read_ratings<'py>(
    py: Python<'py>,
    path: PathBuf,
    columns: Option<Vec<Place>>,
    rating: Option<Place>,
    delimiter: Option<&str>,
    header: Option<bool>,
    skip: Option<u64>,
) -> PyResult<Columns<'py>> {
    let options = Options {
        delimiter: delimiter.map(str::parse).transpose().map_err(value_error)?,
        columns: columns.into_iter().flatten().map(Into::into).collect(),
        rating: rating.map(Into::into),
        header,
        skip,
    };
    let read = released(py, || RatedPairs::open(path, &options))?;
    warn_of_incomplete(py, read.incomplete.len())?;
    let ratings = read.ratings().into_pyarray(py);
    let (first, second) = read.pairs.into_iter().map(|pair| <(_, _)>::from(pair.terms)).unzip();
    Ok((first, second, ratings))
}

fn warn_of_incomplete(py: Python<'_>, rows: usize) -> PyResult<()> {
    match rows {
        0 => Ok(()),
        _ => warn(py, &format!("left out {rows} row(s) without a term or a rating")),
    }
}
