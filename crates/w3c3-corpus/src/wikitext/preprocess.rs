//! Removes comments, tags and templates, but for the prose inside them.

use std::fmt::Write;
use std::ops::Range;

use memchr::{memchr3, memmem};

use super::spans::{line_end, without};
use super::tags::{Form, Role, Tag};
use super::{GAP, SEAM, tables, templates};
use crate::wiki::Site;

/// Deeper templates are dropped unread, which bounds how often a byte is copied.
const MAX_READ_DEPTH: usize = 12;

/// The remaining wikitext, and whether a template marked the page as a disambiguation page.
pub(super) fn preprocess(site: &Site, wikitext: &str) -> (String, bool) {
    let mut state = Preprocessor {
        site,
        out: String::with_capacity(wikitext.len()),
        open_templates: Vec::new(),
        name: String::new(),
        comments_can_close: true,
        is_disambiguation: false,
    };
    let mut rest = wikitext;
    while let Some(start) = memchr3(b'{', b'}', b'<', rest.as_bytes()) {
        state.out.push_str(&rest[..start]);
        rest = state.markup(&rest[start..]);
    }
    state.out.push_str(rest);
    let unclosed = unclosed_spans(&state.out, &state.open_templates);
    (without(state.out, &unclosed), state.is_disambiguation)
}

struct Preprocessor<'a> {
    site: &'a Site,
    out: String,
    /// Where in `out` the content of each open template starts.
    open_templates: Vec<usize>,
    /// The name of the last template, kept for its allocation.
    name: String,
    comments_can_close: bool,
    is_disambiguation: bool,
}

impl Preprocessor<'_> {
    /// Handles what starts `text`, and returns what follows it.
    fn markup<'t>(&mut self, text: &'t str) -> &'t str {
        if let Some(rest) = text.strip_prefix("{{") {
            self.open_templates.push(self.out.len());
            rest
        } else if let Some(rest) = text.strip_prefix("}}") {
            self.close_template();
            rest
        } else if let Some(rest) = text.strip_prefix("<!--") {
            self.skip_comment(rest)
        } else if text.starts_with('<')
            && let Some(tag) = Tag::parse(text)
        {
            self.tag(&tag, &text[tag.len..])
        } else {
            self.out.push_str(&text[..1]);
            &text[1..]
        }
    }

    fn close_template(&mut self) {
        let mut prose = None;
        if let Some(start) = self.open_templates.pop() {
            let call = &self.out[start..];
            let arguments = templates::split_name(call, &mut self.name);
            self.is_disambiguation |= self.site.is_disambiguation_template(&self.name);
            if self.open_templates.len() < MAX_READ_DEPTH {
                prose = templates::prose(&self.name, arguments);
            }
            self.out.truncate(start);
        }
        self.out.push(GAP as char);
        if let Some(prose) = prose {
            self.out.push_str(&prose);
            self.out.push(SEAM as char);
        }
    }

    fn skip_comment<'t>(&mut self, rest: &'t str) -> &'t str {
        if self.comments_can_close {
            match memmem::find(rest.as_bytes(), b"-->") {
                Some(end) => return &rest[end + 3..],
                None => self.comments_can_close = false,
            }
        }
        &rest[line_end(rest, 0)..]
    }

    fn tag<'t>(&mut self, tag: &Tag<'t>, rest: &'t str) -> &'t str {
        match tag.role {
            Role::Inline => {
                self.out.push(SEAM as char);
                rest
            }
            Role::Block => {
                self.out.push(if tag.form == Form::Closing { GAP as char } else { ' ' });
                rest
            }
            Role::Hidden => {
                self.out.push(GAP as char);
                tag.split_content(rest).1
            }
            Role::Literal => {
                let (content, rest) = tag.split_content(rest);
                self.push_literal(content);
                rest
            }
        }
    }

    /// Writes punctuation as entities, so that later passes see no markup in it.
    fn push_literal(&mut self, content: &str) {
        self.out.push(SEAM as char);
        for c in content.chars() {
            if "[]{}|'=*:_!".contains(c) {
                let _ = write!(self.out, "&#{};", u32::from(c));
            } else {
                self.out.push(c);
            }
        }
    }
}

/// What to skip for templates that never close: the rest of the line, and the lines of arguments
/// that follow.
fn unclosed_spans(text: &str, starts: &[usize]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for &start in starts {
        if spans.last().is_some_and(|last| start <= last.end) {
            continue;
        }
        let mut end = line_end(text, start);
        while end < text.len() && tables::is_row(&text[end + 1..]) {
            end = line_end(text, end + 1);
        }
        spans.push(start..end);
    }
    spans
}
