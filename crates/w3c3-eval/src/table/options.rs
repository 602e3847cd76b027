//! What a caller can say about a table.

use std::{convert::Infallible, fmt, str::FromStr};

use crate::Problem;

/// What each row of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// One term.
    Terms,
    /// Two terms.
    Pairs,
    /// Two terms and a rating.
    RatedPairs,
    /// A lure, and then one or more words of its list.
    Lists,
}

impl Shape {
    /// How many columns of terms there are; for lists, at least.
    pub(super) fn terms(self) -> usize {
        if self == Self::Terms { 1 } else { 2 }
    }
}

/// Settles what a file leaves ambiguous. By default all is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `--delimiter`: what separates the cells.
    pub delimiter: Option<Delimiter>,
    /// `--columns`: where the terms are; for lists, the lure first.
    pub columns: Vec<Column>,
    /// `--header` or `--no-header`: whether a row names the columns.
    pub header: Option<bool>,
    /// `--skip`: how many first lines to leave out, in place of any that look like a title.
    pub skip: Option<u64>,
    /// `--rating`: where the ratings are.
    pub rating: Option<Column>,
}

/// A column of a table. Parsing takes digits as a number, and anything else as a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Its position, from 1.
    Number(usize),
    /// Its name in the header, whatever the case, spacing and punctuation.
    Name(String),
}

impl From<&str> for Column {
    fn from(text: &str) -> Self {
        text.trim().parse().map_or_else(|_| Self::Name(text.trim().to_owned()), Self::Number)
    }
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => write!(f, "{name:?}"),
        }
    }
}

/// What separates cells. Parsed from `comma`, `semicolon`, `tab`, `\t`, `space` or the mark itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delimiter(pub(super) u8);

impl Delimiter {
    /// As in CSV.
    pub const COMMA: Self = Self(b',');
    /// As in the CSV of countries with a decimal comma.
    pub const SEMICOLON: Self = Self(b';');
    /// As in TSV.
    pub const TAB: Self = Self(b'\t');
    /// When reading, a run of spaces counts as one.
    pub const SPACE: Self = Self(b' ');
    pub(super) const BAR: Self = Self(b'|');
}

impl FromStr for Delimiter {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text.to_ascii_lowercase().as_bytes() {
            b"comma" => Ok(Self::COMMA),
            b"semicolon" => Ok(Self::SEMICOLON),
            b"tab" | b"\\t" | b"\t" => Ok(Self::TAB),
            b"space" | b" " => Ok(Self::SPACE),
            &[mark] if mark.is_ascii_punctuation() && mark != b'"' => Ok(Self(mark)),
            _ => Err(Problem::BadDelimiter(text.to_owned())),
        }
    }
}
