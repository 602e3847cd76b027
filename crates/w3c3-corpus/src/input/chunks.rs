//! Cuts text into chunks of whole records (pages or lines), which threads can parse apart.

use std::io::Read;
use std::mem;
use std::path::Path;

use memchr::{memchr_iter, memmem};
use rayon::prelude::*;

use super::decode::Text;
use crate::page::Page;
use crate::{Error, Result};

/// The longest `<page>` of a dump, with all its revisions, and the longest line of JSON Lines.
/// Wikipedia allows 2 MiB of text on a page.
pub const MAX_RECORD_BYTES: usize = 64 << 20;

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
    delimiter: &'static [u8],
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
        Ok(Chunk { path: self.path, delimiter: self.delimiter, first_line, bytes, is_last })
    }
}

impl Chunk<'_> {
    /// Parses the records on all threads. The first flaw is the error.
    pub fn parse(
        &self,
        parse: impl Fn(&str) -> std::result::Result<Vec<Page>, Flaw> + Sync,
    ) -> Result<Vec<Page>> {
        let mut bounds = vec![0];
        let delimiters = memmem::find_iter(&self.bytes, self.delimiter);
        bounds.extend(delimiters.map(|at| at + self.delimiter.len()));
        bounds.push(self.bytes.len());
        let parse = |span: &[usize]| self.parse_span(span[0], span[1], &parse);
        let parsed: Vec<Result<Vec<Page>>> = bounds.par_windows(2).map(parse).collect();
        let mut pages = Vec::with_capacity(parsed.len());
        for record in parsed {
            pages.extend(record?);
        }
        Ok(pages)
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
