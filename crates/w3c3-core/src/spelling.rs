use rayon::prelude::*;

use crate::{Lexicon, WordId, fold};

/// Suggestions come from this many of the most frequent words: the rest are mostly misspelt too.
const CANDIDATES: usize = 300_000;
const MIN_COUNT: u64 = 3;
const LONGEST_WORD: usize = 40;

impl Lexicon {
    /// Up to `k` words within a typo or two of `word`: nearest first, then most frequent.
    pub fn spellings(&self, word: &str, k: usize) -> Vec<&str> {
        let word = fold(word);
        let len = word.chars().count();
        if len == 0 || len > LONGEST_WORD {
            return Vec::new();
        }
        let reach = if len < 5 { 1 } else { 2 };
        let candidates = self.entries().partition_point(|entry| entry.count >= MIN_COUNT);
        let mut near: Vec<(usize, u32)> = (0..candidates.min(CANDIDATES) as u32)
            .into_par_iter()
            .map(|id| (self.word(WordId(id)), id))
            .filter(|(other, _)| other.chars().count().abs_diff(len) <= reach)
            // Each letter that the word lacks costs an edit, and this test is far cheaper.
            .filter(|(other, _)| other.chars().filter(|&c| !word.contains(c)).nth(reach).is_none())
            .map(|(other, id)| (strsim::osa_distance(&word, other), id))
            .filter(|(edits, _)| (1..=reach).contains(edits))
            .collect();
        near.sort_unstable();
        near.iter().take(k).map(|&(_, id)| self.word(WordId(id))).collect()
    }
}
