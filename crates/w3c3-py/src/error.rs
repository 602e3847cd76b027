//! The facade's errors as ordinary Python exceptions.

use std::io;

use pyo3::exceptions::{PyLookupError, PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;
use w3c3::errors::{FileError, InputError, ModelError, WeightsError, WeightsFileError};
use w3c3::{Error, eval};

use crate::convert::plain;

pyo3::create_exception!(
    w3c3,
    AbsentError,
    PyLookupError,
    "A query cannot start from a term that the measure does not know.\n\n\
     It has the attributes `term`, `reason` and `suggestions`."
);

/// Turns a library's error into the exception that suits it.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for w3c3::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}

impl<T> OrRaise<T> for eval::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            eval::Error::Model(error) => exception(error),
            eval::Error::File { problem: eval::Problem::Io(ref cause), .. } => {
                os_error(cause.kind(), error.to_string())
            }
            eval::Error::MissingNorms { .. } => {
                os_error(io::ErrorKind::NotFound, error.to_string())
            }
            error => PyValueError::new_err(with_keywords(error.to_string())),
        })
    }
}

/// A table's errors name the command's flags, which here are keywords of `read_ratings`.
fn with_keywords(message: String) -> String {
    const KEYWORDS: [(&str, &str); 6] = [
        ("--header", "header=True"),
        ("--no-header", "header=False"),
        ("--skip ", "skip="),
        ("--columns", "`columns`"),
        ("--rating", "`rating`"),
        ("--delimiter", "`delimiter`"),
    ];
    KEYWORDS.iter().fold(message, |message, (flag, keyword)| message.replace(flag, keyword))
}

#[cold]
pub fn exception(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let message = error.to_string();
    match error {
        Error::File(FileError::Io { cause, .. })
        | Error::Input(InputError::Read { cause, .. })
        | Error::Weights(WeightsError::File { cause: WeightsFileError::Io(cause), .. })
        | Error::Write(cause) => os_error(cause.kind(), message),
        Error::WouldReplace { .. } => os_error(io::ErrorKind::AlreadyExists, message),
        Error::File(FileError::Busy { .. }) | Error::Disk { .. } | Error::Threads(_) => {
            PyOSError::new_err(message)
        }
        Error::Model(ModelError::Memory { .. } | ModelError::MatrixTooLarge { .. }) => {
            PyMemoryError::new_err(message)
        }
        Error::Absent { term, reason, suggestions } => Python::attach(|py| {
            let error = AbsentError::new_err(message);
            let describe = || {
                error.value(py).setattr("term", term)?;
                error.value(py).setattr("reason", plain(py, &reason)?)?;
                error.value(py).setattr("suggestions", suggestions)
            };
            describe().err().unwrap_or(error)
        }),
        _ => PyValueError::new_err(message),
    }
}

/// PyO3 chooses the subclass of `OSError` by the kind.
fn os_error(kind: io::ErrorKind, message: String) -> PyErr {
    io::Error::new(kind, message).into()
}
