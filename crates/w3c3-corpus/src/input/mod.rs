//! From input files to batches of pages, in input order.
//!
//! While one chunk of text is parsed and handed on, the next is read and decompressed. Both halves
//! run on the current rayon pool, so the serial steps of each overlap the parallel work of the other.

mod bz2;
mod chunks;
mod decode;
mod files;
mod json_lines;
mod repeats;
mod script;
mod xml;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use chunks::MAX_RECORD_BYTES;
use chunks::{Chunk, Chunks};
use decode::{Format, Tally};
pub use files::Inputs;
pub(crate) use repeats::{Namesakes, Repeats};
pub(crate) use script::{ScriptSample, check_language};
use w3c3_core::Job;
use xml::Dump;

use crate::page::Page;
use crate::{Error, Result, Source};

const MIB: usize = 1 << 20;

/// Takes the pages that are read.
pub(crate) trait Sink {
    fn accept(&mut self, pages: Vec<Page>) -> Result<()>;

    /// The memory that it holds on to.
    fn bytes(&self) -> usize;
}

/// Where the pages came from.
pub(crate) struct Origin {
    pub language: String,
    pub sources: Vec<Source>,
}

/// Hands every article and redirect to `sink`, each title once.
pub(crate) fn read(inputs: &Inputs, job: &Job, sink: &mut impl Sink) -> Result<Origin> {
    let mut reader = Reader::new(inputs.language.as_deref(), job, sink)?;
    job.stage("Reading", inputs.bytes().unwrap_or(0));
    let mut sources = Vec::new();
    for path in inputs.files() {
        sources.push(match files::is_stdin(path) {
            true => reader.file(io::stdin(), files::shown(path))?,
            false => reader.file(File::open(path).map_err(Error::reading(path))?, path)?,
        });
    }
    if !reader.has_text {
        return Err(Error::NoArticles { inputs: inputs.names() });
    }
    reader.repeats.report(job);
    Ok(Origin { language: reader.language.unwrap_or_else(|| "en".into()), sources })
}

pub(crate) struct Reader<'a, S> {
    job: &'a Job,
    sink: &'a mut S,
    chosen_language: Option<&'a str>,
    language: Option<String>,
    chunk_bytes: usize,
    repeats: Repeats,
    has_text: bool,
}

impl<'a, S: Sink> Reader<'a, S> {
    pub fn new(language: Option<&'a str>, job: &'a Job, sink: &'a mut S) -> Result<Self> {
        let reader = Self {
            job,
            sink,
            chosen_language: language,
            language: language.map(String::from),
            chunk_bytes: (rayon::current_num_threads() * 8 * MIB).min(job.memory() / 64).max(MIB),
            repeats: Repeats::default(),
            has_text: false,
        };
        reader.check_budget(0).map(|()| reader)
    }

    pub fn file(&mut self, file: impl Read + Send, path: &Path) -> Result<Source> {
        let mut tally = Tally::new(file, self.job);
        // A bzip2 block holds a little under 1 MiB.
        let (format, text) = decode::open(&mut tally, path, self.chunk_bytes / MIB)?;
        let delimiter = match format {
            Format::Xml => xml::PAGE_END,
            Format::JsonLines => b"\n",
        };
        self.chunks(Chunks::new(text, path, delimiter, self.chunk_bytes), format, path)?;
        Ok(tally.into_source(path))
    }

    fn chunks(&mut self, mut chunks: Chunks, format: Format, path: &Path) -> Result<()> {
        let mut chunk = chunks.next(Vec::new())?;
        let dump = match format {
            Format::Xml => Some(Dump::new(&chunk, path, self.chosen_language)?),
            Format::JsonLines => None,
        };
        self.agree_on_language(dump.as_ref().and_then(|dump| dump.language.as_ref()), path)?;
        let mut script = ScriptSample::default();
        let mut consume = |chunk: &Chunk| {
            self.job.advance(0)?;
            self.check_budget(chunk.bytes.len())?;
            let (pages, namesakes) = match &dump {
                Some(dump) => (dump.pages(chunk)?, Namesakes::SamePage),
                None => (chunk.parse(json_lines::parse)?, Namesakes::Distinct),
            };
            script.check(&pages, chunk.is_last, path)?;
            self.hand_on(pages, namesakes)
        };
        let mut spent = Vec::new();
        while !chunk.is_last {
            let mut next = None;
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| next = Some(chunks.next(spent)));
                consume(&chunk)
            })?;
            spent = chunk.bytes;
            chunk = next.expect("a scope waits for its task")?;
        }
        consume(&chunk)
    }

    fn agree_on_language(&mut self, declared: Option<&String>, path: &Path) -> Result<()> {
        if let Some(got) = declared {
            let expected = self.language.get_or_insert_with(|| got.clone());
            if expected != got {
                let (expected, got) = (expected.clone(), got.clone());
                return Err(Error::MixedLanguages { path: path.into(), expected, got });
            }
        }
        self.language.as_ref().map_or(Ok(()), |language| check_language(language, path))
    }

    fn hand_on(&mut self, pages: Vec<Page>, namesakes: Namesakes) -> Result<()> {
        let pages = self.repeats.filter(pages, namesakes);
        self.has_text = self.has_text || pages.iter().any(Page::has_words);
        self.sink.accept(pages)?;
        self.check_budget(0)
    }

    /// A chunk is longer than usual when one record is.
    fn check_budget(&self, chunk_bytes: usize) -> Result<()> {
        // The bzip2 window and each thread's decoder, then a chunk in each of its forms.
        let buffers =
            (24 + 6 * rayon::current_num_threads()) * MIB + 10 * chunk_bytes.max(self.chunk_bytes);
        let tables = self.repeats.bytes() + self.sink.bytes();
        // Allocators keep what a table leaves behind as it grows, until it is large.
        let needed = buffers + tables + (2 * tables).min(96 * MIB);
        self.job.spare_after("reading the words, titles and anchors so far", needed)?;
        Ok(())
    }
}
