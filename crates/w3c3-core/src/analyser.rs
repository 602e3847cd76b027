//! Text into tokens and stems, the same way in a build and in a query.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Calls `visit` with each token of `text`: a run of letters, digits and combining marks,
/// lower-cased and in NFC, with no ligatures or full-width forms.
///
/// ```
/// let mut tokens = Vec::new();
/// w3c3_core::for_each_token("HTML5, Cafe\u{301} ﬁsh!", |token| tokens.push(token.to_owned()));
/// assert_eq!(tokens, ["html5", "café", "fish"]);
/// ```
#[inline]
pub fn for_each_token(text: &str, mut visit: impl FnMut(&str)) {
    for_each_cased_token(text, |token, _| visit(token));
}

/// Like [`for_each_token`], but also tells whether each token began with a capital.
#[inline]
pub fn for_each_cased_token(cased: &str, mut visit: impl FnMut(&str, bool)) {
    // Most tokens are ASCII, and are slices of this text, which is copied at most once.
    let text = lower_case_ascii(cased);
    let mut start = 0;
    let (mut in_run, mut is_ascii) = (false, true);
    for offset in (0..=text.len()).step_by(64) {
        let block = &text.as_bytes()[offset..text.len().min(offset + 64)];
        is_ascii = block.is_ascii() && (is_ascii || !in_run);
        let inside = run_bits(block);
        let mut edges = inside ^ (inside << 1 | u64::from(in_run));
        while edges != 0 {
            let edge = offset + edges.trailing_zeros() as usize;
            edges &= edges - 1;
            if !in_run {
                start = edge;
            } else if is_ascii || text[start..edge].is_ascii() {
                visit(&text[start..edge], cased.as_bytes()[start].is_ascii_uppercase());
            } else {
                for_each_unicode_token(&cased[start..edge], &mut visit);
            }
            in_run = !in_run;
        }
    }
}

/// A bit for each of up to 64 bytes that may be part of a token. Walking these bits spares the
/// mispredicted branch that a loop over bytes pays at the end of every word.
#[inline]
fn run_bits(bytes: &[u8]) -> u64 {
    let mut flags = [0; 64];
    for (flag, byte) in flags.iter_mut().zip(bytes) {
        *flag = u8::from(!byte.is_ascii() | byte.is_ascii_alphanumeric());
    }
    // The product gathers the low bits of eight bytes into its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |high, eight| high << 8 | gather(eight))
}

fn for_each_unicode_token(text: &str, visit: &mut dyn FnMut(&str, bool)) {
    let in_token = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    for run in text.split(|c| !in_token(c)).filter(|run| !run.is_empty()) {
        visit(&lower_case(run), run.starts_with(char::is_uppercase));
    }
}

/// The form under which anchors and titles are matched: lower-cased, in NFC, and with each run of
/// spaces and underscores as one space.
///
/// ```
/// assert_eq!(w3c3_core::fold(" Sea_otter  (C++)"), "sea otter (c++)");
/// assert_eq!(w3c3_core::fold("Ｔｉｇｅｒ"), "tiger");
/// ```
pub fn fold(text: &str) -> Cow<'_, str> {
    let is_space = |c: char| c.is_whitespace() || c == '_';
    let is_one_word = |word: &[u8]| {
        !word.is_empty() && word.iter().all(|&byte| byte.is_ascii_graphic() && byte != b'_')
    };
    if text.as_bytes().split(|&byte| byte == b' ').all(is_one_word) {
        return lower_case(text);
    }
    let words: Vec<&str> = text.split(is_space).filter(|word| !word.is_empty()).collect();
    Cow::Owned(lower_case(&words.join(" ")).into_owned())
}

#[inline]
fn lower_case(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() {
        let lowered = plain_letters(text.to_lowercase());
        Cow::Owned(match is_nfc_quick(lowered.chars()) {
            IsNormalized::Yes => lowered,
            _ => lowered.nfc().collect(),
        })
    } else {
        lower_case_ascii(text)
    }
}

/// Spells out the ligatures that PDF files leave, and narrows full-width letters.
fn plain_letters(text: String) -> String {
    let is_typographic = |c| matches!(c, 'ﬀ'..='ﬆ' | '！'..='～');
    if !text.contains(is_typographic) {
        return text;
    }
    let mut plain = String::new();
    for c in text.chars() {
        if is_typographic(c) { plain.extend(c.nfkc()) } else { plain.push(c) }
    }
    plain
}

#[inline]
fn lower_case_ascii(text: &str) -> Cow<'_, str> {
    if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const TEXT: &str = "[a-cX-Z0-1 _.\t\u{a0}–éÉΣİßकि\u{301}]{0,150}";

    fn plain_split(text: &str, in_word: impl Fn(char) -> bool) -> Vec<String> {
        let words = text.split(|c| !in_word(c)).filter(|word| !word.is_empty());
        words.map(|word| word.to_lowercase().nfc().collect()).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..Default::default() })]

        #[test]
        fn tokens_follow_the_plain_rule(text in TEXT) {
            let mut tokens = Vec::new();
            for_each_token(&text, |token| tokens.push(token.to_owned()));
            prop_assert_eq!(tokens, plain_split(&text, |c| c.is_alphanumeric() || is_combining_mark(c)));
        }

        #[test]
        fn folding_follows_the_plain_rule(text in prop_oneof![TEXT, "[aB _]{0,6}"]) {
            prop_assert_eq!(fold(&text), plain_split(&text, |c| !c.is_whitespace() && c != '_').join(" "));
        }
    }
}
