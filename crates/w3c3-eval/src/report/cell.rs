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
    pub fn exact(&self) -> String {
        match *self {
            Self::Empty => String::new(),
            Self::P(p) if p.is_nan() => String::new(),
            // A model's score was an `f32`, and widening it made digits that it never had.
            Self::Number(value, _) if f64::from(value as f32) == value => {
                (value as f32).to_string()
            }
            Self::Number(value, _) | Self::P(value) => format!("{value:?}"),
            Self::Text(_) | Self::Count(_) => self.to_string(),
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
            Self::Count(count) => write!(f, "{count}"),
            Self::Number(value, decimals) => write!(f, "{value:.decimals$}"),
            Self::P(p) if *p < 0.001 => f.write_str("<0.001"),
            Self::P(p) => Self::score(*p).fmt(f),
        }
    }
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
