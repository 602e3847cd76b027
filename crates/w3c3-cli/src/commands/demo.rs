//! `demo`: something to look at, with nothing to download.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::explain::Story;
use super::score::print_pairs;
use crate::output::{Format, print, printable, tell};

const NOTICE: &str = "This index is a toy: about a hundred short articles, written by a language \
                      model. Its scores show how w3c3 works, not how words are related.";

const PAIRS: [(&str, &str); 8] = [
    ("tiger", "lion"),
    ("bread", "butter"),
    ("doctor", "nurse"),
    ("jaguar", "car"),
    ("Wall Street", "money"),
    ("tiger", "piano"),
    ("moon", "cheese"),
    ("tigre", "lion"),
];

#[derive(Args)]
pub struct Demo {
    /// Keep the index, to try other commands on it
    #[arg(short, long, value_name = "INDEX")]
    output: Option<PathBuf>,
    /// How to print the scores
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Demo {
    pub fn run(self) -> Result<()> {
        let index = match &self.output {
            Some(path) => w3c3::demo::build(path)?,
            None => w3c3::demo::index()?,
        };
        if self.format != Format::Table {
            tell(NOTICE);
            return print_pairs(&index, &PAIRS, self.format);
        }
        print(format_args!("{}\n\n", NOTICE.replacen(". ", ".\n", 1)))?;
        print_pairs(&index, &PAIRS, self.format)?;
        print(format_args!("\n{}\n", Story::new(&index, "jaguar", "car", 3)?))?;
        Ok(print(match &self.output {
            Some(path) => {
                format!("Try: w3c3 neighbors -i {} tiger\n", printable(&path.to_string_lossy()))
            }
            None => "Keep this index:  w3c3 demo -o demo.w3c3\n\
                     Build a real one: w3c3 build --wiki simplewiki -o simplewiki.w3c3\n"
                .into(),
        })?)
    }
}
