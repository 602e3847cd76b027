//! `senses`: the articles that a term may name.

use anyhow::Result;
use clap::Args;

use crate::args::{IndexArgs, TermArgs};
use crate::output::{Cell, Format, print_rows};

#[derive(Args)]
pub struct Senses {
    /// A word or a phrase; for a text, the articles that it mentions are listed
    term: String,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    kinds: TermArgs,
    #[command(flatten)]
    index: IndexArgs,
}

impl Senses {
    pub fn run(self) -> Result<()> {
        let given = self.kinds.first(&self.term)?;
        let senses = self.index.open()?.senses(given.term())?;
        let columns = &["title", "commonness", "fit"][..2 + given.term().context().iter().len()];
        let rows = senses.iter().map(|sense| {
            let cells = [Cell::Text(&sense.title), Cell::Score(sense.commonness), sense.fit.into()];
            cells[..columns.len()].to_vec()
        });
        print_rows(self.format, columns, &rows.collect::<Vec<_>>())
    }
}
