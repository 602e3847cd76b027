//! The rated documents of Lee, Pincombe & Welsh (2005).

use std::io::Read;

use super::{Folder, RatedPair, RatedPairs, folder::Found};
use crate::{
    Problem, Result,
    table::{Decoded, number},
};

const REMEDY: &str = "copy lee.cor and similarities0-1.txt from gensim's test data \
                      (gensim/test/test_data) into the norms folder";

impl Folder {
    /// Reads Lee-50: every pair of its 50 documents, with their rated similarity.
    pub fn lee50(&self) -> Result<RatedPairs> {
        let documents = lines(&self.require("lee.cor", REMEDY)?)?;
        let matrix = self.require("similarities0-1.txt", REMEDY)?;
        let (rows, size) = (lines(&matrix)?, documents.len());
        let expected = format!("{size} rows of {size} numbers, as lee.cor has {size} documents");
        if rows.len() != size || size < 2 {
            return Err(matrix.malformed(rows.last().map(|row| row.0), &expected));
        }
        let mut pairs = Vec::new();
        for (at, (line, row)) in rows.iter().enumerate() {
            let ratings: Option<Vec<f64>> = row.split_whitespace().map(number).collect();
            let ratings = ratings.filter(|ratings| ratings.len() == size);
            let ratings = ratings.ok_or_else(|| matrix.malformed(Some(*line), &expected))?;
            let upper = documents.iter().zip(ratings).skip(at + 1);
            pairs.extend(upper.map(|(other, r)| RatedPair::new(&documents[at].1, &other.1, r)));
        }
        Ok(RatedPairs::new("Lee-50", pairs))
    }
}

/// The lines that are not blank, with their numbers.
fn lines(file: &Found) -> Result<Vec<(u64, String)>> {
    let mut text = String::new();
    let read = Decoded::new(&file.bytes[..]).read_to_string(&mut text);
    read.map_err(|error| Problem::Io(error).in_file(&file.name))?;
    let numbered = (1..).zip(text.lines().map(|line| line.trim().to_owned()));
    Ok(numbered.filter(|(_, line)| !line.is_empty()).collect())
}
