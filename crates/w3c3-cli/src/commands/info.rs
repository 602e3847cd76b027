//! `info`: what an index holds and where it came from.

use anyhow::Result;
use clap::Args;

use crate::args::IndexArgs;
use crate::output::{Cell, Format, print_json, print_rows};

#[derive(Args)]
pub struct Info {
    /// How to print; json adds the size of each section
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    index: IndexArgs,
}

impl Info {
    pub fn run(self) -> Result<()> {
        let info = self.index.open()?.info();
        if self.format == Format::Json {
            return print_json(&info);
        }
        let facts = info.provenance();
        let rows = facts.iter().map(|(name, value)| vec![Cell::Text(name), Cell::Text(value)]);
        print_rows(self.format, &["property", "value"], &rows.collect::<Vec<_>>())
    }
}
