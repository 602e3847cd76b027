//! The Python module of w3c3: argument handling over the facade, and nothing else.
//!
//! Doc comments on Python's classes and functions are their docstrings. Their types are in
//! `python/w3c3/_w3c3.pyi`.

mod build;
mod convert;
mod error;
mod index;
mod progress;
mod ratings;
mod relatedness;
mod report;
mod scorer;
mod study;
mod term;
mod threads;
mod weights;

#[pyo3::pymodule]
mod _w3c3 {
    #[pymodule_export]
    use crate::{
        build::{build, demo, extract, ingest},
        error::AbsentError,
        index::Index,
        ratings::read_ratings,
        relatedness::Relatedness,
        report::Report,
        scorer::Scorer,
        term::Term,
        weights::{Fit, Weights},
    };

    #[pymodule_export]
    const ENCYCLOPEDIA: &str = w3c3::demo::ENCYCLOPEDIA;

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
