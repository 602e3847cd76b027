//! The streaming reader.

use std::{
    fs::File,
    io::{BufRead, BufReader, Chain, Cursor, Read},
    path::Path,
    vec,
};

use foldhash::HashMap;
use serde::Serialize;
use w3c3_core::{MAX_TERM_BYTES, for_each_token};

use super::{
    Decoded, Guess, LONGEST_ROW, Options, Shape,
    cell::{is_missing, untagged},
    columns::{Layout, Sample},
    delimiter, header, number,
    records::{Record, Records},
};
use crate::{Problem, Result, error::excerpt};

/// A table's form is judged from this many first rows, or as many as fill `SAMPLE_BYTES`.
const SAMPLE_ROWS: usize = 1000;
const SAMPLE_BYTES: usize = 1 << 20;

/// One data row of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// All its own cells, trimmed: one for each of [`Reader::column_names`].
    pub cells: Vec<String>,
    /// As many terms as the [`Shape`] has. One that the row lacks is empty.
    pub terms: Vec<String>,
    /// Its rating, if the shape has one and the row gives it.
    pub rating: Option<f64>,
}

/// A DRM list: words that all point to a lure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WordList {
    /// The word that is not shown.
    pub lure: String,
    /// The words that are, in order.
    pub words: Vec<String>,
}

/// An iterator over the data rows of a table. Its memory does not grow with the table's length.
pub struct Reader<R> {
    header: Option<Record>,
    guess: Option<Guess>,
    layout: Layout,
    sample: vec::IntoIter<Record>,
    rest: Records<Text<R>>,
}

type Text<R> = Chain<Cursor<Vec<u8>>, BufReader<Decoded<R>>>;

impl Reader<File> {
    /// Opens the table at `path`.
    pub fn open(path: impl AsRef<Path>, shape: Shape, options: &Options) -> Result<Self> {
        let name = path.as_ref().display().to_string();
        let file = File::open(path).map_err(|error| Problem::Io(error).in_file(&name))?;
        Self::new(&name, file, shape, options)
    }
}

impl<R: Read> Reader<R> {
    /// Reads a table from any source, such as standard input or a slice of bytes. Errors call it
    /// `name`.
    pub fn new(name: &str, source: R, shape: Shape, options: &Options) -> Result<Self> {
        let in_file = |problem: Problem| problem.in_file(name);
        let mut text = BufReader::new(Decoded::new(source));
        let mut head = read_head(&mut text).map_err(in_file)?;
        let declared = delimiter::declared(&head);
        if declared.is_some() {
            head.drain(.."sep=;".len());
        }
        blank_lines(&mut head, options.skip.unwrap_or(0));
        let delimiter = match options.delimiter.or(declared) {
            Some(delimiter) => delimiter,
            None => delimiter::detect(&head, shape, options).map_err(in_file)?,
        };

        let mut rest = Records::new(name, Cursor::new(head).chain(text), delimiter);
        let mut rows = read_sample(&mut rest)?;
        let header = header::split_off(name, &mut rows, shape, options)?;
        if header.is_none() && rows.is_empty() {
            return Err(in_file(Problem::NoRows));
        }
        let sample = Sample { header: header.as_ref(), rows: &rows, delimiter, shape, options };
        let first_line = header.iter().chain(&rows).next().map_or(1, |first| first.line);
        let layout = sample.layout().map_err(|problem| problem.at(name, first_line))?;
        let guess = Guess::of(header.as_ref(), &rows).filter(|_| options.header.is_none());
        Ok(Self { header, guess, layout, sample: rows.into_iter(), rest })
    }

    /// What errors call this table.
    pub fn name(&self) -> &str {
        &self.rest.file
    }

    /// What was assumed of a first row that could be a header or data. Tell the user.
    pub fn guess(&self) -> Option<&Guess> {
        self.guess.as_ref()
    }

    /// A name for each cell of a row: the header's, else `term1`, `rating`, `column4` and so on.
    pub fn column_names(&self) -> Vec<String> {
        let Layout { width, terms, rating, .. } = &self.layout;
        let name = |column: usize| {
            let given = self.header.as_ref().map_or("", |header| header.cell(column));
            match terms.iter().position(|&term| term == column) {
                _ if !given.is_empty() => given.to_owned(),
                Some(term) => format!("term{}", term + 1),
                None if *rating == Some(column) => "rating".to_owned(),
                None => format!("column{}", column + 1),
            }
        };
        (0..*width).map(name).collect()
    }

    /// All the terms, in order, less the empty ones.
    pub fn into_terms(self) -> Result<Vec<String>> {
        let mut terms = Vec::new();
        for row in self {
            terms.extend(row?.terms.into_iter().filter(|term| !term.is_empty()));
        }
        Ok(terms)
    }

