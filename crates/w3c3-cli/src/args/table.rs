//! How to read a user's table, where the file alone does not settle it.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use clap::Args;
use w3c3::eval::norms::RatedPairs;
use w3c3::eval::table::{Column, Delimiter, Options, Reader, Shape};

use super::Source;
use crate::output::{counted, tell};

#[derive(Args)]
#[command(next_help_heading = "Reading tables (only where a file is ambiguous)")]
pub struct TableArgs {
    /// What separates cells: comma, semicolon, tab, space or the mark itself
    #[arg(long, value_name = "MARK")]
    delimiter: Option<Delimiter>,
    /// The columns of terms, by name or by number from 1, as in prime,target or 2,3
    #[arg(long, value_delimiter = ',', value_name = "LIST")]
    columns: Vec<Column>,
    /// A row names the columns
    #[arg(long)]
    header: bool,
    /// No row names the columns
    #[arg(long, conflicts_with = "header")]
    no_header: bool,
    /// Leave out this many first lines
    #[arg(long, value_name = "N")]
    skip: Option<u64>,
}

impl TableArgs {
    pub fn open(&self, path: &Path, shape: Shape) -> Result<Reader<Box<dyn Read + Send>>> {
        let Source { name, bytes } = Source::open(path)?;
        let reader = Reader::new(&name, bytes, shape, &self.options())?;
        if let Some(guess) = reader.guess() {
            tell(format_args!("note: {name}: {guess}"));
        }
        Ok(reader)
    }

    pub fn terms(&self, path: &Path) -> Result<Vec<String>> {
        let reader = self.open(path, Shape::Terms)?;
        let name = reader.name().to_owned();
        let terms = reader.into_terms()?;
        ensure!(!terms.is_empty(), "{name}: there are no terms; add some, or pass --no-header");
        Ok(terms)
    }

    fn options(&self) -> Options {
        Options {
            delimiter: self.delimiter,
            columns: self.columns.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            skip: self.skip,
            rating: None,
        }
    }
}

#[derive(Args)]
pub struct RatedArgs {
    #[command(flatten)]
    table: TableArgs,
    /// The column of ratings, by name or by number from 1
    #[arg(long, value_name = "COLUMN")]
    rating: Option<Column>,
}

impl RatedArgs {
    /// The pairs of a file, named after it without its folder.
    pub fn read(&self, path: &Path) -> Result<RatedPairs> {
        let Source { name, bytes } = Source::open(path)?;
        let options = Options { rating: self.rating.clone(), ..self.table.options() };
        let mut pairs = RatedPairs::read(&name, bytes, &options)?;
        if let [first, ..] = pairs.incomplete[..] {
            let rows = counted(pairs.incomplete.len() as u64, "incomplete row");
            tell(format_args!("note: {name}: left out {rows}, the first on line {first}"));
        }
        pairs.name = Path::new(&name).file_name().unwrap_or_default().display().to_string();
        Ok(pairs)
    }
}
