//! A titled table, as text and as CSV.

use std::{fmt, io};

use serde::Serialize;

use super::Cell;
use crate::table::{Delimiter, Writer};

/// The width to which prose is wrapped in a terminal.
const LINE: usize = 100;

/// A titled table. It displays as aligned text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// What it shows.
    pub title: String,
    /// The columns' names.
    pub columns: Vec<String>,
    /// The rows, each with a cell for every column.
    pub rows: Vec<Vec<Cell>>,
    /// What a reader needs to know besides.
    pub notes: Vec<String>,
}

impl Table {
    /// A table without notes.
    pub(crate) fn new(
        title: &str,
        columns: impl IntoIterator<Item: Into<String>>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self {
            title: title.to_owned(),
            columns: columns.into_iter().map(Into::into).collect(),
            rows: rows.into_iter().collect(),
            notes: Vec::new(),
        }
    }

    /// Adds a note below.
    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a column at the right, empty where `cells` runs out.
    pub(crate) fn column(mut self, name: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = cells.into_iter();
        self.columns.push(name.to_owned());
        self.rows.iter_mut().for_each(|row| row.push(cells.next().unwrap_or(Cell::Empty)));
        self
    }

    /// Writes the header and rows as CSV or TSV, unrounded and without title or notes.
    pub fn write_delimited(&self, sink: impl io::Write, delimiter: Delimiter) -> io::Result<()> {
        let mut writer = Writer::new(sink, delimiter);
        writer.write_row(&self.columns)?;
        self.rows.iter().try_for_each(|row| writer.write_row(row.iter().map(Cell::exact)))?;
        writer.finish()
    }

    /// Whether each column holds text, which is set to the left.
    pub(super) fn text_columns(&self) -> Vec<bool> {
        let has_text = |at| self.rows.iter().any(|row| row.get(at).is_some_and(Cell::is_text));
        (0..self.columns.len()).map(has_text).collect()
    }

    /// A row's name, a column's name and a value for each cell, and then for each note.
    pub(super) fn long_form(&self) -> impl Iterator<Item = [String; 3]> {
        let first_number = self.text_columns().iter().position(|text| !text);
        let names = first_number.unwrap_or(usize::from(self.columns.len() > 1));
        let cells = self.rows.iter().flat_map(move |row| {
            let name = row.iter().take(names).map(Cell::exact).collect::<Vec<_>>().join(" / ");
            let values = self.columns.iter().zip(row).skip(names);
            values.map(move |(column, cell)| [name.clone(), column.clone(), cell.exact()])
        });
        cells.chain(self.notes.iter().map(|note| [String::new(), "Note".into(), note.clone()]))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |row: &Vec<Cell>| row.iter().map(|cell| printable(&cell.to_string())).collect();
        let header = self.columns.iter().map(|name| printable(name)).collect();
        let mut lines: Vec<Vec<String>> =
            [header].into_iter().chain(self.rows.iter().map(show)).collect();
        let width = |at| {
            lines
                .iter()
                .filter_map(|line| line.get(at))
                .map(|cell: &String| cell.chars().count())
                .max()
        };
        let widths: Vec<usize> = (0..self.columns.len()).filter_map(width).collect();
        lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());

        writeln!(f, "{}", printable(&self.title))?;
        let text_columns = self.text_columns();
        for line in &lines {
            let padded =
                line.iter().zip(&widths).zip(&text_columns).map(|((cell, width), text)| {
                    let padding = " ".repeat(width - cell.chars().count());
                    if *text { format!("{cell}{padding}") } else { padding + cell }
                });
            writeln!(f, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        write_wrapped(f, &self.notes.join(" "))
    }
}

/// Text without line breaks, or codes that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn write_wrapped(f: &mut fmt::Formatter<'_>, prose: &str) -> fmt::Result {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(prose).split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < LINE => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().try_for_each(|line| writeln!(f, "{line}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_aligns_left_and_numbers_right() {
        let table = Table::new("Fit", ["Model", "r"], [vec![Cell::text("ESA"), Cell::score(0.5)]]);
        assert_eq!(table.to_string(), "Fit\nModel      r\n-----  -----\nESA    0.500\n");
    }
}
