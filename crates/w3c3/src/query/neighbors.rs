use w3c3_core::{Part, Term};

use crate::scorer::with_part;
use crate::{Hit, Result, Scorer, Search};

impl Scorer<'_> {
    /// The words most related to a term, leaving out its own inflections. The search is exact.
    ///
    /// Fails with [`Error::Absent`](crate::Error::Absent) if the measure does not know the term.
    pub fn neighbors<'a>(&self, term: impl Into<Term<'a>>, search: &Search) -> Result<Vec<Hit>> {
        let (index, term) = (self.index, term.into());
        let query = index.query(term)?;
        let hits = with_part!(self, |part| {
            let point = part.prepare(&query).map_err(|reason| index.absent(&query, reason))?;
            match search.listed(index, &[term]) {
                Some(listed) => {
                    search.pick_listed(&listed, self.against(term, listed.iter().copied())?)
                }
                None => {
                    let words = search.words(index);
                    let mut bounds = vec![f32::NAN; words.len()];
                    part.bounds(&point, words, &mut bounds);
                    let score = |place: usize| {
                        let word = part.prepare(&index.0.lexicon.word_query(words[place]));
                        word.map_or(f32::NAN, |word| part.compare(&point, &word))
                    };
                    search.pick(index, &[term], words, &bounds, score)
                }
            }
        });
        Ok(index.checked(hits)?)
    }
}
