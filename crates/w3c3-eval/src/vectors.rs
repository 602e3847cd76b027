//! Another embedding as a [`Model`].

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use foldhash::HashMap;
use ndarray::{Array1, Array2, ArrayView1, linalg::general_mat_mul};
use w3c3_core::{ListMode, Model, Term, fold, for_each_token};

use crate::{Problem, Result, table::LONGEST_ROW};

const REMEDY: &str =
    "give a whole, uncompressed file in word2vec's text format, not its binary one";

/// Word vectors from a file in word2vec's text format, with or without its first line of sizes.
///
/// Terms are compared by cosine. Case is ignored, and of entries that differ only in case the one
/// in lower case wins. A phrase without an entry such as `new_york` is the sum of its words' unit
/// vectors, and so is a list's gist.
///
/// ```
/// use w3c3_core::Model;
///
/// let vectors = w3c3_eval::Vectors::read("toy", "2 2\ncat 1 0\ndog 3 4\n".as_bytes())?;
/// let scores = vectors.pairs(&[("Cat".into(), "dog".into()), ("cat".into(), "emu".into())])?;
/// assert!(scores[0] == 0.6 && scores[1].is_nan());
/// # Ok::<(), w3c3_eval::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Vectors {
    name: String,
    /// Where each folded word's vector starts in `values`.
    starts: HashMap<Box<str>, usize>,
    dimensions: usize,
    values: Vec<f32>,
}

impl Vectors {
    /// Loads a file, and names the model after it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (path, shown) = (path.as_ref(), path.as_ref().display().to_string());
        let file = File::open(path).map_err(|error| Problem::Io(error).in_file(&shown))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, ..Self::read(&shown, file)? })
    }

    /// Loads from any source.
    pub fn read(name: &str, source: impl Read) -> Result<Self> {
        let mut vectors = Self {
            name: name.to_owned(),
            starts: HashMap::default(),
            dimensions: 0,
            values: Vec::new(),
        };
        let malformed = |expected| Problem::Malformed { expected, remedy: REMEDY };
        let (mut source, mut bytes) = (BufReader::new(source), Vec::new());
        let (mut declared, mut words) = (None, 0);
        for line in 1.. {
            bytes.clear();
            match source.by_ref().take(LONGEST_ROW as u64).read_until(b'\n', &mut bytes) {
                Ok(0) => break,
                Ok(LONGEST_ROW) => Err(Problem::LongRow { limit: LONGEST_ROW }.at(name, line))?,
                read => read.map_err(|error| Problem::Io(error).in_file(name))?,
            };
            let text = String::from_utf8_lossy(&bytes);
            let fields: Vec<_> =
                text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
            if let (1, Some((count, dimensions))) = (line, sizes(&fields)) {
                (declared, vectors.dimensions) = (Some(count), dimensions);
            } else if !fields.is_empty() {
                let expected = |size| malformed(format!("a word and {size} number(s)"));
                vectors.push(&fields).ok_or_else(|| expected(vectors.dimensions).at(name, line))?;
                words += 1;
            }
        }
        match declared.unwrap_or(words) {
            0 => Err(Problem::NoRows.in_file(name)),
            count if count == words => Ok(vectors),
            count => Err(malformed(format!("{count} words, and found {words}")).at(name, 1)),
        }
    }

    fn push(&mut self, fields: &[&str]) -> Option<()> {
        if self.dimensions == 0 {
            self.dimensions = (fields.len() - 1).max(1);
        }
        let (word, numbers) = fields.split_at(fields.len().checked_sub(self.dimensions)?);
        let parse = |field: &&str| field.parse().ok().filter(|value: &f32| value.is_finite());
        // Some of GloVe's words hold spaces, but a number too many is no part of the word.
        if word.is_empty() || word.len() > 1 && word.last().and_then(parse).is_some() {
            return None;
        }
        let vector: Array1<f32> = numbers.iter().map(parse).collect::<Option<_>>()?;
        let word = word.join(" ");
        let key = fold(&word);
        let wins = word == word.to_lowercase() || !self.starts.contains_key(&*key);
        if let Some(vector) = unit(vector).filter(|_| wins) {
            self.starts.insert(key.into(), self.values.len());
            self.values.extend(vector);
        }
        Some(())
    }

    fn word(&self, folded: &str) -> Option<ArrayView1<'_, f32>> {
        self.starts.get(folded).map(|&start| self.values[start..][..self.dimensions].into())
    }

    /// The unit vector of some terms together; NaN if none of their words is known.
    fn embed(&self, terms: &[Term]) -> Array1<f32> {
        let mut sum = Array1::zeros(self.dimensions);
        let mut add = |word: &str| self.word(word).map(|vector| sum += &vector).is_some();
        for term in terms {
            if !add(&fold(term.text())) {
                for_each_token(term.text(), |token| _ = add(token));
            }
        }
        unit(sum).unwrap_or_else(|| Array1::from_elem(self.dimensions, f32::NAN))
    }

    fn stack(&self, terms: &[Term]) -> Array2<f32> {
        let mut stacked = Array2::zeros((terms.len(), self.dimensions));
        for (mut row, &term) in stacked.rows_mut().into_iter().zip(terms) {
            row.assign(&self.embed(&[term]));
        }
        stacked
    }

    fn cosine(&self, terms: &[Term], other: Term) -> f32 {
        self.embed(terms).dot(&self.embed(&[other])).clamp(-1.0, 1.0)
    }
}

impl Model for Vectors {
    fn name(&self) -> &str {
        &self.name
    }

    fn pairs(&self, pairs: &[(Term, Term)]) -> w3c3_core::Result<Vec<f32>> {
        Ok(pairs.iter().map(|&(first, second)| self.cosine(&[first], second)).collect())
    }

    fn matrix(&self, rows: &[Term], columns: &[Term]) -> w3c3_core::Result<Array2<f32>> {
        let shape = (rows.len(), columns.len());
        let too_large = || w3c3_core::Error::MatrixTooLarge { rows: shape.0, columns: shape.1 };
        let (mut cells, count) = (Vec::new(), shape.0.saturating_mul(shape.1));
        cells.try_reserve_exact(count).map_err(|_| too_large())?;
        cells.resize(count, 0.0);
        let mut cosines = Array2::from_shape_vec(shape, cells).map_err(|_| too_large())?;
        general_mat_mul(1.0, &self.stack(rows), &self.stack(columns).t(), 0.0, &mut cosines);
        Ok(cosines.mapv_into(|cosine| cosine.clamp(-1.0, 1.0)))
    }

    fn list_score(&self, list: &[Term], lure: Term, mode: ListMode) -> w3c3_core::Result<f32> {
        Ok(if mode == ListMode::Activation { f32::NAN } else { self.cosine(list, lure) })
    }
}

/// The numbers of words and of dimensions, if this line declares them.
fn sizes(fields: &[&str]) -> Option<(usize, usize)> {
    let [words, dimensions] = fields else { return None };
    Some((words.parse().ok()?, dimensions.parse().ok()?))
}

fn unit(vector: Array1<f32>) -> Option<Array1<f32>> {
    let norm = vector.dot(&vector).sqrt();
    norm.is_normal().then(|| vector / norm)
}
