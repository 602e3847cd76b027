//! Results to standard output or a file, and all else to standard error.

mod file;
mod layout;
mod progress;
mod report;
mod rows;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use serde::Serialize;

pub use file::{OutputFile, spare_inputs};
pub use layout::Cell;
pub use progress::Stages;
pub use report::print_report;
pub use rows::{Rows, print_rows};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Tsv,
    Json,
}

impl Format {
    /// For results that are usually redirected to a file.
    pub fn for_bulk() -> Self {
        if io::stdout().is_terminal() { Self::Table } else { Self::Csv }
    }
}

/// Prints a result. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(text: impl Display) -> w3c3::Result<()> {
    write(text.to_string().as_bytes())
}

pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(print(serde_json::to_string_pretty(value)? + "\n")?)
}

pub fn write(bytes: &[u8]) -> w3c3::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(w3c3::Error::Write)
}

/// Says one line on standard error. If nobody listens there, the work goes on.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Text without line breaks, or codes that a terminal would obey.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) {
        text.replace(char::is_control, " ").into()
    } else {
        text.into()
    }
}

/// The start of a text that may be a whole document, fit for a terminal.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", printable(&text[..end])).into(),
        None => printable(text),
    }
}

/// A count with its thousands marked, and its noun.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}
