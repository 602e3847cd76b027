//! Text into tokens and stems, the same way in a build and in a query.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Calls `visit` with each token of `text`: a run of letters, digits and combining marks,
/// lower-cased and in NFC.
///
/// ```
/// let mut tokens = Vec::new();
/// w3c3_core::for_each_token("HTML5, Cafe\u{301}!", |token| tokens.push(token.to_owned()));
/// assert_eq!(tokens, ["html5", "café"]);
/// ```
#[inline]
pub fn for_each_token(text: &str, mut visit: impl FnMut(&str)) {
    let in_token = |c: char| c.is_alphanumeric() || (!c.is_ascii() && is_combining_mark(c));
    for run in text.split(|c| !in_token(c)).filter(|run| !run.is_empty()) {
        visit(&lower_case(run));
    }
}

/// The form under which anchors and titles are matched: lower-cased, in NFC, and with each run of
/// spaces and underscores as one space.
///
/// ```
/// assert_eq!(w3c3_core::fold(" Sea_otter  (C++)"), "sea otter (c++)");
/// ```
pub fn fold(text: &str) -> Cow<'_, str> {
    let is_space = |c: char| c.is_whitespace() || c == '_';
    if !text.contains(is_space) {
        return lower_case(text);
    }
    let words: Vec<&str> = text.split(is_space).filter(|word| !word.is_empty()).collect();
    Cow::Owned(lower_case(&words.join(" ")).into_owned())
}

#[inline]
fn lower_case(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() {
        Cow::Owned(text.to_lowercase().nfc().collect())
    } else if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(text.to_ascii_lowercase())
    } else {
        Cow::Borrowed(text)
    }
}

/// A language's way of stemming tokens.
#[derive(Clone, Copy, Debug)]
pub struct Analyser {
    algorithm: Option<Algorithm>,
}

impl Analyser {
    /// The analyser for an ISO 639-1 code. A language with no Snowball stemmer is not stemmed.
    pub fn new(language: &str) -> Self {
        use Algorithm::*;
        const STEMMERS: [(&str, Algorithm); 19] = [
            ("ar", Arabic),
            ("da", Danish),
            ("de", German),
            ("el", Greek),
            ("en", English),
            ("es", Spanish),
            ("fi", Finnish),
            ("fr", French),
            ("hu", Hungarian),
            ("it", Italian),
            ("nb", Norwegian),
            ("nl", Dutch),
            ("no", Norwegian),
            ("pt", Portuguese),
            ("ro", Romanian),
            ("ru", Russian),
            ("sv", Swedish),
            ("ta", Tamil),
            ("tr", Turkish),
        ];
        Self { algorithm: STEMMERS.iter().find(|entry| entry.0 == language).map(|entry| entry.1) }
    }

    /// The stem of a token.
    ///
    /// ```
    /// assert_eq!(w3c3_core::Analyser::new("en").stem("ponies"), "poni");
    /// ```
    pub fn stem<'a>(&self, token: &'a str) -> Cow<'a, str> {
        // No word is this long, and Snowball takes quadratic time on some runs of letters.
        const LONGEST_WORD: usize = 128;
        match self.algorithm {
            Some(algorithm) if token.len() <= LONGEST_WORD => {
                Stemmer::create(algorithm).stem(token)
            }
            _ => Cow::Borrowed(token),
        }
    }
}
