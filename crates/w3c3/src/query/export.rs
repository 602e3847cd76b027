//! Vectors for other programs.

use std::io::{BufWriter, Write};

use ndarray::{Array1, ArrayView2};
use rayon::prelude::*;
use sprs::CsVecI;
use w3c3_core::{ConceptId, Part, Term, Vocabulary, WordId};
use w3c3_linalg::{Direction, Embedding};

use crate::{Error, Index, Measure, Result, Scorer};

/// Words whose lines are formatted at a time.
const BATCH: usize = 256;

impl<'i> Scorer<'i> {
    /// A term's dense unit vector, if the measure knows the term. COALS has dense vectors, and so
    /// has a reduced ESA; the others fail with [`Error::NoVectors`].
    pub fn vector<'a>(&self, term: impl Into<Term<'a>>) -> Result<Option<Array1<f32>>> {
        let (query, parts) = (self.index.query(term)?, &self.index.0.parts);
        let dimensions = self.embedding()?.1.dimensions();
        let unit = |direction: &Direction<'_>| direction.unit().take(dimensions).collect();
        let vector = match self.measure {
            Measure::Coals => parts.coals.prepare(&query).ok().map(|point| unit(point.direction())),
            _ => parts.esa.prepare(&query).ok().and_then(|point| point.direction().map(unit)),
        };
        Ok(self.index.checked(vector)?)
    }

    /// The word that names each row, and all dense vectors as the file holds them: 8 bits a
    /// dimension, each row at a scale of its own.
    pub fn vectors(&self) -> Result<(Vec<&'i str>, ArrayView2<'i, i8>)> {
        let (vocabulary, embedding) = self.embedding()?;
        let words = vocabulary.names().iter().map(|&word| self.index.0.lexicon.word(word));
        Ok(self.index.checked((words.collect(), embedding.view()))?)
    }

    /// Writes the dense vectors of the `limit` most frequent words in word2vec's text format, and
    /// returns how many there were.
    pub fn export_vectors(&self, limit: usize, mut out: impl Write) -> Result<usize> {
        let (vocabulary, embedding) = self.embedding()?;
        let (lexicon, dimensions) = (&self.index.0.lexicon, embedding.dimensions());
        let direction = |word| embedding.row(vocabulary.row(word)?);
        let words: Vec<WordId> =
            lexicon.ids().filter(|&w| direction(w).is_some()).take(limit).collect();
        writeln!(out, "{} {dimensions}", words.len()).map_err(Error::Write)?;
        self.index.write_lines(&words, out, |word, line| {
            line.extend(lexicon.word(word).bytes());
            for value in direction(word).iter().flat_map(Direction::unit).take(dimensions) {
                push_decimal(line, value);
            }
            Ok(())
        })
    }

    fn embedding(&self) -> Result<(&'i Vocabulary, &'i Embedding)> {
        let parts = &self.index.0.parts;
        let found = match self.measure {
            Measure::Coals => Some((parts.coals.vocabulary(), parts.coals.vectors())),
            Measure::Esa => parts.esa.vectors().map(|vectors| (parts.esa.vocabulary(), vectors)),
            _ => None,
        };
        found.ok_or(Error::NoVectors { measure: self.measure })
    }
}

impl Index {
    /// A term's sparse ESA unit vector over articles, if ESA knows the term.
    /// [`article`](Self::article) names its indices.
    pub fn concept_vector<'a>(
        &self,
        term: impl Into<Term<'a>>,
    ) -> Result<Option<CsVecI<f32, u32>>> {
        Ok(self.checked(self.0.parts.esa.weights(&self.query(term)?))?)
    }

    /// The title of the article with this number, counting from 0 in input order.
    pub fn article(&self, number: usize) -> Option<&str> {
        let exists = (number as u64) < self.0.recipe.corpus.articles;
        exists.then(|| self.0.titles.title(ConceptId(number as u32)))
    }

    /// Writes the sparse ESA vectors of the `limit` most frequent word families as JSON Lines,
    /// `{"word": "tiger", "articles": [["Tiger", 0.61], …]}`, and returns how many there were.
    pub fn export_concept_vectors(&self, limit: usize, out: impl Write) -> Result<usize> {
        #[derive(serde::Serialize)]
        struct Line<'a> {
            word: &'a str,
            articles: Vec<(&'a str, f32)>,
        }
        let esa = &self.0.parts.esa;
        let names = esa.vocabulary().names();
        self.write_lines(&names[..limit.min(names.len())], out, |word, line| {
            let weights = esa.word_weights(word);
            let cells = weights.iter().flat_map(|weights| weights.iter());
            let named =
                |(article, &weight)| (self.0.titles.title(ConceptId(article as u32)), weight);
            let articles = cells.map(named).collect();
            serde_json::to_writer(line, &Line { word: self.0.lexicon.word(word), articles })
        })
    }

    fn write_lines(
        &self,
        words: &[WordId],
        out: impl Write,
        format: impl Fn(WordId, &mut Vec<u8>) -> serde_json::Result<()> + Sync,
    ) -> Result<usize> {
        let mut out = BufWriter::with_capacity(1 << 20, out);
        for batch in words.chunks(BATCH) {
            let line = |&word: &WordId| {
                let mut line = Vec::new();
                format(word, &mut line)?;
                line.push(b'\n');
                Ok(line)
            };
            let lines: std::io::Result<Vec<Vec<u8>>> =
                self.checked(batch.par_iter().map(line).collect())?;
            let written =
                lines.and_then(|lines| lines.iter().try_for_each(|line| out.write_all(line)));
            written.map_err(Error::Write)?;
        }
        out.flush().map_err(Error::Write)?;
        Ok(words.len())
    }
}

/// Appends a space and a value within [−1, 1]. Five decimals are finer than the stored 8 bits, and
/// general float formatting would take most of an export's time.
fn push_decimal(line: &mut Vec<u8>, value: f32) {
    let steps = (value.abs() * 1e5 + 0.5) as u32;
    let digit = |place: u32| b'0' + (steps / place % 10) as u8;
    line.extend(b" -");
    line.truncate(line.len() - usize::from(value >= 0.0));
    line.extend([
        digit(100_000),
        b'.',
        digit(10_000),
        digit(1000),
        digit(100),
        digit(10),
        digit(1),
    ]);
}
