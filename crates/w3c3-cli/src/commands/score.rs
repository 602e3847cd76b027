//! `score`: pairs from the arguments, or streamed from a file.

mod sheet;

use std::io::Read;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use w3c3::eval::table::{Reader, Row, Shape};
use w3c3::{Index, Measure, Term};

use self::sheet::{Pair, Sheet};
use crate::args::{ScoringArgs, TableArgs, TermArgs, Usage, measure};
use crate::output::Format;

/// A file is scored this many rows at a time, or as many as fill `CHUNK_BYTES`.
const CHUNK_ROWS: usize = 1 << 15;
const CHUNK_BYTES: usize = 4 << 20;

/// The size of a file that a row names is not known until it is read.
const CHUNK_FILES: usize = 16;

const OWN_COLUMNS: [&str; 2] = ["term1", "term2"];

#[derive(Args)]
pub struct Score {
    /// Words, phrases or texts. The first is scored against each of the others
    #[arg(value_name = "TERM", required_unless_present = "pairs")]
    terms: Vec<String>,
    /// Score each row of a file of pairs
    #[arg(long, value_name = "FILE", conflicts_with_all = ["terms", "against"])]
    pairs: Option<PathBuf>,
    /// Score one TERM against each row of a file of terms
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Compute this measure only
    #[arg(short, long, value_parser = measure(), ignore_case = true)]
    model: Option<Measure>,
    /// Add where each score falls among random pairs of words, from 0 to 100
    #[arg(long)]
    percentiles: bool,
    /// How to print [default: table, but csv for a file's rows when redirected]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    kinds: TermArgs,
    #[command(flatten)]
    scoring: ScoringArgs,
    #[command(flatten)]
    table: TableArgs,
}

impl Score {
    pub fn run(self) -> Result<()> {
        match (&self.terms[..], &self.pairs, &self.against) {
            ([], Some(path), None) => self.stream(None, self.table.open(path, Shape::Pairs)?),
            ([term], None, Some(path)) => {
                self.stream(Some(term), self.table.open(path, Shape::Terms)?)
            }
            ([first, others @ ..], None, None) if !others.is_empty() => self.listed(first, others),
            _ => Err(Usage("give two or more terms, one with --against FILE, or --pairs FILE"))?,
        }
    }

    fn listed(&self, first: &str, others: &[String]) -> Result<()> {
        let (index, first) = (self.scoring.open()?, self.kinds.first(first)?);
        let others = others.iter().map(|name| self.kinds.other(name));
        let others = others.collect::<Result<Vec<_>>>()?;
        let pairs: Vec<_> = others.iter().map(|other| Pair::of(&first, other)).collect();
        let format = self.format.unwrap_or_default();
        let mut sheet = Sheet::new(&index, self.model, self.percentiles, format, &OWN_COLUMNS);
        sheet.write(&pairs, |at| pairs[at].names)?;
        sheet.finish()
    }

    /// Reads each chunk of rows while the one before is scored.
    fn stream(&self, term: Option<&str>, mut reader: Reader<impl Read + Send>) -> Result<()> {
        let (index, format) = (self.scoring.open()?, self.format.unwrap_or_else(Format::for_bulk));
        let (columns, term) = (reader.column_names(), term.map(|t| self.kinds.first(t)));
        let (term, most) = (term.transpose()?, self.chunk_rows());
        let mut sheet = Sheet::new(&index, self.model, self.percentiles, format, &columns);
        let mut write = |rows: &[Row]| {
            let firsts = rows.iter().filter(|_| term.is_none());
            let firsts = firsts.map(|row| self.kinds.first(&row.terms[0]));
            let firsts = firsts.collect::<Result<Vec<_>>>()?;
            let others = rows.iter().filter_map(|row| row.terms.last());
            let others = others.map(|name| self.kinds.other(name)).collect::<Result<Vec<_>>>()?;
            let pairs = term.iter().cycle().chain(&firsts).zip(&others);
            let pairs: Vec<_> = pairs.map(|(first, other)| Pair::of(first, other)).collect();
            sheet.write(&pairs, |at| rows[at].cells.iter().map(String::as_str))
        };
        let mut rows = chunk(&mut reader, most)?;
        while !rows.is_empty() {
            let (written, next) = rayon::join(|| write(&rows), || chunk(&mut reader, most));
            written?;
            rows = next?;
        }
        sheet.finish()
    }

    fn chunk_rows(&self) -> usize {
        if self.kinds.reads_files() { CHUNK_FILES } else { CHUNK_ROWS }
    }
}

fn chunk(reader: &mut Reader<impl Read>, most: usize) -> Result<Vec<Row>> {
    let (mut rows, mut bytes) = (Vec::new(), 0);
    while rows.len() < most && bytes < CHUNK_BYTES {
        let Some(row) = reader.next().transpose()? else { break };
        bytes += row.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
        rows.push(row);
    }
    Ok(rows)
}

/// Prints some pairs of words as `score` would.
pub fn print_pairs(index: &Index, words: &[(&str, &str)], format: Format) -> Result<()> {
    let pairs = words.iter().map(|&(a, b)| Pair { names: [a, b], terms: [a, b].map(Term::new) });
    let pairs: Vec<_> = pairs.collect();
    let mut sheet = Sheet::new(index, None, false, format, &OWN_COLUMNS);
    sheet.write(&pairs, |at| pairs[at].names)?;
    sheet.finish()
}
