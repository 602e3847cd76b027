//! The few templates that stand for words of a sentence. All others are dropped.

/// No template that we know has a longer name.
const MAX_NAME: usize = 64;

/// Sets `name` to the lower-cased name in `call`, the text between the braces, and returns the
/// arguments.
pub(super) fn split_name<'a>(call: &'a str, name: &mut String) -> &'a str {
    name.clear();
    let end = call.bytes().take(MAX_NAME + 1).position(|byte| byte == b'|').unwrap_or(call.len());
    if end > MAX_NAME {
        return "";
    }
    let raw = call[..end].trim_matches(|c: char| c <= ' ');
    if raw.is_ascii() && !raw.contains('_') {
        name.push_str(raw);
        name.make_ascii_lowercase();
    } else {
        name.push_str(&raw.to_lowercase().replace('_', " "));
    }
    call.get(end + 1..).unwrap_or_default()
}

/// The wikitext that a reader would see of this template, if it is part of the prose.
pub(super) fn prose(name: &str, arguments: &str) -> Option<String> {
    let nth = |n: usize| positional(arguments).get(n).map(|&argument| argument.to_owned());
    match name {
        "nowrap" | "nobr" | "nobreak" | "small" | "smaller" | "big" | "larger" | "em"
        | "strong" | "sic" | "abbr" | "tooltip" | "sc" | "smallcaps" | "small caps" | "nihongo"
        | "quote" | "blockquote" | "cquote" | "quotation" | "zitat" | "citation bloc" | "cita"
        | "citazione" | "citaat" | "citação" | "цитата" => nth(0),
        "lang" | "langx" | "langue" | "transl" | "transliteration" => {
            positional(arguments).last().map(|&text| text.to_owned())
        }
        "ill" | "interlanguage link" => nth(0).map(|title| format!("[[{title}]]")),
        "convert" | "cvt" | "unité" | "nombre" => Some(quantity(&positional(arguments))),
        "as of" => nth(0).map(|year| format!("As of {year}")),
        "nbsp" | "spaces" => Some(" ".into()),
        "ndash" | "en dash" => Some("–".into()),
        "mdash" | "em dash" => Some("—".into()),
        "snd" | "spaced ndash" | "spaced en dash" => Some(" – ".into()),
        "'" => Some("&#39;".into()),
        "'s" => Some("&#39;s".into()),
        _ => name.strip_prefix("formatnum:").map(str::to_owned),
    }
}

/// A number or a range with its unit, less the units to convert to.
fn quantity(arguments: &[&str]) -> String {
    let is_range_word = |word: &str| matches!(word, "to" | "and" | "or" | "by" | "x");
    let is_unit = |word: &&str| word.contains(char::is_alphabetic) && !is_range_word(word);
    let end = arguments.iter().position(is_unit).map_or(arguments.len(), |unit| unit + 1);
    arguments[..end].join(" ")
}

/// The arguments without a name, or with a name that stands for the first position.
fn positional(arguments: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut start, mut equals, mut brackets) = (0, None, 0usize);
    for (at, byte) in arguments.bytes().chain([b'|']).enumerate() {
        match byte {
            b'[' => brackets += 1,
            b']' => brackets = brackets.saturating_sub(1),
            b'=' if brackets == 0 => equals = equals.or(Some(at)),
            b'|' if brackets == 0 || at == arguments.len() => {
                match equals.take() {
                    None => found.push(arguments[start..at].trim()),
                    Some(equals) => {
                        if matches!(arguments[start..equals].trim(), "1" | "text" | "Text") {
                            found.push(arguments[equals + 1..at].trim());
                        }
                    }
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    found
}
