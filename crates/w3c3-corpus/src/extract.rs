//! Writes articles as JSON Lines.

use std::io::{self, BufWriter, Write};

use rayon::prelude::*;
use serde::{Serialize, Serializer};
use w3c3_core::Job;

use crate::input::{self, Sink};
use crate::page::{Article, Links, Page, Redirect};
use crate::{Error, Inputs, Result};

/// Writes one line an article, in input order: `{"title", "text", "links": [{"target", "anchor"}]}`.
///
/// Two more keys appear where they apply, so that these lines give the same corpus as the dump:
/// `"disambiguation": true`, and `"redirects": [{"title", "target"}]` for the redirects that lie
/// between this article and the next.
///
/// If `out` fails, the error is [`Error::Write`], which holds what it said.
pub fn extract(inputs: &Inputs, out: impl Write, job: &Job) -> Result<()> {
    let out = BufWriter::with_capacity(1 << 18, out);
    let mut lines = Lines { out, waiting: None, redirects: Vec::new() };
    input::read(inputs, job, &mut lines)?;
    lines.write_waiting().and_then(|()| lines.out.flush()).map_err(Error::Write)
}

struct Lines<W> {
    out: W,
    /// The last article as JSON, until the redirects after it are known.
    waiting: Option<Vec<u8>>,
    redirects: Vec<Redirect>,
}

impl<W: Write> Lines<W> {
    fn write_waiting(&mut self) -> io::Result<()> {
        let Some(object) = self.waiting.take() else { return Ok(()) };
        self.out.write_all(&object[..object.len() - "}".len()])?;
        if !self.redirects.is_empty() {
            self.out.write_all(br#","redirects":"#)?;
            serde_json::to_writer(&mut self.out, &self.redirects)?;
            self.redirects.clear();
        }
        self.out.write_all(b"}\n")
    }

    fn write(&mut self, pages: Vec<Page>) -> io::Result<()> {
        let objects = pages.par_iter().map(|page| match page {
            Page::Article(article) => to_json(article),
            Page::Redirect(_) => Ok(Vec::new()),
        });
        let objects: Vec<Vec<u8>> = objects.collect::<serde_json::Result<_>>()?;
        for (page, object) in pages.into_iter().zip(objects) {
            match page {
                Page::Article(_) => {
                    self.write_waiting()?;
                    self.waiting = Some(object);
                }
                Page::Redirect(redirect) => self.redirects.push(redirect),
            }
        }
        Ok(())
    }
}

impl<W: Write> Sink for Lines<W> {
    fn accept(&mut self, pages: Vec<Page>) -> Result<()> {
        self.write(pages).map_err(Error::Write)
    }

    fn bytes(&self) -> usize {
        // Two short strings, and what the allocator keeps beside them.
        128 * self.redirects.len()
    }
}

fn to_json(article: &Article) -> serde_json::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Line<'a> {
        title: &'a str,
        text: &'a str,
        links: &'a Links,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disambiguation: bool,
    }
    let Article { title, text, links, is_disambiguation } = article;
    let mut json = Vec::with_capacity(2 * text.len());
    let line = Line { title, text, links, disambiguation: *is_disambiguation };
    serde_json::to_writer(&mut json, &line).map(|()| json)
}

impl Serialize for Links {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Link<'a> {
            target: &'a str,
            anchor: &'a str,
        }
        serializer.collect_seq(self.iter().map(|(target, anchor)| Link { target, anchor }))
    }
}
