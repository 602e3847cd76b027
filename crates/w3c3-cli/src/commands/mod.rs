//! One file for each command: its arguments, and how it prints.

mod associate;
mod build;
mod comparison;
mod demo;
mod download;
mod drm;
mod eval;
mod explain;
mod export;
mod fit;
mod info;
mod matrix;
mod neighbors;
mod notes;
mod score;
mod senses;
mod study;
mod verify;

use anyhow::Result;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use crate::{Cli, output};

#[derive(Subcommand)]
pub enum Command {
    /// Build a toy index offline, and show some scores
    Demo(demo::Demo),
    /// Build an index from dumps, JSON Lines or a corpus
    Build(build::Build),
    /// Read dumps once into a corpus, for several builds
    Ingest(build::Ingest),
    /// Print the articles of dumps as JSON Lines
    Extract(build::Extract),
    /// Fetch a wiki's export, or human norms
    Download(download::Download),
    /// Score two terms, one against many, or a file of pairs
    Score(score::Score),
    /// Score every term of a list against every other
    Matrix(matrix::Matrix),
    /// List the words most related to a term
    #[command(alias = "neighbours")]
    Neighbors(neighbors::Neighbors),
    /// List the likeliest responses to one or several cues
    Associate(associate::Associate),
    /// Show why two terms are related
    Explain(explain::Explain),
    /// List the articles that a term may name
    Senses(senses::Senses),
    /// Score, predict and generate false-memory (DRM) lists
    Drm(drm::Drm),
    /// Write word vectors for other programs
    Export(export::Export),
    /// Correlate the models with files of rated pairs
    Eval(eval::Eval),
    /// Fit weights for the three parts to rated pairs
    Fit(fit::Fit),
    /// Run the four studies of Olney, Dale & D'Mello (2012)
    Study(study::Study),
    /// Show what an index holds and where it came from
    Info(info::Info),
    /// Check every byte of an index or a corpus
    Verify(verify::Verify),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Command {
    pub fn run(self, quiet: bool) -> Result<()> {
        match self {
            Self::Demo(command) => command.run(),
            Self::Build(command) => command.run(quiet),
            Self::Ingest(command) => command.run(quiet),
            Self::Extract(command) => command.run(quiet),
            Self::Download(command) => command.run(quiet),
            Self::Score(command) => command.run(),
            Self::Matrix(command) => command.run(),
            Self::Neighbors(command) => command.run(),
            Self::Associate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Senses(command) => command.run(),
            Self::Drm(command) => command.run(),
            Self::Export(command) => command.run(quiet),
            Self::Eval(command) => command.run(),
            Self::Fit(command) => command.run(),
            Self::Study(command) => command.run(quiet),
            Self::Info(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Completions { shell } => {
                // The generator panics if its writer fails, as a closed pipe would.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "w3c3", &mut script);
                Ok(output::write(&script)?)
            }
        }
    }
}
