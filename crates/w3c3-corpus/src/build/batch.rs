//! Turns pages into ids, on any thread.
//!
//! The dictionaries are only read meanwhile. The few strings that they lack get provisional ids,
//! which are settled afterwards in input order, so ids do not depend on how pages were shared out.

use w3c3_core::{fold, for_each_token};

use crate::interner::Interner;
use crate::page::Page;
use crate::{PARAGRAPH_BREAK, Result, SECTION_BREAK};

#[derive(Default)]
pub(super) struct Dictionaries {
    pub words: Interner,
    pub titles: Interner,
    pub anchors: Interner,
}

/// A run of strings as ids of one dictionary.
pub(super) struct Column {
    ids: Vec<u32>,
    /// The dictionary's length at the time. Ids from there on count into `unknown`.
    known: u32,
    unknown: Interner,
    /// The first error, which waits until the column is settled.
    status: Result<()>,
}

impl Column {
    fn new(dictionary: &Interner) -> Self {
        let known = dictionary.len() as u32;
        Self { ids: Vec::new(), known, unknown: Interner::default(), status: Ok(()) }
    }

    #[inline]
    fn push(&mut self, dictionary: &Interner, string: &str) {
        match dictionary.find(string) {
            Some(id) => self.ids.push(id),
            None => self.push_unknown(string),
        }
    }

    fn push_unknown(&mut self, string: &str) {
        match self.unknown.intern(string) {
            Ok(id) => self.ids.push(self.known + id),
            Err(error) => self.status = Err(error),
        }
    }

    /// Adds the unknown strings to the dictionary, and returns the final ids.
    pub fn settle(mut self, dictionary: &mut Interner) -> Result<Vec<u32>> {
        self.status?;
        let settled = self.unknown.iter().map(|string| dictionary.intern(string));
        let settled = settled.collect::<Result<Vec<u32>>>()?;
        for id in self.ids.iter_mut().filter(|id| **id >= self.known) {
            *id = settled[(*id - self.known) as usize];
        }
        Ok(self.ids)
    }
}

/// How much of each column a page takes.
pub(super) enum Shape {
    /// Takes its own title, and then one title and one anchor for each link.
    Article { tokens: usize, links: usize, is_disambiguation: bool },
    /// Takes its own title and its target's.
    Redirect,
}

pub(super) struct Batch {
    pub shapes: Vec<Shape>,
    pub tokens: Column,
    pub titles: Column,
    pub anchors: Column,
}

impl Batch {
    pub fn new(dictionaries: &Dictionaries) -> Self {
        Self {
            shapes: Vec::new(),
            tokens: Column::new(&dictionaries.words),
            titles: Column::new(&dictionaries.titles),
            anchors: Column::new(&dictionaries.anchors),
        }
    }

    pub fn with(mut self, page: &Page, dictionaries: &Dictionaries) -> Self {
        let shape = match page {
            Page::Article(article) => {
                self.titles.push(&dictionaries.titles, &article.title);
                for (target, anchor) in article.links.iter() {
                    self.titles.push(&dictionaries.titles, target);
                    self.anchors.push(&dictionaries.anchors, &fold(anchor));
                }
                Shape::Article {
                    tokens: self.push_text(&article.text, &dictionaries.words),
                    links: article.links.iter().len(),
                    is_disambiguation: article.is_disambiguation,
                }
            }
            Page::Redirect(redirect) => {
                self.titles.push(&dictionaries.titles, &redirect.title);
                self.titles.push(&dictionaries.titles, &redirect.target);
                Shape::Redirect
            }
        };
        self.shapes.push(shape);
        self
    }

    /// Adds the words of `text`, with one break between any two paragraphs that have words.
    fn push_text(&mut self, text: &str, words: &Interner) -> usize {
        let tokens = &mut self.tokens;
        let start = tokens.ids.len();
        for line in text.lines() {
            let line_start = tokens.ids.len();
            for_each_token(line, |word| tokens.push(words, word));
            if tokens.ids.len() > line_start {
                tokens.ids.push(PARAGRAPH_BREAK);
            } else if let [.., last] = &mut tokens.ids[start..]
                && line.trim().is_empty()
            {
                *last = SECTION_BREAK;
            }
        }
        let len = (tokens.ids.len() - start).saturating_sub(1);
        tokens.ids.truncate(start + len);
        len
    }
}
