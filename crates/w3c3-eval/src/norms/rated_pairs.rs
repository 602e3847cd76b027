//! Any file of rated pairs, such as MEN, SimLex-999 or SimVerb-3500.

use std::{io::Read, path::Path};

use serde::Serialize;

use crate::{
    Problem, Result,
    table::{Options, Reader, Row, Shape},
};

/// Two terms and how related people found them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RatedPair {
    /// The two terms.
    pub terms: [String; 2],
    /// The rating, on any scale on which higher is more related.
    pub rating: f64,
}

impl RatedPair {
    /// A pair with its rating.
    pub fn new(first: impl Into<String>, second: impl Into<String>, rating: f64) -> Self {
        Self { terms: [first.into(), second.into()], rating }
    }

    pub(super) fn from_row((row, rating): (Row, f64)) -> Self {
        Self::new(&row.terms[0], &row.terms[1], rating)
    }
}

/// A named set of rated pairs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RatedPairs {
    /// What tables call it.
    pub name: String,
    /// The pairs, in the file's order.
    pub pairs: Vec<RatedPair>,
    /// The lines of the rows that were left out because they lack a term or a rating.
    pub incomplete: Vec<u64>,
}

impl RatedPairs {
    /// Pairs that come from no file.
    pub fn new(name: impl Into<String>, pairs: Vec<RatedPair>) -> Self {
        Self { name: name.into(), pairs, incomplete: Vec::new() }
    }

    /// Reads a file, in any form that [`table`](crate::table) knows.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Self> {
        let path = path.as_ref();
        let pairs = Self::collect(Reader::open(path, Shape::RatedPairs, options)?)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, ..pairs })
    }

    /// Reads from any source.
    pub fn read(name: &str, source: impl Read, options: &Options) -> Result<Self> {
        Self::collect(Reader::new(name, source, Shape::RatedPairs, options)?)
    }

    /// The ratings alone, in order.
    pub fn ratings(&self) -> Vec<f64> {
        self.pairs.iter().map(|pair| pair.rating).collect()
    }

    fn collect(reader: Reader<impl Read>) -> Result<Self> {
        let mut read = Self::new(reader.name(), Vec::new());
        for row in reader {
            let row = row?;
            match row.rating.filter(|_| !row.terms.contains(&String::new())) {
                Some(rating) => read.pairs.push(RatedPair::from_row((row, rating))),
                None => read.incomplete.push(row.line),
            }
        }
        if !read.pairs.is_empty() {
            return Ok(read);
        }
        let expected = "at least one row with two terms and a rating".to_owned();
        let remedy = "fill them in, or choose other columns with --columns and --rating";
        Err(Problem::Malformed { expected, remedy }.in_file(&read.name))
    }
}
