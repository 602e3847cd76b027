//! Which words may answer a search.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use w3c3::{Measure, Search};

use super::{TableArgs, measure};

#[derive(Args)]
pub struct SearchArgs {
    /// The measure
    #[arg(short, long, default_value_t, value_parser = measure(), ignore_case = true)]
    pub model: Measure,
    /// Choose from the terms of this file, in place of the vocabulary
    #[arg(long, value_name = "FILE")]
    among: Option<PathBuf>,
    /// Only words that the corpus has at least this often [default: once in two million words, at
    /// most 50; none with --among]
    #[arg(long, value_name = "N")]
    min_count: Option<u64>,
    /// Only words that the corpus has at most this often
    #[arg(long, value_name = "N")]
    max_count: Option<u64>,
    #[command(flatten)]
    pub table: TableArgs,
}

impl SearchArgs {
    pub fn top(&self, k: usize) -> Result<Search> {
        let mut search = Search::top(k).max_count(self.max_count.unwrap_or(u64::MAX));
        if let Some(count) = self.min_count {
            search = search.min_count(count);
        }
        if let Some(path) = &self.among {
            search = search.among(self.table.terms(path)?);
        }
        Ok(search)
    }
}
