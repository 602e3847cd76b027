//! Cuts text into chunks of whole records (pages or lines), which threads can parse apart.

use std::io::Read;
use std::mem;
use std::path::Path;

use memchr::memchr_iter;
use memchr::memmem::{self, Finder};
use rayon::prelude::*;

use super::decode::Text;
use crate::page::Page;
use crate::{Error, Result};

/// The longest `<page>` of a dump, with all its revisions, and the longest line of JSON Lines.
/// Wikipedia allows 2 MiB of text on a page.
pub const MAX_RECORD_BYTES: usize = 64 << 20;

/// Short records are parsed in runs of about this size.
const TASK_BYTES: usize = 32 << 10;

/// What is wrong with a record, and at which of its bytes.
pub(super) struct Flaw {
    pub at: usize,
    pub cause: String,
    pub remedy: &'static str,
}

pub(super) struct Chunks<'a> {
    text: Text<'a>,
    path: &'a Path,
    /// What ends a record.
    delimiter: &'static [u8],
    chunk_bytes: usize,
    /// Text that is read but not yet in a chunk, and the line where it starts.
    rest: Vec<u8>,
    line: u64,
}

pub(super) struct Chunk<'a> {
    path: &'a Path,
    delimiter: Finder<'static>,
    first_line: u64,
    pub bytes: Vec<u8>,
    /// Only the last chunk can end in something other than a whole record.
    pub is_last: bool,
}

impl<'a> Chunks<'a> {
    pub fn new(text: Text<'a>, path: &'a Path, delimiter: &'static [u8], bytes: usize) -> Self {
        Self { text, path, delimiter, chunk_bytes: bytes, rest: Vec::new(), line: 1 }
    }

    /// The next chunk, in the memory of a `spent` one.
    pub fn next(&mut self, spent: Vec<u8>) -> Result<Chunk<'a>> {
        let mut bytes = spent;
        bytes.clear();
        bytes.append(&mut self.rest);
        let is_last = loop {
            let unsearched = bytes.len().saturating_sub(self.delimiter.len());
            bytes.reserve(self.chunk_bytes);
            let read = (&mut self.text).take(self.chunk_bytes as u64).read_to_end(&mut bytes);
            if read.map_err(Error::reading(self.path))? < self.chunk_bytes {
                break true;
            }
            if let Some(at) = memmem::rfind(&bytes[unsearched..], self.delimiter) {
                self.rest = bytes.split_off(unsearched + at + self.delimiter.len());
                break false;
            }
            if bytes.len() > MAX_RECORD_BYTES {
                return Err(Error::TooLong { path: self.path.into(), line: self.line });
            }
        };
        let next_line = self.line + count_lines(&bytes);
        let first_line = mem::replace(&mut self.line, next_line);
        let delimiter = Finder::new(self.delimiter);
        Ok(Chunk { path: self.path, delimiter, first_line, bytes, is_last })
    }
}

impl Chunk<'_> {
    /// Parses the records on all threads. The first flaw is the error.
    pub fn parse(
        &self,
        parse: impl Fn(&str) -> std::result::Result<Vec<Page>, Flaw> + Sync,
    ) -> Result<Vec<Page>> {
        let mut bounds = vec![0];
        while let Some(&start) = bounds.last().filter(|&&start| start < self.bytes.len()) {
            bounds.push(self.record_end(start + TASK_BYTES));
        }
        let task = |span: &[usize]| {
            let (mut pages, mut start) = (Vec::new(), span[0]);
            while start < span[1] {
                let end = self.record_end(start);
                pages.extend(self.parse_span(start, end, &parse)?);
                start = end;
            }
            Ok(pages)
        };
        let parsed: Vec<Result<Vec<Page>>> = bounds.par_windows(2).map(task).collect();
        Ok(parsed.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// The byte after the first delimiter at or past `from`, or else the chunk's end.
    fn record_end(&self, from: usize) -> usize {
        let found = self.bytes.get(from..).and_then(|rest| self.delimiter.find(rest));
        found.map_or(self.bytes.len(), |at| from + at + self.delimiter.needle().len())
    }

    /// Parses `bytes[start..end]`, and gives a flaw its file and line.
    pub fn parse_span<T>(
        &self,
        start: usize,
        end: usize,
        parse: impl Fn(&str) -> std::result::Result<T, Flaw>,
    ) -> Result<T> {
        let line = |at: usize| self.first_line + count_lines(&self.bytes[..at.min(end)]);
        if end - start > MAX_RECORD_BYTES {
            return Err(Error::TooLong { path: self.path.into(), line: line(start) });
        }
        let text = simdutf8::compat::from_utf8(&self.bytes[start..end]).map_err(|error| Flaw {
            at: error.valid_up_to(),
            cause: "the text is not UTF-8".into(),
            remedy: "save the file as UTF-8",
        });
        text.and_then(parse).map_err(|Flaw { at, cause, remedy }| Error::Malformed {
            path: self.path.into(),
            line: line(start + at),
            cause,
            remedy,
        })
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    memchr_iter(b'\n', bytes).count() as u64
}
