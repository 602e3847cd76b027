//! The corpus as the sliding window sees it.

use rayon::prelude::*;
use w3c3_core::{Job, Lexicon, NO_ROW, Result, WordId};
use w3c3_corpus::{Corpus, SECTION_BREAK, word_of};

use crate::Params;

/// Articles that one thread lays out at a time.
const RUN_ARTICLES: usize = 16;

pub(super) struct Windows<'a> {
    pub corpus: &'a Corpus,
    /// How many places a window reaches on each side.
    pub reach: usize,
    /// The number of columns. They are the first rows, and one more stands for all other words.
    pub columns: usize,
    close_gaps: bool,
    token_rows: Vec<u32>,
}

/// Some paragraphs, with a window's reach of blanks around each so that no window crosses an end.
pub(super) struct Run {
    reach: usize,
    rows: Vec<u32>,
    columns: Vec<u16>,
}

impl Run {
    /// Each place's row, and the columns in its window with its own in the middle.
    #[inline]
    pub fn places(&self) -> impl Iterator<Item = (usize, &[u16])> {
        let rows = self.rows[self.reach..].iter().map(|&row| row as usize);
        rows.zip(self.columns.windows(2 * self.reach + 1))
    }

    /// Adds to each column what the rows around its occurrences give it.
    pub fn add_column_sums(&self, ramp: &[u32], sums: &mut [u64]) {
        let mut received = vec![0; self.rows.len().saturating_sub(2 * self.reach)];
        for (offset, &weight) in ramp.iter().enumerate() {
            for (sum, &row) in received.iter_mut().zip(self.rows.iter().skip(offset)) {
                *sum += if row == NO_ROW { 0 } else { weight };
            }
        }
        for (&column, sum) in self.columns[self.reach..].iter().zip(received) {
            sums[usize::from(column)] += u64::from(sum);
        }
    }
}

impl<'a> Windows<'a> {
    pub fn new(corpus: &'a Corpus, lexicon: &Lexicon, params: &Params, names: &[WordId]) -> Self {
        let word_rows = params.forms.rows(lexicon, names);
        Self {
            corpus,
            reach: params.window,
            columns: params.columns.min(names.len()),
            close_gaps: params.close_gaps,
            token_rows: corpus.map_tokens(lexicon, NO_ROW, |word| word_rows[word.index()]),
        }
    }

    /// The weight of each place in a window: 1, 2, 3, 4, 0, 4, 3, 2, 1 at a reach of 4.
    pub fn ramp(&self) -> Vec<u32> {
        let rising = 1..=self.reach as u32;
        rising.clone().chain([0]).chain(rising.rev()).collect()
    }

    /// Visits the whole corpus, some runs at a time.
    pub fn scan(&self, job: &Job, mut visit: impl FnMut(&[Run])) -> Result<()> {
        self.corpus.scan(job, |block| {
            let articles = block.into_par_iter().chunks(RUN_ARTICLES);
            visit(&articles.map(|articles| self.run(&articles)).collect::<Vec<Run>>());
            Ok(())
        })
    }

    fn run(&self, articles: &[usize]) -> Run {
        let mut rows = vec![NO_ROW; self.reach];
        for &article in articles {
            for paragraph in self.corpus.tokens(article).split(|&token| token <= SECTION_BREAK) {
                let mut end = rows.len();
                rows.resize(end + paragraph.len() + self.reach, NO_ROW);
                for &token in paragraph {
                    let row = self.token_rows[word_of(token)];
                    rows[end] = row;
                    end += usize::from(row != NO_ROW || !self.close_gaps);
                }
                rows.truncate(end + self.reach);
            }
        }
        let columns = rows.iter().map(|&row| row.min(self.columns as u32) as u16).collect();
        Run { reach: self.reach, rows, columns }
    }
}
