//! Fitted weights, and the other ways to combine the parts.

use std::path::PathBuf;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use w3c3::Scale;

use crate::convert::{choose, plain, value_error};
use crate::error::exception;
use crate::ratings::RatedRow;
use crate::threads::released;

/// Weights for the three parts, fitted to one index by `Index.fit`.
///
/// `Weights(content)` reads the content of a weights file, and `Weights.load` the file.
#[pyclass(module = "w3c3", frozen, eq)]
#[derive(PartialEq)]
pub struct Weights(w3c3::Weights);

#[pymethods]
impl Weights {
    #[new]
    fn new(content: &[u8]) -> PyResult<Self> {
        w3c3::Weights::from_bytes(content).map(Self).map_err(value_error)
    }

    fn __getnewargs__(&self) -> (Vec<u8>,) {
        (self.0.to_bytes(),)
    }

    fn __repr__(&self) -> String {
        format!("<w3c3.Weights for {}>", self.0.index())
    }

    /// Reads a file that `save` or the command `w3c3 fit` wrote.
    #[staticmethod]
    fn load(path: PathBuf) -> PyResult<Self> {
        w3c3::Weights::load(path).map(Self).map_err(exception)
    }

    /// Writes the weights as JSON.
    fn save(&self, path: PathBuf) -> PyResult<()> {
        self.0.save(path).map_err(exception)
    }
}

/// What `Index.fit` found.
#[pyclass(module = "w3c3", frozen, get_all)]
pub struct Fit {
    /// The weights, for `Index.with_combination` or to save.
    weights: Py<Weights>,
    /// The regression: a dict of "intercept", "coefficients", "r", "rows" and "scale".
    regression: Py<PyAny>,
    /// How many of the pairs at least one part could score.
    covered: usize,
    /// The "pearson" and "spearman" correlations with the ratings that it was fitted to.
    in_sample: Py<PyAny>,
    /// The same for pairs held out in cross-validation, which is what to expect of new ones.
    held_out: Py<PyAny>,
}

impl Fit {
    pub fn of(
        py: Python<'_>,
        index: &w3c3::Index,
        rows: Vec<RatedRow<'_>>,
        scale: &str,
    ) -> PyResult<Self> {
        let scale = choose("scale", scale, &[("raw", Scale::Raw), ("ranks", Scale::Ranks)])?;
        let fit = released(py, || index.fit(rows, scale))?;
        Ok(Self {
            weights: Py::new(py, Weights(fit.weights))?,
            regression: plain(py, &fit.regression)?.unbind(),
            covered: fit.covered,
            in_sample: plain(py, &fit.in_sample)?.unbind(),
            held_out: plain(py, &fit.cross_validation.held_out)?.unbind(),
        })
    }
}

/// In Python, a name or [`Weights`].
pub struct Combination(pub w3c3::Combination);

impl FromPyObject<'_, '_> for Combination {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        use w3c3::Combination::{Calibrated, Mean};
        if let Ok(name) = given.extract() {
            return choose("combination", name, &[("calibrated", Calibrated), ("mean", Mean)])
                .map(Self);
        }
        Ok(Self(given.cast::<Weights>()?.get().0.clone().into()))
    }
}

impl<'py> IntoPyObject<'py> for Combination {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0 {
            w3c3::Combination::Calibrated => "calibrated".into_bound_py_any(py),
            w3c3::Combination::Mean => "mean".into_bound_py_any(py),
            w3c3::Combination::Weighted(weights) => Weights(*weights).into_bound_py_any(py),
            other => Err(value_error(format!("Python has no name for {other:?}"))),
        }
    }
}
