//! Rows as the bytes of a table, CSV, TSV or JSON.

use std::fmt::Write as _;
use std::io::{self, IsTerminal};

use foldhash::HashSet;
use unicode_width::UnicodeWidthStr;
use w3c3::eval::report::Cell as Rounded;
use w3c3::eval::table::{Delimiter, Writer};

use super::{Format, excerpt, printable};

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Text(&'a str),
    Count(usize),
    /// NaN where there is none.
    Score(f32),
    /// The same, from 0 to 100.
    Percentile(f32),
}

impl From<Option<f32>> for Cell<'_> {
    fn from(score: Option<f32>) -> Self {
        Self::Score(score.unwrap_or(f32::NAN))
    }
}

impl Cell<'_> {
    /// Replaces `shown` with the cell as a table has it. Only the last column has room for a
    /// long text.
    fn show(self, is_last: bool, shown: &mut String) {
        shown.clear();
        let _ = match self {
            Self::Text(text) if is_last => shown.write_str(&printable(text)),
            Self::Text(text) => shown.write_str(&excerpt(text)),
            Self::Count(count) => write!(shown, "{count}"),
            Self::Score(score) => write!(shown, "{}", Rounded::score(f64::from(score))),
            Self::Percentile(rank) => write!(shown, "{}", Rounded::number(f64::from(rank), 1)),
        };
    }
}

pub enum Layout {
    Table(Vec<Column>),
    Delimited {
        delimiter: Delimiter,
        on_terminal: bool,
    },
    /// Each column's key, quoted and with its colon.
    Json(Vec<String>),
}

pub struct Column {
    width: usize,
    is_text: bool,
}

impl Layout {
    /// A table's columns are as wide as `names` and the `sample` of its rows need.
    pub fn new<'a>(
        format: Format,
        names: &[String],
        sample: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
    ) -> Self {
        let on_terminal = io::stdout().is_terminal();
        match format {
            Format::Table => Self::Table(columns(names, sample)),
            Format::Csv => Self::Delimited { delimiter: Delimiter::COMMA, on_terminal },
            Format::Tsv => Self::Delimited { delimiter: Delimiter::TAB, on_terminal },
            Format::Json => Self::Json(keys(names)),
        }
    }

    /// The bytes of some rows. In JSON each starts with the comma that parts it from the last.
    pub fn lines<'a>(
        &self,
        rows: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
    ) -> io::Result<Vec<u8>> {
        match self {
            Self::Table(columns) => Ok(table(columns, rows).into_bytes()),
            Self::Delimited { delimiter, on_terminal } => delimited(*delimiter, *on_terminal, rows),
            Self::Json(keys) => json(keys, rows),
        }
    }
}

fn columns<'a>(
    names: &[String],
    sample: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
) -> Vec<Column> {
    let named = |name: &String| Column { width: excerpt(name).width(), is_text: false };
    let (mut columns, mut shown) = (names.iter().map(named).collect::<Vec<_>>(), String::new());
    for row in sample {
        for (column, cell) in columns.iter_mut().zip(row) {
            cell.show(false, &mut shown);
            column.width = column.width.max(shown.width());
            column.is_text |= matches!(cell, Cell::Text(_));
        }
    }
    columns
}

fn table<'a>(
    columns: &[Column],
    rows: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
) -> String {
    let (mut lines, mut shown) = (String::new(), String::new());
    for row in rows {
        for (at, (column, cell)) in columns.iter().zip(row).enumerate() {
            cell.show(at + 1 == columns.len(), &mut shown);
            let padding = column.width.saturating_sub(shown.width());
            let (before, after) = if column.is_text { (0, padding) } else { (padding, 0) };
            lines.extend(std::iter::repeat_n(' ', before));
            lines.push_str(&shown);
            lines.extend(std::iter::repeat_n(' ', after + 2));
        }
        lines.truncate(lines.trim_end_matches(' ').len());
        lines.push('\n');
    }
    lines
}

fn delimited<'a>(
    delimiter: Delimiter,
    on_terminal: bool,
    rows: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    let mut writer = Writer::new(&mut lines, delimiter);
    for row in rows {
        for cell in row {
            match cell {
                Cell::Text(text) if on_terminal => writer.write_text(&printable(text)),
                Cell::Text(text) => writer.write_text(text),
                Cell::Count(count) => writer.write_text(&count.to_string()),
                Cell::Score(number) | Cell::Percentile(number) => writer.write_number(number),
            }?;
        }
        writer.end_row()?;
    }
    writer.finish().map(|()| lines)
}

/// A parser would keep only the last of two equal keys, so repeats are numbered.
fn keys(names: &[String]) -> Vec<String> {
    let mut taken = HashSet::default();
    let key = |(at, name): (usize, &String)| {
        let mut key = name.clone();
        while !taken.insert(key.clone()) {
            key = format!("{key}_{}", at + 1);
        }
        format!("{}{}:", if at == 0 { "" } else { "," }, serde_json::Value::from(key))
    };
    names.iter().enumerate().map(key).collect()
}

fn json<'a>(
    keys: &[String],
    rows: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for row in rows {
        lines.extend(b",\n{");
        for (key, cell) in keys.iter().zip(row) {
            lines.extend(key.as_bytes());
            match cell {
                Cell::Text(text) => serde_json::to_writer(&mut lines, text),
                Cell::Count(count) => serde_json::to_writer(&mut lines, &count),
                Cell::Score(n) | Cell::Percentile(n) => serde_json::to_writer(&mut lines, &n),
            }?;
        }
        lines.push(b'}');
    }
    Ok(lines)
}
