//! MediaWiki's export format, in any schema from 0.3.

mod elements;
mod header;
mod page;

use std::path::Path;

use memchr::memmem;

use super::chunks::Chunk;
use crate::page::Page;
use crate::wiki::Site;
use crate::{Error, Result};

pub(super) const PAGE_END: &[u8] = b"</page>";

/// One dump, once its header is read.
pub(super) struct Dump<'a> {
    path: &'a Path,
    site: Site,
    /// The language that was asked for, or else the header's.
    pub language: Option<String>,
}

impl<'a> Dump<'a> {
    pub fn new(first: &Chunk, path: &'a Path, language: Option<&str>) -> Result<Self> {
        let first_page = memmem::find(&first.bytes, b"<page");
        if first_page.is_none() && first.is_last {
            check_ending(&first.bytes, path)?;
        }
        let end = first_page.unwrap_or(first.bytes.len());
        let (site, language) = first.parse_span(0, end, |text| header::parse(text, language))?;
        Ok(Self { path, site, language })
    }

    pub fn pages(&self, chunk: &Chunk) -> Result<Vec<Page>> {
        if chunk.is_last {
            check_ending(&chunk.bytes, self.path)?;
        }
        chunk.parse(|record| page::parse(&self.site, record))
    }
}

fn check_ending(last_bytes: &[u8], path: &Path) -> Result<()> {
    let after_pages = &last_bytes[memmem::rfind(last_bytes, b"<page").unwrap_or(0)..];
    match memmem::find(after_pages, b"</mediawiki>") {
        Some(_) => Ok(()),
        None => Err(Error::CutOff { path: path.into() }),
    }
}
