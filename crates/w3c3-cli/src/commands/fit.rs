//! `fit`: regression weights for the three parts.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use w3c3::Scale;
use w3c3::eval::report::Report;

use crate::args::{IndexArgs, RatedArgs, Usage};
use crate::output::{Format, OutputFile, print_report};

#[derive(Args)]
pub struct Fit {
    /// A table of two terms and a rating
    file: PathBuf,
    /// Where to save the weights, for --weights
    #[arg(short, long, value_name = "WEIGHTS")]
    output: Option<PathBuf>,
    /// Fit on ranks, as Study 1 does, in place of raw scores
    #[arg(long)]
    ranks: bool,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    index: IndexArgs,
    #[command(flatten)]
    rated: RatedArgs,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        if let Some(path) = &self.output {
            ensure!(path != "-", Usage("weights are saved to a file; name one with -o"));
            OutputFile::check(path, &[&self.file])?;
        }
        let (index, rated) = (self.index.open()?, self.rated.read(&self.file)?);
        let pairs = rated.pairs.iter().map(|pair| (&pair.terms[0], &pair.terms[1], pair.rating));
        let scale = if self.ranks { Scale::Ranks } else { Scale::Raw };
        let fit = index.fit(pairs, scale).map_err(|error| anyhow!("{}: {error}", rated.name))?;
        if let Some(path) = &self.output {
            fit.weights.save(path)?;
        }
        print_report(self.format, &Report::new("Fitted weights", vec![(&fit).into()]), &fit)
    }
}
