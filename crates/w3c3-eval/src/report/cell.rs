//! One value of a table.

use std::fmt;

use serde::{Serialize, Serializer};

/// A value of a [`Table`](super::Table). It displays rounded, and serialises as a plain value.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// No value: a dash on the page, and nothing in CSV.
    Empty,
    /// A name or a remark.
    Text(String),
    /// A number of things.
    Count(usize),
    /// A number, and how many decimals to show.
    Number(f64, usize),
    /// A p value, shown as `<0.001` when it is that small.
    P(f64),
}

impl Cell {
    /// A cell of text.
    pub fn text(text: impl AsRef<str>) -> Self {
        Self::Text(text.as_ref().to_owned())
    }

    /// A number; empty if there is none or it is not finite.
    pub fn number(value: impl Into<Option<f64>>, decimals: usize) -> Self {
        value.into().filter(|v| v.is_finite()).map_or(Self::Empty, |v| Self::Number(v, decimals))
    }

    /// A score, a correlation or a share, to three decimals.
    pub fn score(value: impl Into<Option<f64>>) -> Self {
        Self::number(value, 3)
    }

    /// The value for a file: unrounded, and empty if there is none.
    pub(crate) fn exact(&self) -> String {
        match *self {
            Self::Empty => String::new(),
            Self::P(p) if p.is_nan() => String::new(),
            // A model's score was an `f32`, and widening it made digits that it never had.
            Self::Number(value, _) if f64::from(value as f32) == value => {
                (value as f32).to_string()
            }
            Self::Number(value, _) | Self::P(value) => format!("{value:?}"),
            Self::Count(count) => count.to_string(),
            Self::Text(ref text) => text.clone(),
        }
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("–"),
            Self::Text(text) => f.write_str(text),
            Self::Count(count @ ..1000) => write!(f, "{count}"),
            Self::Count(count) => write!(f, "{},{:03}", Self::Count(count / 1000), count % 1000),
            Self::Number(value, decimals) if rounds_to_zero(*value, *decimals) => {
                write!(f, "{:.decimals$}", 0.0)
            }
            Self::Number(value, decimals) => write!(f, "{value:.decimals$}"),
            Self::P(p) if *p < 0.001 => f.write_str("<0.001"),
            Self::P(p) => Self::score(*p).fmt(f),
        }
    }
}

/// Such a value is shown without a sign.
fn rounds_to_zero(value: f64, decimals: usize) -> bool {
    value.abs() * 10_f64.powf(decimals as f64) < 0.5
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::Text(text) => text.serialize(serializer),
            Self::Count(count) => count.serialize(serializer),
            Self::Number(value, _) | Self::P(value) => value.serialize(serializer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_rounded_to_read_and_exact_in_files() {
        let cells =
            [Cell::Count(1_146_070), Cell::score(-0.0002), Cell::P(2e-9), Cell::score(None)];
        assert_eq!(cells.each_ref().map(Cell::to_string), ["1,146,070", "0.000", "<0.001", "–"]);
        assert_eq!(cells.each_ref().map(Cell::exact), ["1146070", "-0.0002", "2e-9", ""]);
    }
}
