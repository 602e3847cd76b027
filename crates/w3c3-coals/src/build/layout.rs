//! Which words are rows and columns.

use std::cmp::Reverse;

use w3c3_core::{Lexicon, NO_ROW, WordId};
use w3c3_corpus::Corpus;

use crate::Params;

/// The first rows are also the columns, and the first that the SVD factors. They are the words
/// most often a context, which a function word never is. They and the others each run from frequent
/// to rare.
pub(super) struct Layout {
    /// The word that names each row.
    pub names: Vec<WordId>,
    /// How often each row's words occur.
    pub counts: Vec<u64>,
    pub columns: usize,
    /// The parameter, or 1 in a corpus where capitals do not mark names.
    pub capital_weight: f32,
    /// The row of each of the corpus's words.
    pub word_rows: Vec<u32>,
}

impl Layout {
    pub fn new(corpus: &Corpus, lexicon: &Lexicon, params: &Params) -> Self {
        let mut rows = params.forms.counts(lexicon);
        rows.truncate(rows.partition_point(|row| row.1 >= params.min_count).min(params.max_rows));
        let ranks = params.forms.rows(lexicon, &Vec::from_iter(rows.iter().map(|row| row.0)));
        let word_ranks = corpus.map_words(lexicon, NO_ROW, |word| ranks[word.index()]);

        let mut lower_case = vec![0; rows.len()];
        for (&rank, counts) in word_ranks.iter().zip(corpus.word_counts()) {
            lower_case.get_mut(rank as usize).into_iter().for_each(|sum| *sum += counts[0]);
        }
        let total: u64 = rows.iter().map(|row| row.1).sum();
        let capitals_are_rare = 2 * lower_case.iter().sum::<u64>() >= total;
        let capital_weight = if capitals_are_rare { params.capital_weight } else { 1.0 };

        let as_context = |rank: usize| match rows[rank] {
            (name, _) if lexicon.entry(name).is_function_word() => 0,
            (_, count) if capital_weight == 1.0 => count,
            _ => lower_case[rank],
        };
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_cached_key(|&rank| Reverse(as_context(rank)));
        let columns = order.partition_point(|&rank| as_context(rank) > 0).min(params.columns);
        order[..columns].sort_unstable();
        order[columns..].sort_unstable();

        let mut row_of = vec![NO_ROW; rows.len()];
        order.iter().zip(0..).for_each(|(&rank, row)| row_of[rank] = row);
        let row_of = |rank: u32| row_of.get(rank as usize).copied().unwrap_or(NO_ROW);
        let word_rows = word_ranks.into_iter().map(row_of).collect();
        let (names, counts) = order.iter().map(|&rank| rows[rank]).unzip();
        Self { names, counts, columns, capital_weight, word_rows }
    }
}
