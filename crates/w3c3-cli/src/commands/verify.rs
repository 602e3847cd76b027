//! `verify`: whether a file is still as it was written.

use anyhow::Result;
use clap::Args;
use w3c3::Corpus;
use w3c3_store::Format;

use crate::args::IndexArgs;
use crate::output::{print, printable};

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    index: IndexArgs,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let path = self.index.path()?;
        if Format::CORPUS.matches(path) {
            Corpus::open(path)?.store().verify()?;
        } else {
            self.index.open()?.verify()?;
        }
        Ok(print(format_args!("{}: ok\n", printable(&path.to_string_lossy())))?)
    }
}
