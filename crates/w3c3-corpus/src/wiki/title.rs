//! The spelling rules that all titles share.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

/// Whether no rule but capitalisation applies to this title.
pub(super) fn is_plain(title: &str) -> bool {
    let mut last = b' ';
    title.bytes().all(|byte| {
        let is_plain = matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'\''..=b'.')
            || byte == b' ' && last != b' ';
        last = byte;
        is_plain
    }) && last != b' '
}

/// Decodes percent escapes, if they spell UTF-8, and entities.
pub(super) fn decode(link: &str) -> Cow<'_, str> {
    htmlize::unescape(percent_decode_str(link).decode_utf8().unwrap_or(link.into()))
}

/// In NFC, without direction marks, and with each run of spaces and underscores as one space.
pub(crate) fn tidy(title: &str) -> Cow<'_, str> {
    if is_plain(title) {
        return title.into();
    }
    let is_direction_mark =
        |c: &char| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    let title: Cow<str> = match title.is_ascii() {
        true => title.into(),
        false => title.chars().filter(|c| !is_direction_mark(c)).nfc().collect(),
    };
    let words = title.split(|c: char| c.is_whitespace() || c.is_control() || c == '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
}

/// Capitalises the first letter, but not `ß`, whose capital is two letters, nor Georgian, whose
/// capitals never start a word.
pub(super) fn capitalise(title: Cow<'_, str>) -> Cow<'_, str> {
    let Some(first) = title.chars().next().filter(|c| c.is_lowercase()) else { return title };
    let capital = first.to_uppercase();
    if capital.len() > 1 || ('\u{10d0}'..='\u{10ff}').contains(&first) {
        return title;
    }
    let mut capitalised = String::with_capacity(title.len() + 1);
    capitalised.extend(capital);
    capitalised.push_str(&title[first.len_utf8()..]);
    capitalised.into()
}

/// Whether this names a picture, under an alias of the file namespace that we do not know.
pub(super) fn is_picture(title: &str) -> bool {
    let Some((name, ending)) = title.rsplit_once('.') else { return false };
    let endings = ["jpg", "jpeg", "png", "svg", "gif"];
    name.contains(':') && endings.iter().any(|known| known.eq_ignore_ascii_case(ending))
}
