//! The functions that read dumps: `build`, `ingest`, `extract` and `demo`.

use std::path::{Path, PathBuf};

use pyo3::exceptions::PyFileExistsError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::Value;
use w3c3::{Builder, Params, Preset};

use crate::convert::{plain, value_error, write_whole};
use crate::error::OrRaise;
use crate::index::Index;
use crate::progress::watched;
use crate::threads::released;

#[derive(FromPyObject)]
pub enum Inputs {
    #[pyo3(annotation = "path")]
    One(PathBuf),
    #[pyo3(annotation = "list of paths")]
    Many(Vec<PathBuf>),
}

impl Inputs {
    fn paths(&self) -> &[PathBuf] {
        match self {
            Self::One(path) => std::slice::from_ref(path),
            Self::Many(paths) => paths,
        }
    }

    /// Whether `path` exists, as an input or in an input folder.
    fn contain(&self, path: &Path) -> bool {
        let mut inputs = self.paths().iter().filter_map(|input| input.canonicalize().ok());
        path.canonicalize().is_ok_and(|path| inputs.any(|input| path.starts_with(input)))
    }
}

/// Builds an index at `output` from dumps, JSON Lines, a folder of them or a corpus, and opens it.
///
/// `preset` is "default" or "paper", and `params` changes some of its parameters, as in
/// `{"coals": {"dimensions": 300}}`. `memory` is in bytes. `progress(stage, done, total)` is called
/// on this thread; `total` is None if unknown. Ctrl-C spares an index already at `output`, and the
/// same call then resumes the build.
#[pyfunction]
#[pyo3(signature = (
    inputs, output, *, preset = "default", params = None,
    language = None, threads = None, memory = None, progress = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn build(
    py: Python<'_>,
    inputs: Inputs,
    output: PathBuf,
    preset: &str,
    params: Option<&Bound<'_, PyDict>>,
    language: Option<String>,
    threads: Option<usize>,
    memory: Option<usize>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Index> {
    let preset = preset.parse::<Preset>().or_raise()?.params();
    let params = params.map_or(Ok(preset.clone()), |changes| changed(&preset, changes))?;
    let builder = configure(Builder::with_params(params), inputs, language, threads, memory);
    Index::wrap(watched(py, builder, progress, |builder| builder.build(&output))?, Some(&output))
}

/// Reads the inputs once into a corpus file, which `build` then takes with any parameters, and
/// returns its sizes as a dict. The options are those of `build`.
#[pyfunction]
#[pyo3(signature = (
    inputs, output, *, language = None, threads = None, memory = None, progress = None,
))]
pub fn ingest<'py>(
    py: Python<'py>,
    inputs: Inputs,
    output: PathBuf,
    language: Option<String>,
    threads: Option<usize>,
    memory: Option<usize>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let builder = configure(Builder::new(Preset::Default), inputs, language, threads, memory);
    plain(py, &watched(py, builder, progress, |builder| builder.ingest(output))?)
}

/// Writes the inputs' articles as JSON Lines of "title", "text" and "links". The options are those
/// of `build`.
#[pyfunction]
#[pyo3(signature = (inputs, output, *, language = None, threads = None, progress = None))]
pub fn extract(
    py: Python<'_>,
    inputs: Inputs,
    output: PathBuf,
    language: Option<String>,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
) -> PyResult<()> {
    if inputs.contain(&output) {
        let message = format!("{}: this is an input; choose another output", output.display());
        return Err(PyFileExistsError::new_err(message));
    }
    let builder = configure(Builder::new(Preset::Default), inputs, language, threads, None);
    watched(py, builder, progress, |builder| write_whole(&output, |file| builder.extract(file)))
}

/// A toy index of the embedded `ENCYCLOPEDIA`, which is model-written. It leaves no file behind.
#[pyfunction]
pub fn demo(py: Python<'_>) -> PyResult<Index> {
    Index::wrap(released(py, w3c3::demo::index)?, None)
}

fn configure(
    builder: Builder,
    inputs: Inputs,
    language: Option<String>,
    threads: Option<usize>,
    memory: Option<usize>,
) -> Builder {
    let builder = language.into_iter().fold(builder.inputs(inputs.paths()), Builder::language);
    // A pool of its own, which rayon sizes if given 0, works after a fork and holds up no query.
    memory.into_iter().fold(builder, Builder::memory).threads(threads.unwrap_or(0))
}

fn changed(params: &Params, changes: &Bound<'_, PyDict>) -> PyResult<Params> {
    let json = changes.py().import("json")?.call_method1("dumps", (changes,))?;
    let mut params = serde_json::json!(params);
    merge(&mut params, serde_json::from_str(json.extract()?).map_err(value_error)?)?;
    serde_json::from_value(params).map_err(|error| value_error(format!("in params: {error}")))
}

fn merge(value: &mut Value, change: Value) -> PyResult<()> {
    match (value, change) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (name, change) in changes {
                let Some(field) = fields.get_mut(&name) else {
                    let names: Vec<&String> = fields.keys().collect();
                    return Err(value_error(format!(
                        "{name:?} is not one of the params {names:?}"
                    )));
                };
                merge(field, change)?;
            }
        }
        (value, change) => *value = change,
    }
    Ok(())
}
