//! JSON Lines, as [`extract`](crate::extract) writes it.

use serde::Deserialize;

use super::chunks::Flaw;
use crate::page::{Page, Redirect};
use crate::wiki::tidy;
use crate::{Document, DocumentLink};

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Line {
    title: String,
    text: String,
    links: Option<Vec<DocumentLink>>,
    disambiguation: Option<bool>,
    redirects: Option<Vec<Redirect>>,
}

/// The pages on one line, which may be blank.
pub(super) fn parse(line: &str) -> Result<Vec<Page>, Flaw> {
    let mut pages = Vec::new();
    // Files that were joined end to end keep their byte order marks, and may share a line.
    let line = line.trim_start_matches('\u{feff}').trim_ascii_end();
    for parsed in serde_json::Deserializer::from_str(line).into_iter() {
        let Line { title, text, links, disambiguation, redirects } = parsed.map_err(flaw)?;
        let mut article = Document { title, text, links: links.unwrap_or_default() }.into_article();
        article.is_disambiguation = disambiguation == Some(true);
        pages.push(Page::Article(article));
        pages.extend(redirects.into_iter().flatten().map(|Redirect { title, target }| {
            Page::Redirect(Redirect { title: tidy(&title).into(), target: tidy(&target).into() })
        }));
    }
    Ok(pages)
}

fn flaw(error: serde_json::Error) -> Flaw {
    Flaw {
        at: 0,
        // The parser saw one line only, so its own count would mislead.
        cause: error.to_string().replace(" at line 1 column ", " at column "),
        remedy: r#"write each document on one line, as {"title": "…", "text": "…"}"#,
    }
}
