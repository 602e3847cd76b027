//! `associate`: the responses that cues call up.

use anyhow::Result;
use clap::Args;

use super::neighbors::{HIT_COLUMNS, hit_rows};
use super::notes::tell_unknown;
use crate::args::{ScoringArgs, SearchArgs, TermArgs};
use crate::output::{Format, print_rows};

#[derive(Args)]
pub struct Associate {
    /// One or several words or phrases
    #[arg(value_name = "CUE", required = true)]
    cues: Vec<String>,
    /// How many responses to list
    #[arg(short, value_name = "N", default_value_t = 10)]
    k: usize,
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

impl Associate {
    pub fn run(self) -> Result<()> {
        let (index, model) = (self.scoring.open()?, self.search.model);
        let cues = self.cues.iter().map(|cue| self.kinds.first(cue)).collect::<Result<Vec<_>>>()?;
        let search = self.search.top(self.k)?;
        let hits = index.scorer(model).associate(cues.iter().map(|cue| cue.term()), &search)?;
        tell_unknown(&index, model, cues.iter().map(|cue| (cue.name, cue.term())))?;
        print_rows(self.format, &HIT_COLUMNS, &hit_rows(&hits))
    }
}
