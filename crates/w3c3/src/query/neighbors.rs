use w3c3_core::{Part, Term, WordId};

use crate::scorer::with_part;
use crate::{Hit, Index, Result, Scorer, Search};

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
                    let score = |place: usize| word_score(index, part, &point, words[place]);
                    search.pick(index, &[term], words, &bounds, score)
                }
            }
        });
        Ok(index.checked(hits)?)
    }
}

/// The relatedness of a point to one of the lexicon's words, or NaN.
pub(super) fn word_score<'p, P: Part>(
    index: &Index,
    part: &'p P,
    point: &P::Point<'p>,
    word: WordId,
) -> f32 {
    let other = part.prepare(&index.0.lexicon.word_query(word));
    other.map_or(f32::NAN, |other| part.compare(point, &other))
}
