//! Reads headings, lists, paragraphs and inline markup.

use std::borrow::Cow;

use super::links::{self, Opening};
use super::spans::{line_end, run_length};
use super::{GAP, SEAM, tables};
use crate::page::{Article, Break};
use crate::wiki::Site;

/// The bytes at which plain text may end.
const IS_SPECIAL: [bool; 256] = {
    let special = [b'\n', b'\r', b'\t', b'[', b']', b'\'', b'&', b'_', b':', GAP, SEAM];
    let mut table = [false; 256];
    let mut i = 0;
    while i < special.len() {
        table[special[i] as usize] = true;
        i += 1;
    }
    table
};

/// Reads wikitext that has no comments, tags, templates or tables left.
pub(super) fn read(site: &Site, wikitext: &str) -> Article {
    let mut reader = Reader {
        site,
        article: Article { text: String::with_capacity(wikitext.len()), ..Article::default() },
        open_link: None,
        in_external_link: false,
        in_bold: false,
    };
    let mut rest = wikitext;
    while !rest.is_empty() {
        rest = reader.line(rest);
    }
    let mut article = reader.article;
    article.text.truncate(article.text.trim_ascii_end().len());
    article
}

struct Reader<'a> {
    site: &'a Site,
    article: Article,
    /// The target, if it is an article, of the link whose label is being read, and where in the
    /// text that label starts.
    open_link: Option<(Option<Cow<'a, str>>, usize)>,
    in_external_link: bool,
    in_bold: bool,
}

