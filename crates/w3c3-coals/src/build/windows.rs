//! The corpus as the sliding window sees it.

use std::hint::select_unpredictable;

use rayon::prelude::*;
use w3c3_core::{Job, NO_ROW, Result};
use w3c3_corpus::{Corpus, SECTION_BREAK, is_capitalised, word_of};

use super::layout::Layout;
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
    pub layout: &'a Layout,
    close_gaps: bool,
    /// An occurrence's weight, by its row's uses in the article and then by its capital.
    weights: Vec<[u16; 2]>,
}

impl<'a> Windows<'a> {
    pub fn new(corpus: &'a Corpus, layout: &'a Layout, params: &Params) -> Self {
        let capital_weight = layout.capital_weight;
        let full = if capital_weight == 1.0 && params.damping == 0.0 { 1.0 } else { FULL_WEIGHT };
        let weights = (0..=MOST_USES).map(|uses| {
            let damped = full * f32::from(uses.max(1)).powf(-params.damping);
            [damped, damped * capital_weight].map(|weight| weight.round().max(1.0) as u16)
        });
        let (reach, close_gaps) = (params.window, params.close_gaps);
        Self { corpus, reach, layout, close_gaps, weights: weights.collect() }
    }

    pub fn columns(&self) -> usize {
        self.layout.columns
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
                || vec![0; self.layout.names.len() + 1],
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
        let names_are_contexts = self.layout.capital_weight == 1.0;
        for paragraph in self.corpus.tokens(article).split(|&token| token <= SECTION_BREAK) {
            run.push_paragraph(paragraph, !self.close_gaps, |token| {
                let (row, capital) = (self.layout.word_rows[word_of(token)], is_capitalised(token));
                let column = row.min(no_column.into()) as u16;
                let is_context = !capital | names_are_contexts;
                (row, select_unpredictable(is_context, column, no_column), capital.into())
            });
        }
        let (rows, weights) = run.rows_and_weights(start);
        let slot = |row: u32| (row as usize).min(self.layout.names.len());
        rows.iter().for_each(|&row| uses[slot(row)] = uses[slot(row)].saturating_add(1));
        for (&row, weight) in rows.iter().zip(weights) {
            let by_capital = self.weights[usize::from(uses[slot(row)])];
            *weight = by_capital[usize::from(*weight & 1)] * u16::from(row != NO_ROW);
        }
        rows.iter().for_each(|&row| uses[slot(row)] = 0);
    }
}
