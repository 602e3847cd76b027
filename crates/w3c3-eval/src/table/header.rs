//! Which row, if any, names a table's columns.

use super::{
    Column, Options, Shape,
    cell::{is_name, is_text},
    names, number, preamble,
    records::Record,
};
use crate::{Problem, Result, error::excerpt};

/// A header is among this many first rows.
pub(super) const DEEPEST: usize = 40;

/// With more rows than this above it that look like data, a row of names is data too.
const MOST_TITLES: usize = 3;

/// Takes the header, and all above it, off the first rows of a file.
pub(super) fn split_off(
    file: &str,
    rows: &mut Vec<Record>,
    shape: Shape,
    options: &Options,
) -> Result<Option<Record>> {
    let comments = rows.iter().take_while(|row| is_comment(row)).count();
    let found = match options.header {
        Some(false) => None,
        Some(true) => find(file, rows, shape, options)?.or_else(|| first_full(rows, comments)),
        None => find(file, rows, shape, options)?,
    };
    let Some(at) = found else {
        rows.drain(..comments);
        let numeric = numeric_columns(rows);
        let titles =
            preamble::titles(file, rows, shape, options, |row| !has_numbers(row, &numeric))?;
        rows.drain(..titles);
        return Ok(None);
    };
    let mut header = rows.drain(..=at).next_back().unwrap_or_default();
    if lacks_name_for_row_numbers(&header, rows) {
        header.cells.insert(0, String::new());
    }
    Ok(Some(header))
}

/// `# ` starts a comment, while `#metoo` is a term.
pub(super) fn is_comment(row: &Record) -> bool {
    let rest = row.cell(0).strip_prefix('#');
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// Whether a row has the names that the caller asked for, or else names for terms.
pub(super) fn names_columns(row: &Record, shape: Shape, options: &Options) -> bool {
    let mut asked = asked_names(options).peekable();
    match asked.peek() {
        Some(_) => asked.all(|name| row.cells.iter().any(|cell| names::key(cell) == name)),
        None => names::term_columns(&row.cells, shape).is_some(),
    }
}

fn asked_names(options: &Options) -> impl Iterator<Item = String> {
    options.columns.iter().chain(&options.rating).filter_map(|column| match column {
        Column::Name(name) => Some(names::key(name)),
        Column::Number(_) => None,
    })
}

fn find(file: &str, rows: &[Record], shape: Shape, options: &Options) -> Result<Option<usize>> {
    let numeric = numeric_columns(rows);
    let heads_numbers = |row: &Record| numeric.iter().any(|&c| is_name(row.cell(c)));
    // Columns may be named by numbers, as raters are, but not all of them.
    let could_be_header = |row: &Record| heads_numbers(row) || !has_numbers(row, &numeric);
    let ambiguous = |row: &Record| {
        Problem::AmbiguousHeader { row: excerpt(&row.cells.join(" ")) }.at(file, row.line)
    };
    let top = &rows[..rows.len().min(DEEPEST)];
    if is_from_data_frame(rows) {
        return Ok(Some(0));
    }

    let named = |row: &Record| could_be_header(row) && names_columns(row, shape, options);
    if let Some(at) = top.iter().position(named) {
        let row = &rows[at];
        let certain = options.header.is_some()
            || asked_names(options).next().is_some()
            || heads_numbers(row)
            || names::are_numbered(&row.cells);
        let after_gap = at > 0 && rows[at - 1].line + 1 < row.line;
        match rows[..at].iter().filter(|above| looks_like_data(above, row)).count() {
            like_data if certain || like_data <= usize::from(after_gap) => return Ok(Some(at)),
            ..=MOST_TITLES if has_capital(&rows[0]) => return Err(ambiguous(row)),
            _ => {}
        }
    }

    // Unknown names still show by standing above numbers, or by being numbered themselves.
    let first_numbers = top.iter().position(|row| !could_be_header(row) && is_full(row, rows));
    let above_numbers = first_numbers.and_then(|end| {
        top[..end]
            .iter()
            .rposition(|row| heads_numbers(row) && is_full(row, rows) && !is_comment(row))
    });
    let numbered = || first_full(rows, 0).filter(|&at| names::are_numbered(&rows[at].cells));
    Ok(above_numbers.or_else(numbered))
}

/// Whether the first row is what R or pandas writes unasked: an empty cell above the rows' numbers,
/// or the columns' numbers from 0 above words.
fn is_from_data_frame(rows: &[Record]) -> bool {
    let [first, body @ ..] = rows else { return false };
    let count_from = |start: usize, cells: &mut dyn Iterator<Item = &str>| {
        cells.zip(start..).all(|(cell, number)| cell.parse() == Ok(number))
    };
    let numbers_rows = |start| count_from(start, &mut body.iter().take(3).map(|row| row.cell(0)));
    let heads_row_numbers = first.cell(0).is_empty()
        && body.first().is_some_and(|row| row.cells.len() == first.cells.len())
        && first.cells.iter().skip(1).all(|cell| !cell.is_empty())
        && (numbers_rows(0) || numbers_rows(1));
    let numbers_columns = count_from(0, &mut first.cells.iter().map(String::as_str))
        && body.iter().any(|row| row.cells.len() == first.cells.len())
        && !is_numeric(body, 0);
    heads_row_numbers || numbers_columns
}

fn has_numbers(row: &Record, numeric_columns: &[usize]) -> bool {
    numeric_columns.iter().any(|&column| number(row.cell(column)).is_some())
}

/// A title has one, while most lists of items do not.
fn has_capital(row: &Record) -> bool {
    row.cell(0).starts_with(char::is_uppercase)
}

/// Whether a row above a header could as well be an item: short words, in as many cells.
fn looks_like_data(row: &Record, header: &Record) -> bool {
    let is_term = |cell: &String| {
        (1..=2).contains(&cell.split_whitespace().count())
            && !cell.contains(|c: char| c.is_numeric() || matches!(c, ':' | '#' | '='))
    };
    row.cells.len() == header.cells.len() && row.cells.iter().all(is_term)
}

/// Whether a row is about as wide as the table, which a title is not.
fn is_full(row: &Record, rows: &[Record]) -> bool {
    let typical = rows[rows.len() / 2..].iter().map(|row| row.cells.len()).max().unwrap_or(0);
    row.cells.len() >= typical.min(3)
}

fn first_full(rows: &[Record], from: usize) -> Option<usize> {
    (from..rows.len()).find(|&at| is_full(&rows[at], rows))
}

/// Judged by the later rows, which no title reaches.
fn numeric_columns(rows: &[Record]) -> Vec<usize> {
    let later = &rows[rows.len() / 2..];
    let width = later.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    (0..width).filter(|&column| is_numeric(later, column)).collect()
}

/// Whether a column has numbers, and no fewer than it has texts.
pub(super) fn is_numeric(rows: &[Record], column: usize) -> bool {
    let cells = || rows.iter().map(|row| row.cell(column));
    let numbers = cells().filter_map(number).count();
    numbers > 0 && numbers >= cells().filter(|cell| is_text(cell)).count()
}

/// R's `write.table` numbers the rows, but gives that column no cell in the header.
fn lacks_name_for_row_numbers(header: &Record, rows: &[Record]) -> bool {
    let numbered = |row: &Record| {
        row.cells.len() == header.cells.len() + 1 && row.cell(0).parse::<u64>().is_ok()
    };
    let first = header.cell(0);
    let names_numbers = first.is_empty() || names::is_other(first) || names::key(first) == "item";
    !names_numbers && !rows.is_empty() && rows.iter().all(numbered)
}
