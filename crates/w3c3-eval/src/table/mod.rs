//! Users' tables: one reader for every file of terms, and the writer to match.
//!
//! Stimulus lists come from spreadsheets, R and text editors. The [`Reader`] works out a file's
//! form from its first rows, and then streams it.
//!
//! | What varies | What is read |
//! |---|---|
//! | Encoding | UTF-8, UTF-16 with a byte order mark, and legacy encodings such as Windows-1252 |
//! | Delimiter | Tab, semicolon, comma, bar or runs of spaces; Excel's `sep=` line |
//! | Header | Names such as `word1`/`word2`, `Prime`/`Target` or `Word`, or any text above a column of numbers. Rows above it are skipped, as are leading `# ` comments |
//! | Title | Without a header, first rows that are plainly a title are skipped. One that could be a title, a header or data is an error |
//! | Columns | The named ones, else the first that hold words. Item numbers, codes and extra columns are carried along |
//! | Cells | Padding is trimmed. Ratings may have a decimal comma, and `NA` or an empty cell is no rating. Tags such as `-n` are dropped if every term has one |
//!
//! Where a file is ambiguous, the error names the flag, and so the field of [`Options`], that
//! settles it. A first row of plain words, which most often is data, gives a [`Guess`] instead.
//!
//! ```
//! use w3c3_eval::table::{Options, Reader, Shape};
//!
//! let file = "Pilot study\n\nItem;Prime;Target;Rating\n1;doctor;nurse;6,5\n";
//! let mut reader = Reader::new("pilot.csv", file.as_bytes(), Shape::RatedPairs, &Options::default())?;
//! assert_eq!(reader.column_names(), ["Item", "Prime", "Target", "Rating"]);
//! let row = reader.next().unwrap()?;
//! assert_eq!((row.line, row.rating), (4, Some(6.5)));
//! assert_eq!(row.terms, ["doctor", "nurse"]);
//! # Ok::<(), w3c3_eval::Error>(())
//! ```

mod cell;
mod columns;
mod decode;
mod delimiter;
mod guess;
mod header;
mod names;
mod options;
mod preamble;
mod reader;
mod records;
mod writer;

pub(crate) use cell::number;
pub(crate) use decode::Decoded;
pub use guess::Guess;
pub use options::{Column, Delimiter, Options, Shape};
pub use reader::{Reader, Row, WordList, read_text};
pub(crate) use records::LONGEST_ROW;
pub use writer::Writer;
