//! Removes tables.

use std::ops::Range;

use super::GAP;
use super::spans::{line_end, without};

/// `text` less everything from a `{|` line to its `|}`. Of a table that lacks either, as when a
/// template stood for it, the rows stay here and are dropped one by one as [`is_row`] finds them.
pub(super) fn remove(text: String) -> String {
    let mut open = Vec::new();
    let mut tables: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = line_end(&text, start);
        let line = unindented(&text[start..end]);
        if line.starts_with("{|") {
            open.push(start);
        } else if line.starts_with("|}")
            && let Some(table_start) = open.pop()
        {
            while tables.pop_if(|inner| inner.start > table_start).is_some() {}
            tables.push(table_start..end - line.len() + 2);
        }
        start = end + 1;
    }
    without(text, &tables)
}

/// Whether the line at the start of `text` is table markup.
pub(super) fn is_row(text: &str) -> bool {
    matches!(unindented(text).as_bytes(), [b'|' | b'!', ..] | [b'{', b'|', ..])
}

fn unindented(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', ':', GAP as char])
}
