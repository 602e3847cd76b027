//! Free association: from a cue to the responses that it calls up.

use ndarray::Array2;
use w3c3_core::{Model, Part, Term};

use crate::scorer::{terms, with_part};
use crate::{Hit, Result, Scorer, Search};

impl Scorer<'_> {
    /// The likeliest responses to one or several cues, leaving out the cues' own inflections.
    ///
    /// Cues that the measure does not know are passed over; if it knows none, this fails with
    /// [`Error::Absent`](crate::Error::Absent). With a DRM list as cues, it predicts the lure.
    pub fn associate<'a>(
        &self,
        cues: impl IntoIterator<Item = impl Into<Term<'a>>>,
        search: &Search,
    ) -> Result<Vec<Hit>> {
        let cues = terms(cues);
        let text = cues.iter().map(|c| c.text()).collect::<Vec<_>>().join(" ");
        let query = self.index.query(&text)?;
        with_part!(self, |part| part
            .prepare(&query)
            .map(drop)
            .map_err(|reason| self.index.absent(&query, reason))?);
        self.neighbors(&text, search)
    }

    /// How likely each cue (a row) is to call up each response (a column); NaN where the measure
    /// does not know one of them.
    pub fn association<'a>(
        &self,
        cues: impl IntoIterator<Item = impl Into<Term<'a>>>,
        responses: impl IntoIterator<Item = impl Into<Term<'a>>>,
    ) -> Result<Array2<f32>> {
        Ok(self.association_matrix(&terms(cues), &terms(responses))?)
    }

    /// A DRM list for a lure: the words likeliest to call it up, with those likelihoods.
    pub fn list_for<'a>(&self, lure: impl Into<Term<'a>>, search: &Search) -> Result<Vec<Hit>> {
        self.neighbors(lure, &search.with_k(search.k))
    }

    pub(crate) fn association_matrix(
        &self,
        cues: &[Term<'_>],
        responses: &[Term<'_>],
    ) -> w3c3_core::Result<Array2<f32>> {
        Model::matrix(self, cues, responses)
    }
}
