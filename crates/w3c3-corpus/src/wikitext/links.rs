//! Recognises what follows `[[` and `[`.

use std::borrow::Cow;

use memchr::memchr3_iter;

use super::spans::run_length;
use super::{GAP, SEAM};
use crate::wiki::{Site, Target};

/// What a `[[` opens.
pub(super) enum Opening<'a> {
    /// No link.
    Invalid,
    /// A picture, a category or a language link; `rest` follows its end.
    Hidden { rest: &'a str },
    /// A link whose label is the start of `label`, with its target if that is an article.
    Shown { target: Option<Cow<'a, str>>, label: &'a str },
}

/// Reads the link whose `[[` came just before `text`.
pub(super) fn open<'a>(site: &Site, text: &'a str) -> Opening<'a> {
    let len = run_length(text, |byte| !matches!(byte, b'|' | b'[' | b']' | b'\n'));
    let (title, rest) = text.split_at(len);
    let label = match rest.as_bytes() {
        [b'|', ..] => &rest[1..],
        [b']', b']', ..] => text.trim_start_matches([' ', ':']),
        _ => return Opening::Invalid,
    };
    match site.target(title) {
        Target::Hidden => Opening::Hidden { rest: skip_link(rest) },
        // A template or a tag made part of this title, so what is left of it names another page.
        Target::Article(_) if title.bytes().any(|byte| byte == GAP || byte == SEAM) => {
            Opening::Shown { target: None, label }
        }
        Target::Article(title) => Opening::Shown { target: Some(title), label },
        Target::Other => Opening::Shown { target: None, label },
    }
}

/// The text after the open link, whose caption may hold links, or else after its paragraph.
fn skip_link(text: &str) -> &str {
    let bytes = text.as_bytes();
    let (mut depth, mut next) = (1, 0);
    for at in memchr3_iter(b'[', b']', b'\n', bytes) {
        match bytes[at..] {
            _ if at < next => continue,
            [b'\n', b'\n' | b'=', ..] => return &text[at..],
            [b'[', b'[', ..] => depth += 1,
            [b']', b']', ..] if depth == 1 => return text[at..].trim_start_matches(']'),
            [b']', b']', ..] => depth -= 1,
            _ => continue,
        }
        next = at + 2;
    }
    ""
}

/// The length of the URL at the start of `text`, if there is one.
pub(super) fn url_len(text: &str) -> Option<usize> {
    let (scheme, rest) = text.split_at(run_length(text, |byte| byte.is_ascii_alphabetic()));
    let is_url = rest.starts_with(if scheme.is_empty() { "//" } else { "://" })
        || text.starts_with("mailto:");
    is_url.then(|| run_length(text, is_url_byte))
}

pub(super) fn is_url_byte(byte: u8) -> bool {
    byte > b' ' && !matches!(byte, b'[' | b']' | b'<' | b'>' | b'"')
}
