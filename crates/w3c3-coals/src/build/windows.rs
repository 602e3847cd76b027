//! The corpus as the sliding window sees it.

use std::cmp::Reverse;

use rayon::prelude::*;
use w3c3_core::{Job, Lexicon, NO_ROW, Result, WordId};
use w3c3_corpus::{Corpus, SECTION_BREAK, is_capitalised, word_of};

use super::run::Run;
use crate::Params;

/// Tokens that one thread lays out at a time, in whole articles.
const RUN_TOKENS: usize = 32 << 10;
/// Weights are whole numbers, and this is a plain occurrence's if any weighs less.
const FULL_WEIGHT: f32 = 32.0;
/// Damping stops growing at this many uses in one article.
const MOST_USES: u8 = u8::MAX;

pub(super) struct Windows<'a> {
    pub corpus: &'a Corpus,
    /// How many places a window reaches on each side.
    pub reach: usize,
    /// The row that each column stands for, ascending.
    pub column_rows: Vec<u32>,
    close_gaps: bool,
    names_are_contexts: bool,
    /// Each corpus word's row and column. The column after the last stands for none.
    places: Vec<(u32, u16)>,
    /// An occurrence's weight, by its row's uses in the article and then by its capital.
    weights: Vec<[u16; 2]>,
    rows: usize,
}

impl<'a> Windows<'a> {
    pub fn new(corpus: &'a Corpus, lexicon: &Lexicon, params: &Params, names: &[WordId]) -> Self {
        let word_rows = params.forms.rows(lexicon, names);
        let rows = corpus.map_words(lexicon, NO_ROW, |word| word_rows[word.index()]);
        let mut cases = vec![[0; 2]; names.len()];
        for (&row, counts) in rows.iter().zip(corpus.word_counts()) {
            if let Some(sums) = cases.get_mut(row as usize) {
                *sums = [sums[0] + counts[0], sums[1] + counts[1]];
            }
        }
        let total = |case: usize| cases.iter().map(|counts| counts[case]).sum::<u64>();
        let capital_weight = if total(1) > total(0) { 1.0 } else { params.capital_weight };
        let names_are_contexts = capital_weight == 1.0;

        let mut column_rows: Vec<u32> = (0..names.len() as u32).collect();
        if !names_are_contexts {
            column_rows.retain(|&row| cases[row as usize][0] > 0);
            column_rows.sort_by_key(|&row| Reverse(cases[row as usize][0]));
        }
        column_rows.truncate(params.columns);
        column_rows.sort_unstable();
        let column = |row| column_rows.binary_search(&row).unwrap_or(column_rows.len()) as u16;
        let places = rows.into_par_iter().map(|row| (row, column(row))).collect();

        let full = if names_are_contexts && params.damping == 0.0 { 1.0 } else { FULL_WEIGHT };
        let weights = (0..=MOST_USES).map(|uses| {
            let damped = full * f32::from(uses.max(1)).powf(-params.damping);
            [damped, damped * capital_weight].map(|weight| weight.round().max(1.0) as u16)
        });
        Self {
            corpus,
            reach: params.window,
            column_rows,
            close_gaps: params.close_gaps,
            names_are_contexts,
            places,
            weights: weights.collect(),
            rows: names.len(),
        }
    }

    pub fn columns(&self) -> usize {
        self.column_rows.len()
    }

    /// The weight of each place in a window: 1, 2, 3, 4, 0, 4, 3, 2, 1 at a reach of 4.
    pub fn ramp(&self) -> Vec<u32> {
        let rising = 1..=self.reach as u32;
        rising.clone().chain([0]).chain(rising.rev()).collect()
    }

    /// Visits the whole corpus, some runs at a time.
    pub fn scan(&self, job: &Job, mut visit: impl FnMut(&[Run])) -> Result<()> {
        self.corpus.scan(job, |block| {
            let tokens = |article| self.corpus.tokens(article).len();
            let runs = w3c3_corpus::cut_to_fit(block, RUN_TOKENS, tokens).into_par_iter();
            let runs = runs.map_init(
                || vec![0; self.rows + 1],
                |uses, articles| {
                    let mut run = Run::new(self.reach, self.columns() as u16);
                    articles.for_each(|article| self.lay_out(article, &mut run, uses));
                    run
                },
            );
            visit(&runs.collect::<Vec<Run>>());
            Ok(())
        })
    }

    /// `uses` is scratch space for each row and for none, and is left as it was found.
    fn lay_out(&self, article: usize, run: &mut Run, uses: &mut [u8]) {
        let (start, no_column) = (run.len(), self.columns() as u16);
        for paragraph in self.corpus.tokens(article).split(|&token| token <= SECTION_BREAK) {
            run.push_paragraph(paragraph, !self.close_gaps, |token| {
                let ((row, column), capital) = (self.places[word_of(token)], is_capitalised(token));
                let is_context = !capital | self.names_are_contexts;
                (
                    row,
                    std::hint::select_unpredictable(is_context, column, no_column),
                    capital.into(),
                )
            });
        }
        let (rows, weights) = run.rows_and_weights(start);
        let slot = |row: u32| (row as usize).min(self.rows);
        rows.iter().for_each(|&row| uses[slot(row)] = uses[slot(row)].saturating_add(1));
        for (&row, weight) in rows.iter().zip(weights) {
            let by_capital = self.weights[usize::from(uses[slot(row)])];
            *weight = by_capital[usize::from(*weight & 1)] * u16::from(row != NO_ROW);
        }
        rows.iter().for_each(|&row| uses[slot(row)] = 0);
    }
}
