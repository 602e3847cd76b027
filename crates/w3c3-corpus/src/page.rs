//! What every kind of input is read into.

use serde::{Deserialize, Serialize};

pub(crate) enum Page {
    Article(Article),
    Redirect(Redirect),
}

impl Page {
    pub fn has_words(&self) -> bool {
        matches!(self, Self::Article(article) if article.text.contains(char::is_alphanumeric))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Article {
    pub title: String,
    /// One paragraph a line, with a blank line before each section.
    pub text: String,
    pub links: Links,
    pub is_disambiguation: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Redirect {
    pub title: String,
    pub target: String,
}

/// What ends a paragraph.
#[derive(Clone, Copy)]
pub(crate) enum Break {
    Paragraph,
    Section,
}

impl Article {
    /// Ends the paragraph, if one is open.
    pub fn push_break(&mut self, kind: Break) {
        let is_section = matches!(kind, Break::Section) || self.text.ends_with("\n\n");
        self.text.truncate(self.text.trim_ascii_end().len());
        if !self.text.is_empty() {
            self.text.push_str(if is_section { "\n\n" } else { "\n" });
        }
    }
}

/// Targets and anchors, end to end in one string.
#[derive(Debug, Default)]
pub(crate) struct Links {
    text: String,
    lengths: Vec<(usize, usize)>,
}

impl Links {
    /// Adds a link. One without an anchor reads as its target.
    pub fn push(&mut self, target: &str, anchor: &str) {
        let anchor = if anchor.is_empty() { target } else { anchor };
        self.text.extend([target, anchor]);
        self.lengths.push((target.len(), anchor.len()));
    }

    /// Each link's target and anchor.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        let mut rest = self.text.as_str();
        self.lengths.iter().map(move |&(target_len, anchor_len)| {
            let link;
            (link, rest) = rest.split_at(target_len + anchor_len);
            link.split_at(target_len)
        })
    }
}
