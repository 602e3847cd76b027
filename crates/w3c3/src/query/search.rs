//! What `neighbors` and `associate` share: which words may answer, and which of them are shown.

use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;
use w3c3_core::{Term, WordId, fold, for_each_token, top_k};

use crate::Index;

/// Where to look for answers, and how many to give.
///
/// ```
/// let search = w3c3::Search::top(20).min_count(100).max_count(5_000);
/// let closed = w3c3::Search::top(2).among(["lion", "piano", "New York"]);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) k: usize,
    min_count: Option<u64>,
    max_count: u64,
    among: Option<Vec<String>>,
}

impl Default for Search {
    /// The top ten.
    fn default() -> Self {
        Self::top(10)
    }
}

impl Search {
    /// The best `k` words of the vocabulary.
    pub fn top(k: usize) -> Self {
        Self { k, min_count: None, max_count: u64::MAX, among: None }
    }

    /// Only words that occur at least this often in the corpus.
    ///
    /// Rare words have noisy scores, so a search of the vocabulary asks by default for one
    /// occurrence in two million words, and at most 50. There is no such default with
    /// [`among`](Self::among), nor with a [`max_count`](Self::max_count) that it would reach.
    pub fn min_count(self, count: u64) -> Self {
        Self { min_count: Some(count), ..self }
    }

    /// Only words that occur at most this often in the corpus.
    pub fn max_count(self, count: u64) -> Self {
        Self { max_count: count, ..self }
    }

    /// Only these words or phrases, in place of the vocabulary.
    pub fn among(self, candidates: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { among: Some(candidates.into_iter().map(Into::into).collect()), ..self }
    }

    /// The same limits for another number of answers.
    pub(crate) fn with_k(&self, k: usize) -> Self {
        Self { k, ..self.clone() }
    }

    /// The given candidates within the limits, each once and without the `asked` terms themselves.
    pub(crate) fn listed(&self, index: &Index, asked: &[Term<'_>]) -> Option<Vec<Term<'_>>> {
        let own: HashSet<_> = asked.iter().map(|term| index.stems(term.text())).collect();
        let mut seen = HashSet::default();
        let allowed = |word: &&String| {
            (self.min_count.unwrap_or(0)..=self.max_count).contains(&index.count(word))
                && !own.contains(&index.stems(word))
                && seen.insert(fold(word).into_owned())
        };
        Some(self.among.as_ref()?.iter().filter(allowed).map(Term::from).collect())
    }

    /// The words of the vocabulary that may be within the limits.
    pub(crate) fn words<'i>(&self, index: &'i Index) -> &'i [WordId] {
        index.0.parts.coals.frequent_words(self.least(index))
    }

    fn least(&self, index: &Index) -> u64 {
        let usual = (index.0.recipe.corpus.words / 2_000_000).min(50);
        self.min_count.unwrap_or(if self.max_count <= usual { 0 } else { usual })
    }

    /// The best `k` of `words`: one word a stem, and none with a stem of the `asked` terms.
    /// Function words answer only each other: *down* answers *up*, but *did* not *want*.
    /// `score` gives the score of the word at a place, which its bound must not be below.
    pub(crate) fn pick(
        &self,
        index: &Index,
        asked: &[Term<'_>],
        words: &[WordId],
        bounds: &[f32],
        score: impl Fn(usize) -> f32 + Sync,
    ) -> Vec<Hit> {
        let best = |k| {
            best(bounds, &score, k)
                .into_iter()
                .map(|(at, score)| (words[at], score))
                .collect::<Vec<_>>()
        };
        let (lexicon, counts) = (&index.0.lexicon, self.least(index)..=self.max_count);
        let own: HashSet<String> = asked.iter().flat_map(|term| index.stems(term.text())).collect();
        let is_function = |word| lexicon.entry(word).is_function_word();
        let asks_function =
            asked.iter().all(|term| lexicon.find(&fold(term.text())).is_some_and(is_function));
        let mut wanted = self.k.saturating_add(self.k / 2 + 4);
        loop {
            let (found, mut stems) = (best(wanted), own.clone());
            let shown = found.iter().filter(|&&(word, _)| {
                counts.contains(&lexicon.entry(word).count)
                    && (asks_function || !is_function(word))
                    && stems.insert(lexicon.analyser().stem(lexicon.word(word)).into_owned())
            });
            let hit =
                |&(word, score): &(WordId, f32)| Hit { word: lexicon.word(word).into(), score };
            let hits: Vec<Hit> = shown.take(self.k).map(hit).collect();
            if hits.len() == self.k || found.len() < wanted {
                return hits;
            }
            wanted = wanted.saturating_mul(4);
        }
    }

    /// The best `k` of some scored terms.
    pub(crate) fn pick_listed(
        &self,
        terms: &[Term<'_>],
        scores: impl IntoIterator<Item = f32>,
    ) -> Vec<Hit> {
        let best = top_k(terms.iter().zip(scores), self.k);
        best.into_iter().map(|(term, score)| Hit { word: term.text().into(), score }).collect()
    }
}

/// The `k` places with the highest scores. It scores ever more of those with the highest bounds,
/// until no other's bound reaches the worst of the best.
fn best(bounds: &[f32], score: impl Fn(usize) -> f32 + Sync, k: usize) -> Vec<(usize, f32)> {
    let (mut found, mut tried, mut reach) = (Vec::new(), 0, k);
    loop {
        let likeliest = top_k(bounds.iter().copied().enumerate(), reach.saturating_add(1));
        let fresh = likeliest[tried..reach.min(likeliest.len())].par_iter().with_min_len(64);
        found.par_extend(fresh.map(|&(place, _)| (place, score(place))));
        found.sort_unstable_by_key(|&(place, _)| place);
        found = top_k(found, k);
        let bar = found.get(k - 1).map_or(f32::NEG_INFINITY, |worst| worst.1);
        if likeliest.get(reach).is_none_or(|next| next.1 <= bar) {
            return found;
        }
        let rivals = bounds.iter().filter(|&&bound| bound > bar).count();
        (tried, reach) = (reach, rivals.min(reach.saturating_mul(8)));
    }
}

/// One answer to a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// A word as the corpus spells it, or a candidate as it was given.
    pub word: String,
    /// Its relatedness or its strength of association.
    pub score: f32,
}

impl Index {
    fn stems(&self, text: &str) -> Vec<String> {
        let mut stems = Vec::new();
        for_each_token(text, |token| {
            stems.push(self.0.lexicon.analyser().stem(token).into_owned())
        });
        stems
    }
}
