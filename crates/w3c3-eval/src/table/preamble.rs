//! The top of a table that has no known header: titles to skip, and rows too doubtful to read.

use super::{Options, Shape, names, records::Record};
use crate::{Problem, Result, error::excerpt};

/// How the letters of a cell are set.
#[derive(PartialEq)]
enum Case {
    Lower,
    Mixed,
    Upper,
}

/// How many first rows are a title. `has_no_data` tells the rows that hold none of the table's
/// numbers, as no other can be a title or a header.
pub(super) fn titles(
    file: &str,
    rows: &[Record],
    shape: Shape,
    options: &Options,
    has_no_data: impl Fn(&Record) -> bool,
) -> Result<usize> {
    let later = &rows[rows.len() / 2..];
    let is_wide = 2 * later.iter().filter(|row| row.cells.len() > 1).count() > later.len();
    let is_terse = later.len() > 1 && !later.iter().any(|row| is_prose(row.cell(0)));
    let is_narrow = |row: &Record| is_wide && row.cells.len() == 1;
    let is_wordy = |row: &Record| is_terse && is_prose(row.cell(0));

    let may_be_title = |row: &&Record| has_no_data(row) && (is_narrow(row) || is_wordy(row));
    let run = rows[..rows.len() / 2].iter().take_while(may_be_title).count();
    let (top, body) = rows.split_at(if options.skip.is_none() { run } else { 0 });
    let set_apart = top.last().zip(body.first()).is_some_and(|(a, b)| a.line + 1 < b.line);
    let is_title = |row: &Record| is_narrow(row) && (is_wordy(row) || stands_out(row, body));
    let certain = set_apart || top.iter().all(is_title);

    let quoted = |row: &Record| excerpt(&row.cells.join(" "));
    match (top, body) {
        _ if options.header.is_some() => Ok(if certain { top.len() } else { 0 }),
        ([first, ..], [data, ..]) if !certain => {
            let problem = Problem::AmbiguousTitle { row: quoted(first), lines: data.line - 1 };
            Err(problem.at(file, first.line))
        }
        (_, [first, rest @ ..]) if has_no_data(first) && may_be_header(first, rest, shape) => {
            Err(Problem::AmbiguousHeader { row: quoted(first) }.at(file, first.line))
        }
        _ => Ok(top.len()),
    }
}

fn may_be_header(row: &Record, rest: &[Record], shape: Shape) -> bool {
    // Taking `Condition,Left,Right` for data would also take its first column for terms.
    let leads_with_other = row.cells.len() > shape.terms()
        && shape != Shape::Lists
        && names::is_only_other(row.cell(0));
    let is_unlike_rest = rest.len() > 1 && stands_out(row, rest);
    leads_with_other || is_unlike_rest || !rest.is_empty() && names::could_name_terms(&row.cells)
}

/// Whether each cell is in a case of its own above a column that keeps to one.
fn stands_out(row: &Record, body: &[Record]) -> bool {
    row.cells.iter().enumerate().all(|(column, cell)| {
        let mut below = body.iter().filter_map(|row| case(row.cell(column)));
        let Some((own, usual)) = case(cell).zip(below.next()) else { return false };
        own != usual && below.all(|case| case == usual)
    })
}

fn case(cell: &str) -> Option<Case> {
    match (cell.contains(char::is_lowercase), cell.contains(char::is_uppercase)) {
        (true, false) => Some(Case::Lower),
        (true, true) => Some(Case::Mixed),
        (false, true) => Some(Case::Upper),
        (false, false) => None,
    }
}

/// Whether a cell reads like a caption: `Stimuli for the pilot`, `Experiment 2` or `Date:`.
fn is_prose(cell: &str) -> bool {
    let words = cell.split_whitespace().take(3).count();
    words == 3 || cell.contains(':') || words == 2 && cell.contains(char::is_numeric)
}
