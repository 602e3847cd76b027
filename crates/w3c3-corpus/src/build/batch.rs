//! Pages as runs of ids.

use w3c3_core::{fold, for_each_cased_token};

use super::column::{Column, Provisional};
use crate::interner::Interner;
use crate::page::Page;
use crate::{PARAGRAPH_BREAK, SECTION_BREAK};

/// How word 0, which stands for the breaks, is spelled until the corpus is written.
const BREAK: &str = "\n";

#[derive(Default)]
pub(super) struct Dictionaries {
    pub words: Interner,
    pub titles: Interner,
    pub anchors: Interner,
}

impl Dictionaries {
    pub fn with_breaks() -> Self {
        let mut dictionaries = Self::default();
        dictionaries.words.intern(BREAK);
        dictionaries
    }

    pub fn most_strings(&self) -> usize {
        self.words.len().max(self.titles.len()).max(self.anchors.len())
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes() + self.titles.bytes() + self.anchors.bytes()
    }
}

/// How much of each run a page takes.
pub(super) enum Shape {
    /// Takes its own title, and then one title and one anchor for each link.
    Article { tokens: usize, links: usize, is_disambiguation: bool },
    /// Takes its own title and its target's.
    Redirect,
}

pub(super) struct Batch {
    pub shapes: Vec<Shape>,
    pub tokens: Provisional,
    /// The low bit of each token.
    pub marks: Vec<bool>,
    pub titles: Provisional,
    pub anchors: Provisional,
}

impl Batch {
    pub fn new(pages: &[Page], dictionaries: &Dictionaries) -> Self {
        let mut tokens = Column::new(&dictionaries.words);
        let mut marks = Vec::new();
        let mut titles = Column::new(&dictionaries.titles);
        let mut anchors = Column::new(&dictionaries.anchors);
        let shapes = pages.iter().map(|page| match page {
            Page::Article(article) => {
                titles.push(&article.title);
                for (target, anchor) in article.links.iter() {
                    titles.push(target);
                    anchors.push(&fold(anchor));
                }
                Shape::Article {
                    tokens: push_text(&article.text, &mut tokens, &mut marks),
                    links: article.links.iter().len(),
                    is_disambiguation: article.is_disambiguation,
                }
            }
            Page::Redirect(redirect) => {
                titles.push(&redirect.title);
                titles.push(&redirect.target);
                Shape::Redirect
            }
        });
        Self {
            shapes: shapes.collect(),
            tokens: tokens.finish(),
            marks,
            titles: titles.finish(),
            anchors: anchors.finish(),
        }
    }
}

/// Adds the words of `text`, with one break between any two paragraphs that have words, and
/// returns how many tokens that makes.
fn push_text(text: &str, tokens: &mut Column, marks: &mut Vec<bool>) -> usize {
    let start = tokens.len();
    let mut owed_break = None;
    for line in text.lines() {
        for_each_cased_token(line, |word, is_capital| {
            if let Some(id) = owed_break.take() {
                tokens.push(BREAK);
                marks.push(id == SECTION_BREAK);
            }
            tokens.push(word);
            marks.push(is_capital);
        });
        if tokens.len() > start {
            let is_blank = line.trim_start().is_empty();
            owed_break =
                owed_break.max(Some(if is_blank { SECTION_BREAK } else { PARAGRAPH_BREAK }));
        }
    }
    tokens.len() - start
}
