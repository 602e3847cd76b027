//! CSV and TSV that are safe to open in a spreadsheet.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use super::{Delimiter, number};

/// Writes rows, quoting where needed.
///
/// A cell that a spreadsheet would run as a formula gets a leading apostrophe, as OWASP advises
/// against CSV injection. Numbers are left alone.
///
/// ```
/// use w3c3_eval::table::{Delimiter, Writer};
///
/// let mut csv = Vec::new();
/// let mut writer = Writer::new(&mut csv, Delimiter::COMMA);
/// writer.write_row(["=1+1", "-0.25", "Paris, Texas"])?;
/// writer.finish()?;
/// assert_eq!(csv, b"'=1+1,-0.25,\"Paris, Texas\"\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Writer<W: Write>(csv::Writer<W>);

impl<W: Write> Writer<W> {
    /// A writer with a buffer of its own.
    pub fn new(sink: W, delimiter: Delimiter) -> Self {
        Self(csv::WriterBuilder::new().delimiter(delimiter.0).flexible(true).from_writer(sink))
    }

    /// Writes one row. Errors keep their kind, so a closed pipe can be told from a full disk.
    pub fn write_row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        cells.into_iter().try_for_each(|cell| self.write_text(cell.as_ref()))?;
        self.end_row()
    }

    /// Adds one cell to the current row.
    pub fn write_text(&mut self, cell: &str) -> io::Result<()> {
        self.0.write_field(&*defused(cell)).map_err(io_error)
    }

    /// Adds a number, in the fewest digits that read back exactly; NaN is an empty cell.
    #[inline]
    pub fn write_number(&mut self, number: f32) -> io::Result<()> {
        let mut digits = zmij::Buffer::new();
        let cell = if number.is_finite() { digits.format_finite(number) } else { "" };
        self.0.write_field(cell).map_err(io_error)
    }

    /// Ends the current row.
    pub fn end_row(&mut self) -> io::Result<()> {
        self.0.write_record(None::<&[u8]>).map_err(io_error)
    }

    /// Writes out the buffer. Dropping the writer does so too, but cannot report a failure.
    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn defused(cell: &str) -> Cow<'_, str> {
    let formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && number(cell).is_none();
    if formula { format!("'{cell}").into() } else { cell.into() }
}

/// The `csv` crate's own conversion makes every error `ErrorKind::Other`.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
