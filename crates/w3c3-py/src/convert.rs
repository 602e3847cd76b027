//! Small conversions that several classes share.

use std::fs::File;
use std::path::Path;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde::Serialize;
use w3c3::errors::FileError;
use w3c3_store::Format;

/// A value as dicts, lists, strings and numbers, with the field names that it has in JSON.
pub fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let json = serde_json::to_string(value).map_err(value_error)?;
    LOADS.import(py, "json", "loads")?.call1((json,))
}

/// The choice that has this name.
pub fn choose<T: Clone>(what: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|choice| choice.0 == name);
    found.map(|choice| choice.1.clone()).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        value_error(format!("the {what} {name:?} is not one of {}", names.join(", ")))
    })
}

pub fn value_error(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Writes a file beside `path` and renames it, so that a failure spares what was there.
pub fn write_whole<T>(
    path: &Path,
    write: impl FnOnce(&File) -> w3c3::Result<T>,
) -> w3c3::Result<T> {
    if Format::INDEX.matches(path) || Format::CORPUS.matches(path) {
        return Err(w3c3::Error::WouldReplace { path: path.into(), expected: "export" });
    }
    let folder = path.parent().unwrap_or(path);
    // `File::create_new` gives the usual permissions, where `tempfile`'s own are private.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let draft = draft.map_err(FileError::io(path))?;
    let written = write(draft.as_file())?;
    draft.persist(path).map_err(|failure| FileError::io(path)(failure.error))?;
    Ok(written)
}

/// Issues a `UserWarning`, which the caller's filters may turn into an exception.
pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message,)).map(drop)
}
