//! A model under another name.

use ndarray::Array2;
use w3c3_core::{ListMode, Model, Result, Term};

/// A model under another name, so that a table can tell it from one of the same.
#[derive(Clone, Copy)]
pub struct Renamed<'a> {
    /// What tables call it.
    pub name: &'a str,
    /// What gives the scores.
    pub model: &'a dyn Model,
}

impl Model for Renamed<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn pairs(&self, pairs: &[(Term<'_>, Term<'_>)]) -> Result<Vec<f32>> {
        self.model.pairs(pairs)
    }

    fn matrix(&self, rows: &[Term<'_>], columns: &[Term<'_>]) -> Result<Array2<f32>> {
        self.model.matrix(rows, columns)
    }

    fn association(
        &self,
        cues: &[Term<'_>],
        responses: &[Term<'_>],
    ) -> Result<Option<Array2<f32>>> {
        self.model.association(cues, responses)
    }

    fn list_score(&self, list: &[Term<'_>], lure: Term<'_>, mode: ListMode) -> Result<f32> {
        self.model.list_score(list, lure, mode)
    }
}