impl<'a> Reader<'a> {
    /// Reads the line at the start of `text`, and returns the lines after it.
    fn line(&mut self, text: &'a str) -> &'a str {
        let text = &text[run_length(text, |byte| byte <= b' ' && byte != b'\n')..];
        (self.in_external_link, self.in_bold) = (false, false);
        let rest = match text.as_bytes() {
            [] | [b'\n', ..] => self.skip_line(text),
            _ if tables::is_row(text) || text.starts_with("----") => self.skip_line(text),
            [b'=', ..] => {
                let (line, rest) = text.split_at(line_end(text, 0));
                self.end(Break::Section);
                self.inline(line.trim_matches(|c| c == '=' || c <= ' '));
                self.end(Break::Paragraph);
                rest
            }
            [b'*' | b'#' | b':' | b';', ..] => {
                self.end(Break::Paragraph);
                let rest = self.inline(text.trim_start_matches(['*', '#', ':', ';']));
                self.end(Break::Paragraph);
                rest
            }
            _ => {
                self.push(" ");
                self.inline(text)
            }
        };
        rest.get(1..).unwrap_or_default()
    }

    fn skip_line(&mut self, text: &'a str) -> &'a str {
        self.end(Break::Paragraph);
        &text[line_end(text, 0)..]
    }

    fn end(&mut self, kind: Break) {
        self.open_link = None;
        self.article.push_break(kind);
    }

    /// Reads up to the end of the line, and returns the text from there.
    fn inline(&mut self, mut text: &'a str) -> &'a str {
        loop {
            let (plain, rest) = text.split_at(run_length(text, |byte| !IS_SPECIAL[byte as usize]));
            self.push(plain);
            text = match rest.as_bytes() {
                [] | [b'\n', ..] => return rest,
                [b'[', b'[', next, ..] if *next != b'[' && links::url_len(&rest[2..]).is_none() => {
                    self.open_link(&rest[2..])
                }
                [b']', b']', ..] if self.open_link.is_some() || !self.in_external_link => {
                    self.close_link(&rest[2..])
                }
                [b'[', ..] if let Some(len) = links::url_len(&rest[1..]) => {
                    self.in_external_link = true;
                    self.gap(&rest[1 + len..])
                }
                [b']', ..] if self.in_external_link => {
                    self.in_external_link = false;
                    &rest[1..]
                }
                [b':', b'/', b'/', ..] => self.bare_url(plain, rest),
                [b'\'', b'\'', ..] => self.quotes(rest),
                [b'&', ..] => self.entity(rest),
                [b'_', b'_', ..] => self.switch(rest),
                [b'\r' | b'\t', ..] => self.replace(rest, 1, " "),
                [GAP, ..] => self.gap(&rest[1..]),
                [SEAM, ..] => &rest[1..],
                _ => self.replace(rest, 1, &rest[..1]),
            };
        }
    }

    /// Appends text, less spaces at the start of a paragraph or after another space.
    fn push(&mut self, text: &str) {
        let after_space = matches!(self.article.text.as_bytes(), [] | [.., b' ' | b'\n']);
        self.article.text.push_str(if after_space { text.trim_ascii_start() } else { text });
    }

    fn replace(&mut self, text: &'a str, len: usize, shown: &str) -> &'a str {
        self.push(shown);
        &text[len..]
    }

    /// Adds a space where removed markup would leave two words glued.
    fn gap(&mut self, rest: &'a str) -> &'a str {
        let rest = rest.trim_start_matches([GAP as char, SEAM as char]);
        let starts_word = |c: char| c.is_alphanumeric() || c == '[';
        if (rest.starts_with(starts_word) || rest.starts_with("''"))
            && self.article.text.ends_with(|c: char| c.is_alphanumeric() || ".,;:!?)".contains(c))
        {
            self.push(" ");
        }
        rest
    }

    fn open_link(&mut self, text: &'a str) -> &'a str {
        match links::open(self.site, text) {
            Opening::Invalid => self.gap(text),
            Opening::Hidden { rest } => self.gap(rest),
            Opening::Shown { target, label } => {
                self.open_link = Some((target, self.article.text.len()));
                label
            }
        }
    }

    fn close_link(&mut self, rest: &'a str) -> &'a str {
        let Some((target, start)) = self.open_link.take() else { return self.gap(rest) };
        let trail = rest.find(|c: char| !c.is_lowercase()).unwrap_or(rest.len());
        self.push(&rest[..trail]);
        if let Some(target) = target {
            let anchor = self.article.text.get(start..).unwrap_or_default();
            self.article.links.push(&target, anchor.trim_ascii());
        }
        &rest[trail..]
    }

    /// Drops a URL whose scheme is the end of `before`, which was the last text pushed.
    fn bare_url(&mut self, before: &str, rest: &'a str) -> &'a str {
        let scheme = before.bytes().rev().take_while(u8::is_ascii_alphabetic).count();
        self.article.text.truncate(self.article.text.len() - scheme);
        &rest[run_length(rest, links::is_url_byte)..]
    }

    /// Drops the marks of italics (2), bold (3) or both (5), and keeps apostrophes beside them.
    fn quotes(&mut self, text: &'a str) -> &'a str {
        let (run, rest) = text.split_at(run_length(text, |byte| byte == b'\''));
        let marks = match run.len() {
            2 => 2,
            // Bold that never closes is an apostrophe beside italics, as in l'''amour''.
            3 if !self.in_bold && self.follows_letter() && !has_bold_mark(rest) => 2,
            3 | 4 => 3,
            _ => 5,
        };
        self.in_bold ^= marks > 2;
        self.push(&run[marks..]);
        rest
    }

    fn follows_letter(&self) -> bool {
        self.article.text.ends_with(char::is_alphanumeric)
    }

    fn entity(&mut self, text: &'a str) -> &'a str {
        let len = 1 + run_length(&text[1..], |byte| byte.is_ascii_alphanumeric() || byte == b'#');
        if !text[len..].starts_with(';') {
            return self.replace(text, 1, "&");
        }
        let decoded = htmlize::unescape(&text[..=len]);
        let shown = match decoded.chars().next() {
            Some('\u{ad}') => "",
            Some(c) if c.is_whitespace() || c.is_control() => " ",
            _ => &decoded,
        };
        self.replace(text, len + 1, shown)
    }

    /// Drops a behaviour switch such as `__NOTOC__`.
    fn switch(&mut self, text: &'a str) -> &'a str {
        let underscores = run_length(text, |byte| byte == b'_');
        let rest = &text[underscores..];
        let end = rest
            .char_indices()
            .find(|&(at, c)| !(c.is_uppercase() || c == '_') || rest[at..].starts_with("__"));
        match end {
            Some((len, '_')) => {
                self.article.is_disambiguation |= &rest[..len] == "DISAMBIG";
                self.gap(&rest[len + 2..])
            }
            _ => self.replace(text, underscores, &text[..underscores]),
        }
    }
}

fn has_bold_mark(line: &str) -> bool {
    let bytes = line.as_bytes();
    memchr::memchr2_iter(b'\'', b'\n', bytes)
        .take_while(|&at| bytes[at] != b'\n')
        .any(|at| bytes[at..].starts_with(b"'''"))
}
