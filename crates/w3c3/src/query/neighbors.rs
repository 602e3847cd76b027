use rayon::prelude::*;
use w3c3_core::{Part, Term, WordId, top_k};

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
                    let words = &index.0.parts.coals.vocabulary().names()[search.rows(index)];
                    let mut bounds = vec![f32::NAN; words.len()];
                    part.bounds(&point, words, &mut bounds);
                    search.pick(index, &[term], |k| nearest(index, part, &point, words, &bounds, k))
                }
            }
        });
        Ok(index.checked(hits)?)
    }
}

/// Scores the `k` words with the highest bounds, and then all whose bounds beat the worst of them.
fn nearest<P: Part>(
    index: &Index,
    part: &P,
    point: &P::Point<'_>,
    words: &[WordId],
    bounds: &[f32],
    k: usize,
) -> Vec<(WordId, f32)> {
    let score = |word: WordId| {
        let other = part.prepare(&index.0.lexicon.word_query(word));
        (word, other.map_or(f32::NAN, |other| part.compare(point, &other)))
    };
    let bounded = || words.iter().copied().zip(bounds.iter().copied());
    let first = top_k(bounded(), k);
    let scored: Vec<_> = first.iter().map(|&(word, _)| score(word)).collect();
    if scored == first {
        return first;
    }
    let bar = top_k(scored, k).get(k - 1).map_or(f32::NEG_INFINITY, |worst| worst.1);
    let rivals: Vec<WordId> = bounded().filter(|word| word.1 >= bar).map(|word| word.0).collect();
    top_k(rivals.into_par_iter().with_max_len(256).map(score).collect::<Vec<_>>(), k)
}
