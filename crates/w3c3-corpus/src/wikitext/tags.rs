//! Recognises the HTML and extension tags that MediaWiki knows. Any other `<` is text.

use memchr::{memchr_iter, memchr2};

use super::spans::run_length;

/// What a tag means for the prose around and inside it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Styles its content, perhaps within a word.
    Inline,
    /// Keeps its content apart from the words around it.
    Block,
    /// Its content is not prose.
    Hidden,
    /// Its content is text, whatever it looks like.
    Literal,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Opening,
    Closing,
    SelfClosing,
}

pub(super) struct Tag<'a> {
    name: &'a str,
    pub role: Role,
    pub form: Form,
    pub len: usize,
}

impl<'a> Tag<'a> {
    /// The tag at the start of `text`, which starts with `<`.
    pub fn parse(text: &'a str) -> Option<Self> {
        let is_closing = text.starts_with("</");
        let rest = &text[1 + usize::from(is_closing)..];
        let (name, rest) = rest.split_at(run_length(rest, |byte| byte.is_ascii_alphanumeric()));
        let role = role(name)?;
        if !rest.starts_with([' ', '\t', '\n', '/', '>']) {
            return None;
        }
        // Giving up at the next `<` keeps a page of unfinished tags linear.
        let end =
            memchr2(b'<', b'>', rest.as_bytes()).filter(|&end| rest.as_bytes()[end] == b'>')?;
        let form = match (is_closing, rest[..end].trim_ascii_end().ends_with('/')) {
            (true, _) => Form::Closing,
            (false, true) => Form::SelfClosing,
            (false, false) => Form::Opening,
        };
        Some(Self { name, role, form, len: text.len() - rest.len() + end + 1 })
    }

    /// Splits `rest`, which follows this tag, into the tag's content and what follows its closing
    /// tag. A tag that opens again before it closes counts as unclosed, and has no content.
    pub fn split_content(&self, rest: &'a str) -> (&'a str, &'a str) {
        if self.form != Form::Opening {
            return ("", rest);
        }
        let next = memchr_iter(b'<', rest.as_bytes())
            .filter_map(|start| Some((start, Tag::parse(&rest[start..])?)))
            .find(|(_, tag)| {
                tag.form != Form::SelfClosing && tag.name.eq_ignore_ascii_case(self.name)
            });
        match next {
            Some((start, tag)) if tag.form == Form::Closing => {
                (&rest[..start], &rest[start + tag.len..])
            }
            _ => ("", rest),
        }
    }
}

fn role(name: &str) -> Option<Role> {
    let mut buffer = [0; 16];
    let lowered = buffer.get_mut(..name.len())?;
    lowered.copy_from_slice(name.as_bytes());
    lowered.make_ascii_lowercase();
    Some(match &*lowered {
        b"nowiki" => Role::Literal,
        b"ref" | b"references" | b"math" | b"chem" | b"ce" | b"gallery" | b"imagemap"
        | b"timeline" | b"score" | b"hiero" | b"graph" | b"mapframe" | b"maplink" | b"pre"
        | b"source" | b"syntaxhighlight" | b"includeonly" | b"templatedata" | b"templatestyles"
        | b"inputbox" | b"categorytree" | b"indicator" | b"section" | b"table" | b"tr" | b"td"
        | b"th" | b"caption" | b"rt" | b"rp" => Role::Hidden,
        b"br" | b"hr" | b"p" | b"div" | b"center" | b"blockquote" | b"poem" | b"ul" | b"ol"
        | b"li" | b"dl" | b"dt" | b"dd" | b"h1" | b"h2" | b"h3" | b"h4" | b"h5" | b"h6"
        | b"sup" => Role::Block,
        b"b" | b"i" | b"u" | b"s" | b"q" | b"em" | b"strong" | b"small" | b"big" | b"sub"
        | b"span" | b"font" | b"tt" | b"code" | b"kbd" | b"samp" | b"var" | b"cite" | b"abbr"
        | b"dfn" | b"del" | b"ins" | b"strike" | b"mark" | b"bdi" | b"bdo" | b"data" | b"time"
        | b"wbr" | b"ruby" | b"rb" | b"noinclude" | b"onlyinclude" => Role::Inline,
        _ => return None,
    })
}
