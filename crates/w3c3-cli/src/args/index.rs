//! Which index to ask, and how its parts are combined.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use w3c3::errors::FileError;
use w3c3::{Combination, Index, Weights};

use super::Usage;

// These are global so that they may stand on either side of `drm`'s subcommand.
#[derive(Args)]
#[command(next_help_heading = "Index")]
pub struct IndexArgs {
    /// The index file
    #[arg(short, long, global = true, env = "W3C3_INDEX")]
    index: Option<PathBuf>,
}

impl IndexArgs {
    pub fn path(&self) -> Result<&Path, Usage> {
        self.index.as_deref().ok_or(Usage("no index was given; pass -i INDEX or set W3C3_INDEX"))
    }

    pub fn open(&self) -> Result<Index> {
        Index::open(self.path()?).map_err(|error| match error {
            w3c3::Error::File(FileError::Io { .. } | FileError::WrongKind { .. }) => {
                anyhow!("{error}; check the path, or make an index with `w3c3 build`")
            }
            error => error.into(),
        })
    }
}

#[derive(Args)]
pub struct ScoringArgs {
    #[command(flatten)]
    index: IndexArgs,
    /// How the three parts make W3C3 [default: as the index's preset does]
    #[arg(long, global = true, value_name = "HOW")]
    combine: Option<Combine>,
    /// Combine the parts by weights from `w3c3 fit`
    #[arg(long, global = true, value_name = "FILE", conflicts_with = "combine")]
    weights: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Combine {
    /// The paper's unweighted mean, in which an absent part counts as 0
    Mean,
    /// The parts that are present, on scales and weights from the index itself
    Calibrated,
}

impl ScoringArgs {
    pub fn open(&self) -> Result<Index> {
        let index = self.index.open()?;
        Ok(match (&self.weights, self.combine) {
            (Some(path), _) => index
                .with_combination(Weights::load(path)?)
                .map_err(|error| anyhow!("{}: {error}", path.display()))?,
            (None, Some(Combine::Mean)) => index.with_combination(Combination::Mean)?,
            (None, Some(Combine::Calibrated)) => index.with_combination(Combination::Calibrated)?,
            (None, None) => index,
        })
    }

    pub fn weights(&self) -> Option<&Path> {
        self.weights.as_deref()
    }
}
