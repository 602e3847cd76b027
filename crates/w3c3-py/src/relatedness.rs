//! One pair's scores.

use pyo3::prelude::*;

/// How related two terms are: by each part, and combined. Each score lies within [-1, 1].
///
/// Missing is not zero: a part that cannot score the pair is None, and `note` says why.
#[pyclass(module = "w3c3", frozen, get_all, eq)]
#[derive(PartialEq)]
pub struct Relatedness {
    /// By the words around them.
    pub coals: Option<f32>,
    /// By the articles that use them.
    pub esa: Option<f32>,
    /// By the links of the articles that they name.
    pub wlm: Option<f32>,
    /// The combination; None only if every part is.
    pub w3c3: Option<f32>,
    /// Why any part is None; empty if none is.
    pub note: String,
}

type Score = Option<f32>;

#[pymethods]
impl Relatedness {
    #[new]
    fn new(coals: Score, esa: Score, wlm: Score, w3c3: Score, note: String) -> Self {
        Self { coals, esa, wlm, w3c3, note }
    }

    fn __getnewargs__(&self) -> (Score, Score, Score, Score, &str) {
        (self.coals, self.esa, self.wlm, self.w3c3, &self.note)
    }

    fn __repr__(&self) -> String {
        let show = |score: Score| score.map_or("None".into(), |score| format!("{score:.3}"));
        let [coals, esa, wlm, w3c3] = [self.coals, self.esa, self.wlm, self.w3c3].map(show);
        let note = self.note.replace('\'', "\\'");
        format!("Relatedness(coals={coals}, esa={esa}, wlm={wlm}, w3c3={w3c3}, note='{note}')")
    }
}
