//! What can go wrong, each with its remedy.

use std::{io, path::PathBuf};

/// The result of anything in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file cannot be read, or an evaluation cannot be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Error {
    #[error("{file}{}: {problem}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    File { file: String, line: Option<u64>, problem: Problem },
    #[error(
        "{}: {file} is not in this folder, its subfolders or their archives; {remedy}",
        folder.display()
    )]
    MissingNorms { folder: PathBuf, file: &'static str, remedy: &'static str },
    #[error("the model {model} returned {got} scores for {expected} items")]
    ScoreCount { model: String, expected: usize, got: usize },
    #[error("there is no study {0:?}; choose 1, 2, 3 or 4")]
    NoSuchStudy(String),
    #[error(transparent)]
    Model(#[from] w3c3_core::Error),
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Problem {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is a workbook or an archive, not text; save it as CSV or text, or unpack it")]
    Workbook,
    #[error("this is not text, or is UTF-16 without a byte order mark; save it as UTF-8 text")]
    NotText,
    #[error("there are no rows of data; check that this is the right file")]
    NoRows,
    #[error(
        "this row is longer than {limit} bytes; check that the file is a table and that its \
         quotes are closed"
    )]
    LongRow { limit: usize },
    #[error(
        "this row has more than {limit} cells; check that the file is a table, or set --delimiter"
    )]
    ManyCells { limit: usize },
    #[error("this text is longer than {limit} bytes; split it")]
    LongText { limit: usize },
    #[error("a quote opens in this row and never closes; close it, or remove it")]
    UnclosedQuote,
    #[error("both {0:?} and {1:?} could separate the columns; choose one with --delimiter")]
    AmbiguousDelimiter(char, char),
    #[error(
        "the commas could separate columns or belong to the terms; pass --delimiter comma for \
         columns, or --delimiter tab to keep each line whole"
    )]
    CommasInTerms,
    #[error("{0:?} is not a delimiter; give comma, semicolon, tab, space or one ASCII mark")]
    BadDelimiter(String),
    #[error("{row:?} could be a header or data; say which with --header or --no-header")]
    AmbiguousHeader { row: String },
    #[error(
        "{row:?} could be a title or data; leave it out with --skip {lines}, or keep it with \
         --no-header"
    )]
    AmbiguousTitle { row: String, lines: u64 },
    #[error("the terms could be in any of the columns {columns}; choose with --columns")]
    AmbiguousColumns { columns: String },
    #[error(
        "expected {expected} column(s) of terms and found {got}; if the file has them, set \
         --delimiter or --columns"
    )]
    TooFewColumns { expected: usize, got: usize },
    #[error("--columns takes {expected} column(s) for this file, not {got}")]
    ColumnCount { expected: usize, got: usize },
    #[error("there is no column {wanted} among {columns}; correct {flag}, or set --delimiter")]
    NoSuchColumn { wanted: String, columns: String, flag: &'static str },
    #[error(
        "the ratings could be in any of the columns {columns}; choose with --rating, or quote \
         any numbers that a decimal comma has split"
    )]
    AmbiguousRating { columns: String },
    #[error("no column holds ratings; if the file has one, set --rating or --delimiter")]
    NoRating,
    #[error(
        "this row has {got} cells and the table has {expected} columns; quote cells that hold \
         {delimiter:?} (decimal commas too), name every column in a header, or set --delimiter"
    )]
    WideRow { expected: usize, got: usize, delimiter: char },
    #[error(
        "the rating {cell:?} is not a number; correct it or leave it empty, choose another column \
         with --rating, or pass --header if this row names the columns"
    )]
    BadRating { cell: String },
    #[error("expected {expected}; {remedy}")]
    Malformed { expected: String, remedy: &'static str },
}

impl Problem {
    /// This problem in a file as a whole.
    pub(crate) fn in_file(self, file: &str) -> Error {
        Error::File { file: file.to_owned(), line: None, problem: self }
    }

    /// This problem on one line.
    pub(crate) fn at(self, file: &str, line: u64) -> Error {
        Error::File { file: file.to_owned(), line: Some(line), problem: self }
    }
}

/// The start of a text that may be a whole document, for quoting in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