    /// All the lists of a [`Shape::Lists`] table, which has a list in a row or a word in a row.
    ///
    /// Rows with the same lure are one list, and a row without a lure continues the one above.
    pub fn into_lists(self) -> Result<Vec<WordList>> {
        let mut lists: Vec<WordList> = Vec::new();
        let mut by_lure = HashMap::default();
        let mut current = None;
        for row in self {
            let terms = row?.terms;
            if terms.iter().all(String::is_empty) {
                continue;
            }
            let mut terms = terms.into_iter();
            let lure = terms.next().unwrap_or_default();
            let list = current.filter(|_| lure.is_empty()).unwrap_or_else(|| {
                *by_lure.entry(tokens(&lure)).or_insert_with(|| {
                    lists.push(WordList { lure, words: Vec::new() });
                    lists.len() - 1
                })
            });
            lists[list].words.extend(terms.filter(|word| !word.is_empty()));
            current = Some(list);
        }
        Ok(lists)
    }

    fn row(&self, mut record: Record) -> Result<Row, Problem> {
        let Layout { width, terms, rating, tagged } = &self.layout;
        if record.cells.len() > *width {
            let delimiter = self.rest.delimiter.0.into();
            return Err(Problem::WideRow { expected: *width, got: record.cells.len(), delimiter });
        }
        let term = |&column: &usize| {
            let cell = record.cell(column);
            untagged(cell).filter(|_| *tagged).unwrap_or(cell).to_owned()
        };
        let terms = terms.iter().map(term).collect();
        let rating = rating.map(|column| record.cell(column)).filter(|cell| !is_missing(cell));
        let parse = |cell| number(cell).ok_or_else(|| Problem::BadRating { cell: excerpt(cell) });
        let rating = rating.map(parse).transpose()?;
        record.cells.resize(*width, String::new());
        Ok(Row { line: record.line, cells: record.cells, terms, rating })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        let record = self.sample.next().map(Ok).or_else(|| self.rest.next())?;
        Some(record.and_then(|record| {
            let line = record.line;
            self.row(record).map_err(|problem| problem.at(self.name(), line))
        }))
    }
}

/// Equal for terms that differ only in case and punctuation, as they do to a model.
fn tokens(term: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for_each_token(term, |token| tokens.push(token.to_owned()));
    tokens
}

/// Reads a whole document as one term, in any encoding that a table may have.
pub fn read_text(name: &str, source: impl Read) -> Result<String> {
    let read = || {
        let mut text = BufReader::new(Decoded::new(source)).take(MAX_TERM_BYTES as u64 + 1);
        let mut bytes = read_head(&mut text)?;
        text.read_to_end(&mut bytes)?;
        match bytes.len() {
            ..=MAX_TERM_BYTES => Ok(String::from_utf8_lossy(&bytes).into_owned()),
            _ => Err(Problem::LongText { limit: MAX_TERM_BYTES }),
        }
    };
    read().map_err(|problem| problem.in_file(name))
}

/// The first lines of a file, if it is text.
fn read_head(text: &mut impl BufRead) -> Result<Vec<u8>, Problem> {
    let mut head = Vec::new();
    let read = text.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut head)?;
    if head.starts_with(b"PK\x03\x04") {
        return Err(Problem::Workbook);
    }
    let is_binary = |byte: &&u8| matches!(byte, 0..=8 | 14..=26);
    if head.iter().filter(is_binary).count() > 2 + read / 20 {
        return Err(Problem::NotText);
    }
    if read == SAMPLE_BYTES {
        text.take(LONGEST_ROW as u64).read_until(b'\n', &mut head)?;
    }
    Ok(head)
}

/// Empties the first lines, so that later ones keep their numbers.
fn blank_lines(head: &mut Vec<u8>, lines: u64) {
    let ends_line = |&at: &usize| match head[at] {
        b'\r' => head.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    let ends: Vec<usize> = (0..head.len()).filter(ends_line).zip(0..lines).map(|e| e.0).collect();
    head.splice(..ends.last().map_or(0, |end| end + 1), ends.iter().map(|_| b'\n'));
}

fn read_sample(records: &mut Records<impl Read>) -> Result<Vec<Record>> {
    let (mut rows, mut bytes) = (Vec::new(), 0);
    while rows.len() < SAMPLE_ROWS && (bytes < SAMPLE_BYTES || rows.len() < 3) {
        let Some(row) = records.next().transpose()? else { break };
        bytes += row.cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
        rows.push(row);
    }
    Ok(rows)
}
