//! Small helpers for walking and cutting text.

use std::ops::Range;

/// Where the line that holds byte `at` ends, before its line break.
pub(super) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |offset| at + offset)
}

/// How many bytes at the start of `text` pass `test`.
pub(super) fn run_length(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().position(|byte| !test(byte)).unwrap_or(text.len())
}

/// `text` less the given spans, which are in order and apart.
pub(super) fn without(text: String, spans: &[Range<usize>]) -> String {
    if spans.is_empty() {
        return text;
    }
    let mut kept = String::with_capacity(text.len());
    let mut from = 0;
    for span in spans {
        kept.push_str(&text[from..span.start]);
        from = span.end;
    }
    kept.push_str(&text[from..]);
    kept
}
