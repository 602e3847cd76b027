//! `matrix`: every row term against every column term.

use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use w3c3::Measure;

use super::notes::tell_unknown;
use crate::args::{Given, ScoringArgs, TableArgs, TermArgs, measure};
use crate::output::{Cell, Format, Rows};

/// About this many scores are computed at a time, and a sixteenth of them printed at a time.
const BLOCK_CELLS: usize = 1 << 25;

#[derive(Args)]
pub struct Matrix {
    /// The terms of the rows, and of the columns too without --against
    #[arg(long, value_name = "FILE")]
    terms: PathBuf,
    /// The terms of the columns
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The measure
    #[arg(short, long, default_value_t, value_parser = measure(), ignore_case = true)]
    model: Measure,
    /// Print where each score falls among random pairs of words, in place of the score
    #[arg(long)]
    percentiles: bool,
    /// How to print [default: table on a terminal, else csv]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    kinds: TermArgs,
    #[command(flatten)]
    scoring: ScoringArgs,
    #[command(flatten)]
    table: TableArgs,
}

impl Matrix {
    pub fn run(self) -> Result<()> {
        let index = self.scoring.open()?;
        let terms = self.table.terms(&self.terms)?;
        let against = self.against.as_ref().map(|path| self.table.terms(path)).transpose()?;
        let rows = terms.iter().map(|name| self.kinds.first(name)).collect::<Result<Vec<_>>>()?;
        let columns = against.as_ref().unwrap_or(&terms).iter().map(|name| self.kinds.other(name));
        let columns = columns.collect::<Result<Vec<_>>>()?;
        let all = rows.iter().chain(&columns).map(|given| (given.name, given.term()));
        tell_unknown(&index, self.model, all)?;

        let scorer = index.scorer(self.model);
        let percentiles = self.percentiles.then(|| scorer.percentiles());
        let cell = |&score: &f32| match &percentiles {
            Some(percentiles) => Cell::Percentile(percentiles.of(score).unwrap_or(f32::NAN)),
            None => Cell::Score(score),
        };
        let header = iter::once("term").chain(columns.iter().map(|column| column.name));
        let mut out = Rows::new(self.format.unwrap_or_else(Format::for_bulk), header);
        let height = BLOCK_CELLS.div_ceil(columns.len());
        for block in rows.chunks(height) {
            let scores =
                scorer.matrix(block.iter().map(Given::term), columns.iter().map(Given::term))?;
            let lines: Vec<_> = block.iter().zip(scores.rows()).collect();
            for lines in lines.chunks(height.div_ceil(16)) {
                out.write(lines.len(), |at| {
                    let (given, scores) = &lines[at];
                    iter::once(Cell::Text(given.name)).chain(scores.iter().map(cell))
                })?;
            }
        }
        out.finish()
    }
}
