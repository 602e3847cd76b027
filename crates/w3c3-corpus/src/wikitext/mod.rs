//! Turns wikitext into prose and links, in time linear in its length and without recursion.
//!
//! As in MediaWiki, comments, tags and templates go first ([`preprocess`]), then [`tables`], and
//! what is left is read line by line ([`prose`]).

mod links;
mod preprocess;
mod prose;
mod spans;
mod tables;
mod tags;
mod templates;
#[cfg(test)]
mod tests;

use crate::page::Article;
use crate::wiki::Site;

/// Stands where markup was removed, so that the words on its two sides stay apart.
/// XML forbids this character and the next, so no page holds them.
const GAP: u8 = 0x1f;
/// Stands for `<nowiki/>`, which interrupts markup but not a word.
const SEAM: u8 = 0x1e;

/// Reads the page of `site` that has this title and wikitext.
pub(crate) fn scan(site: &Site, title: String, wikitext: &str) -> Article {
    let (text, has_disambiguation_template) = preprocess::preprocess(site, wikitext);
    let mut article = prose::read(site, &tables::remove(text));
    article.title = title;
    article.is_disambiguation |= has_disambiguation_template;
    article
}
