//! Text to rows of trimmed cells, each with its line number.

use std::io::{self, Read};

use super::Delimiter;
use crate::{Problem, Result};

/// The most bytes in one row: several times the longest novel.
pub(crate) const LONGEST_ROW: usize = 16 << 20;

/// The most cells in one row: as many as Excel has columns.
const MOST_CELLS: usize = 16_384;

/// A row that is not blank.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub(super) line: u64,
    /// Without the empty cells at the end.
    pub(super) cells: Vec<String>,
}

impl Record {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub(super) struct Records<R> {
    pub(super) file: String,
    pub(super) delimiter: Delimiter,
    csv: csv::Reader<Lines<R>>,
    raw: csv::ByteRecord,
    failed: bool,
}

impl<R: Read> Records<R> {
    pub(super) fn new(file: &str, text: R, delimiter: Delimiter) -> Self {
        let lines = Lines { text, after_cr: false, state: State::Reading, row_bytes: 0 };
        let csv = csv::ReaderBuilder::new()
            .delimiter(delimiter.0)
            .has_headers(false)
            .flexible(true)
            .from_reader(lines);
        Self { file: file.to_owned(), delimiter, csv, raw: csv::ByteRecord::new(), failed: false }
    }

    fn read(&mut self) -> Result<Option<Record>> {
        loop {
            self.csv.get_mut().row_bytes = 0;
            let next_line = self.csv.position().line();
            match self.csv.read_byte_record(&mut self.raw) {
                Ok(true) => {}
                Ok(false) => return Ok(None),
                Err(_) if self.csv.get_ref().row_bytes > LONGEST_ROW => {
                    return Err(Problem::LongRow { limit: LONGEST_ROW }.at(&self.file, next_line));
                }
                Err(error) => return Err(Problem::Io(error.into()).in_file(&self.file)),
            }
            // A record's own position is before any blank lines above it, so count back instead.
            let breaks = self.raw.as_slice().iter().filter(|&&byte| byte == b'\n').count();
            let line = self.csv.position().line() - breaks as u64;
            // The text ends in a line break, so only an open quote makes the parser look further.
            if self.csv.get_ref().state == State::Exhausted {
                return Err(Problem::UnclosedQuote.at(&self.file, line));
            }
            if self.raw.len() > MOST_CELLS {
                return Err(Problem::ManyCells { limit: MOST_CELLS }.at(&self.file, line - 1));
            }
            let cells = self.cells();
            if !is_blank(&cells) {
                return Ok(Some(Record { line: line - 1, cells }));
            }
        }
    }

    fn cells(&self) -> Vec<String> {
        let mut cells: Vec<String> = self.raw.iter().map(trimmed).collect();
        if self.delimiter == Delimiter::SPACE {
            cells.retain(|cell| !cell.is_empty());
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        cells
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.read().inspect_err(|_| self.failed = true).transpose()
    }
}

fn trimmed(raw: &[u8]) -> String {
    let padded = String::from_utf8_lossy(raw);
    let cell =
        padded.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    // The parser takes no notice of a quote that follows padding, as in `a, "b"`.
    let quoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|text| padded.starts_with(' ') && !text.contains('"')).unwrap_or(cell).to_owned()
}

/// Code fences come along when a table is copied from a chat or a README.
fn is_blank(cells: &[String]) -> bool {
    cells.is_empty() || matches!(cells, [only] if only.starts_with("```"))
}

/// Ends every line, the last too, with `\n`, and fails on an endless row.
struct Lines<R> {
    text: R,
    after_cr: bool,
    state: State,
    /// Bytes read since the current row began.
    row_bytes: usize,
}

#[derive(PartialEq)]
enum State {
    Reading,
    LastBreakGiven,
    Exhausted,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes > LONGEST_ROW {
            return Err(io::ErrorKind::InvalidData.into());
        }
        while self.state == State::Reading {
            let read = self.text.read(buffer)?;
            if let (0, Some(first)) = (read, buffer.first_mut()) {
                (*first, self.state) = (b'\n', State::LastBreakGiven);
                return Ok(1);
            }
            let mut kept = 0;
            for at in 0..read {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_cr && byte == b'\n'));
                self.after_cr = byte == b'\r';
            }
            self.row_bytes += kept;
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
        self.state = State::Exhausted;
        Ok(0)
    }
}
