//! Results as titled tables, and those as text, CSV, JSON or one HTML page.
//!
//! Every result has a `section()`. A [`Report`] of sections prints as text, serialises as JSON,
//! and has [`write_delimited`](Report::write_delimited) and [`html`](Report::html).

mod cell;
mod html;
mod plot;
mod table;

use std::{fmt, io};

pub use cell::Cell;
use serde::Serialize;
pub use table::Table;

use crate::{Evaluation, table::Delimiter};

/// The tables of one study or evaluation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Section<'a> {
    /// Its heading.
    pub title: String,
    /// What was compared with what.
    pub summary: String,
    /// Its tables, the main one first.
    pub tables: Vec<Table>,
    /// The evaluations whose scores the HTML page plots.
    #[serde(skip)]
    pub plotted: Vec<&'a Evaluation>,
}

/// Sections, with a record of where their scores came from.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report<'a> {
    /// Its heading.
    pub title: String,
    /// Names and values for the HTML page and JSON: the index, its parameters, the command.
    pub provenance: Vec<(String, String)>,
    /// The results.
    pub sections: Vec<Section<'a>>,
}

impl<'a> Report<'a> {
    /// How every [page](Self::html) starts, which tells an earlier report from other files.
    pub const PAGE_START: &'static str = "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n\
        <meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"w3c3\">";

    /// A report without provenance.
    pub fn new(title: impl Into<String>, sections: Vec<Section<'a>>) -> Self {
        Self { title: title.into(), provenance: Vec::new(), sections }
    }

    /// One page that needs no other file and runs no script.
    pub fn html(&self) -> String {
        html::Page(self).to_string()
    }

    /// Writes all tables as one, with a row for each cell, so that CSV or TSV has a single header.
    ///
    /// The columns are `section`, `table`, `row`, `column` and `value`. A row is named by its
    /// leading cells of text.
    pub fn write_delimited(&self, sink: impl io::Write, delimiter: Delimiter) -> io::Result<()> {
        let mut writer = crate::table::Writer::new(sink, delimiter);
        writer.write_row(["section", "table", "row", "column", "value"])?;
        for section in &self.sections {
            for table in &section.tables {
                for [row, column, value] in table.long_form() {
                    writer.write_row([&section.title, &table.title, &row, &column, &value])?;
                }
            }
        }
        writer.finish()
    }
}

impl fmt::Display for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = table::printable(&self.title);
        writeln!(f, "{title}\n{}", "=".repeat(title.chars().count()))?;
        table::write_wrapped(f, &self.summary)?;
        self.tables.iter().try_for_each(|table| write!(f, "\n{table}"))
    }
}

impl fmt::Display for Report<'_> {
    /// The sections alone: a terminal's reader has just typed the command.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sections: Vec<_> = self.sections.iter().map(Section::to_string).collect();
        f.write_str(&sections.join("\n"))
    }
}
