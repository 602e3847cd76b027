//! `neighbors`: the words most related to a term.

use anyhow::Result;
use clap::Args;
use w3c3::Hit;

use crate::args::{ScoringArgs, SearchArgs, TermArgs};
use crate::output::{Cell, Format, print_rows};

pub const HIT_COLUMNS: [&str; 3] = ["rank", "word", "score"];

#[derive(Args)]
pub struct Neighbors {
    /// A word, a phrase or a text
    term: String,
    /// How many words to list
    #[arg(short, value_name = "N", default_value_t = 10)]
    k: usize,
    /// Add where each score falls among random pairs of words, from 0 to 100
    #[arg(long)]
    percentiles: bool,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    kinds: TermArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    scoring: ScoringArgs,
}

impl Neighbors {
    pub fn run(self) -> Result<()> {
        let (index, given) = (self.scoring.open()?, self.kinds.first(&self.term)?);
        let scorer = index.scorer(self.search.model);
        let hits = scorer.neighbors(given.term(), &self.search.top(self.k)?)?;
        let (mut columns, mut rows) = (HIT_COLUMNS.to_vec(), hit_rows(&hits));
        if self.percentiles {
            let percentiles = scorer.percentiles();
            columns.push("percentile");
            for (row, hit) in rows.iter_mut().zip(&hits) {
                row.push(Cell::Percentile(percentiles.of(hit.score).unwrap_or(f32::NAN)));
            }
        }
        print_rows(self.format, &columns, &rows)
    }
}

/// The cells of [`HIT_COLUMNS`].
pub fn hit_rows(hits: &[Hit]) -> Vec<Vec<Cell<'_>>> {
    let ranked = (1..).zip(hits);
    ranked
        .map(|(n, hit)| vec![Cell::Count(n), Cell::Text(&hit.word), Cell::Score(hit.score)])
        .collect()
}
