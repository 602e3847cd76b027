//! `export`: vectors for other programs.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use w3c3::Measure;

use crate::args::IndexArgs;
use crate::output::{OutputFile, counted, tell};

#[derive(Args)]
pub struct Export {
    /// Where to write
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Whose dense vectors to write, in word2vec's text format
    #[arg(short, long, default_value = "coals", value_parser = dense(), ignore_case = true)]
    model: Measure,
    /// Write ESA's sparse vectors over articles in their place, as JSON Lines
    #[arg(long, conflicts_with = "model")]
    sparse: bool,
    /// Only this many of the most frequent words
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    index: IndexArgs,
}

impl Export {
    pub fn run(self, quiet: bool) -> Result<()> {
        let (index, limit) = (self.index.open()?, self.limit.unwrap_or(usize::MAX));
        let written =
            OutputFile::create(&self.output, &[index.path()])?.fill(|out| match self.sparse {
                true => index.export_concept_vectors(limit, out),
                false => index.scorer(self.model).export_vectors(limit, out),
            });
        let count = written.map_err(|error| match error.downcast_ref() {
            Some(w3c3::Error::NoVectors { .. }) => anyhow!("{error}; for ESA's, pass --sparse"),
            _ => error,
        })?;
        if !quiet && self.output != *"-" {
            let vectors = counted(count as u64, "vector");
            tell(format_args!("Wrote {}: {vectors}", self.output.display()));
        }
        Ok(())
    }
}

fn dense() -> impl TypedValueParser<Value = Measure> {
    PossibleValuesParser::new(["coals", "esa"]).try_map(|name| name.parse())
}
