//! Free association: from a cue to the responses that it calls up.

use ndarray::Array2;
use rayon::prelude::*;
use w3c3_core::{Absent, Model, Part, Term};

use super::batch;
use super::cue::{Cue, Response};
use crate::scorer::{present, terms, with_part};
use crate::{Hit, Result, Scorer, Search};

/// A list is chosen from this many of its lure's neighbours, and five more for each word asked for.
const LIST_CANDIDATES: usize = 200;
/// The vectors of this many words stay in the cache from one cue to the next.
const BLOCK: usize = 256;

impl Scorer<'_> {
    /// The likeliest responses to one or several cues, leaving out the cues' own inflections. With
    /// a DRM list as cues, it predicts the lure.
    ///
    /// A score is the mean [`association`](Self::association) from the cues. Cues that the measure
    /// does not know are passed over; if it knows none, this fails with
    /// [`Error::Absent`](crate::Error::Absent). Whatever the measure, COALS must know a cue too.
    ///
    /// ```
    /// # let index = w3c3::demo::index()?;
    /// let lures = index.w3c3().associate(["bed", "dream", "pillow"], &w3c3::Search::top(3))?;
    /// assert!(lures.iter().any(|lure| lure.word == "sleep"));
    /// # Ok::<(), w3c3::Error>(())
    /// ```
    pub fn associate<'a>(
        &self,
        cues: impl IntoIterator<Item = impl Into<Term<'a>>>,
        search: &Search,
    ) -> Result<Vec<Hit>> {
        let cues = terms(cues);
        let hits = with_part!(self, |part| self.responses(part, &cues, search)?);
        Ok(self.index.checked(hits)?)
    }

    /// How strongly each cue (a row) calls up each response (a column), from 0 to 1; NaN where the
    /// measure does not know one of them, or COALS the cue. The square of a strength estimates the
    /// share of people who would give that response.
    pub fn association<'a>(
        &self,
        cues: impl IntoIterator<Item = impl Into<Term<'a>>>,
        responses: impl IntoIterator<Item = impl Into<Term<'a>>>,
    ) -> Result<Array2<f32>> {
        Ok(self.association_matrix(&terms(cues), &terms(responses))?)
    }

    /// A DRM list for a lure: of its few hundred nearest neighbours, those that call it up most
    /// strongly, each with that strength.
    pub fn list_for<'a>(&self, lure: impl Into<Term<'a>>, search: &Search) -> Result<Vec<Hit>> {
        let (lure, candidates) =
            (lure.into(), search.k.saturating_mul(5).saturating_add(LIST_CANDIDATES));
        let near = self.neighbors(lure, &search.with_k(candidates))?;
        let near = terms(near.iter().map(|hit| &hit.word));
        Ok(search.pick_listed(&near, self.association_matrix(&near, &[lure])?))
    }

    pub(crate) fn association_matrix(
        &self,
        cues: &[Term<'_>],
        responses: &[Term<'_>],
    ) -> w3c3_core::Result<Array2<f32>> {
        let index = self.index;
        let mut matrix = Model::matrix(self, cues, responses)?;
        let responses = batch::prepare_all(index, responses, |query| Response::of(index, query))?;
        batch::rows_of(&mut matrix).zip(cues).try_for_each(|(row, &cue)| {
            match Cue::new(index, self.measure, &index.query(cue)?) {
                Ok(cue) => row
                    .iter_mut()
                    .zip(&responses)
                    .for_each(|(cell, &r)| *cell = cue.strength(*cell, r)),
                Err(_) => row.fill(f32::NAN),
            }
            w3c3_core::Result::Ok(())
        })?;
        index.checked(matrix)
    }

    fn responses<P: Part>(
        &self,
        part: &P,
        asked: &[Term<'_>],
        search: &Search,
    ) -> Result<Vec<Hit>> {
        let index = self.index;
        let prepared = batch::prepare_all(index, asked, |query| {
            Ok((part.prepare(query)?, Cue::new(index, self.measure, query)?))
        })?;
        let cues: Vec<_> = prepared.iter().flatten().collect();
        if cues.is_empty() {
            let reason = prepared.first().and_then(|cue| cue.as_ref().err().copied());
            let first = index.query(asked.first().copied().unwrap_or(Term::new("")))?;
            return Err(index.absent(&first, reason.unwrap_or(Absent::Empty)));
        }
        let mean = |strengths: &mut dyn Iterator<Item = f32>| {
            strengths
                .filter_map(present)
                .reduce(|a, b| a + b)
                .map_or(f32::NAN, |sum| sum / cues.len() as f32)
        };
        if let Some(listed) = search.listed(index, asked) {
            let matrix = self.association_matrix(asked, &listed)?;
            let means =
                matrix.columns().into_iter().map(|column| mean(&mut column.iter().copied()));
            return Ok(search.pick_listed(&listed, means));
        }

        let (words, responses) = (search.words(index), index.responses());
        let mut bounds = vec![0.0; words.len()];
        let blocks =
            (bounds.par_chunks_mut(BLOCK), words.par_chunks(BLOCK), responses.par_chunks(BLOCK));
        blocks.into_par_iter().for_each(|(bounds, words, responses)| {
            let related = &mut [0.0; BLOCK][..words.len()];
            for (point, cue) in &cues {
                part.bounds(point, words, related);
                for ((bound, &related), &response) in
                    bounds.iter_mut().zip(&*related).zip(responses)
                {
                    *bound +=
                        present(cue.strength(related, response)).unwrap_or(0.0) / cues.len() as f32;
                }
            }
        });
        Ok(search.pick(index, asked, words, &bounds, |place| {
            let word = part.prepare(&index.0.lexicon.word_query(words[place])).ok();
            let related = |point| word.as_ref().map_or(f32::NAN, |word| part.compare(point, word));
            mean(
                &mut cues.iter().map(|(point, cue)| cue.strength(related(point), responses[place])),
            )
        }))
    }
}
