//! First rows that only their words mark as a header or as data.

use std::fmt;

use super::{cell::is_name, names, records::Record};
use crate::error::excerpt;

/// How a first row was read that could be a header or data, such as `animals` or `prime` above
/// other words. It displays as a note for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    line: u64,
    row: String,
    is_header: bool,
}

impl Guess {
    pub(super) fn of(header: Option<&Record>, rows: &[Record]) -> Option<Self> {
        let first = header.or(rows.first())?;
        let is_doubtful = match header {
            Some(_) => matches!(&first.cells[..], [name] if names::could_be_term(name)),
            None => first.cells.iter().all(|cell| is_name(cell)),
        };
        let row = excerpt(&first.cells.join(" "));
        is_doubtful.then_some(Self { line: first.line, row, is_header: header.is_some() })
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, row, is_header } = self;
        let read_as = match is_header {
            true => "a header; if it is data, pass --no-header",
            false => "data; if it is a header, pass --header",
        };
        write!(f, "line {line}, {row:?}, is read as {read_as}")
    }
}
