//! What one wiki means by a title, a redirect or a disambiguation page.

mod interwiki;
mod language;
#[cfg(test)]
mod tests;
mod title;

use std::borrow::Cow;

use foldhash::HashMap;
pub(crate) use language::language_code;
use language::{CANONICAL, Conventions};
pub(crate) use title::tidy;

const FILE_NAMESPACE: i32 = 6;
const CATEGORY_NAMESPACE: i32 = 14;
/// MediaWiki's limit.
const MAX_TITLE_BYTES: usize = 255;

/// Where a link leads.
#[derive(Debug, PartialEq)]
pub(crate) enum Target<'a> {
    /// To the article of this title.
    Article(Cow<'a, str>),
    /// To a picture, a category or another language, none of which shows in the text.
    Hidden,
    /// To another namespace, another wiki or a section of the same page.
    Other,
}

/// What may stand before a colon.
#[derive(Clone, Copy)]
enum Prefix {
    Namespace { is_hidden: bool },
    Language,
    OtherWiki,
}

pub(crate) struct Site {
    /// By lower-cased name.
    prefixes: HashMap<String, Prefix>,
    conventions: &'static Conventions,
    pub is_case_sensitive: bool,
}

impl Site {
    /// A wiki with the names that are usual for its language.
    pub fn new(language: &str) -> Self {
        let conventions = Conventions::of(language);
        let mut prefixes = HashMap::default();
        let mut add = |names: &str, prefix| {
            prefixes.extend(names.split('|').map(|name| (name.to_owned(), prefix)));
        };
        add(interwiki::PROJECTS, Prefix::OtherWiki);
        add(interwiki::LANGUAGES, Prefix::Language);
        for names in [&CANONICAL, conventions] {
            add(names.other_namespaces, Prefix::Namespace { is_hidden: false });
            add(names.files_and_categories, Prefix::Namespace { is_hidden: true });
        }
        prefixes.remove("");
        Self { prefixes, conventions, is_case_sensitive: false }
    }

    /// Learns a namespace from the dump's header.
    pub fn add_namespace(&mut self, key: i32, name: &str) {
        if key != 0 {
            let is_hidden = matches!(key, FILE_NAMESPACE | CATEGORY_NAMESPACE);
            self.prefixes.insert(name.to_lowercase(), Prefix::Namespace { is_hidden });
        }
    }

    /// Whether a page's title puts it outside the articles. Old dumps have no other sign.
    pub fn has_namespace(&self, title: &str) -> bool {
        matches!(self.prefix(title), Some(Prefix::Namespace { .. }))
    }

    /// A page's title, as links to it are spelled.
    pub fn title<'a>(&self, title: &'a str) -> Cow<'a, str> {
        self.cased(tidy(title))
    }

    /// Where a link with this text before its `|` leads.
    pub fn target<'a>(&self, link: &'a str) -> Target<'a> {
        // Most links need no repair.
        if title::is_plain(link) && link.len() <= MAX_TITLE_BYTES {
            return Target::Article(self.cased(link.into()));
        }
        let link = title::decode(link);
        let link = tidy(&link);
        let (is_escaped, title) = link.strip_prefix(':').map_or((false, &*link), |t| (true, t));
        match self.prefix(title) {
            Some(Prefix::Namespace { is_hidden: true } | Prefix::Language) if !is_escaped => {
                return Target::Hidden;
            }
            Some(_) => return Target::Other,
            None if title::is_picture(title) => return Target::Hidden,
            None => {}
        }
        let title = title.split('#').next().unwrap_or_default().trim();
        if title.is_empty() || title.len() > MAX_TITLE_BYTES || title.contains(['<', '>', '{', '}'])
        {
            return Target::Other;
        }
        Target::Article(self.cased(title.into()).into_owned().into())
    }

    /// The link in `wikitext`, if that is a redirect. Where the dump says that it is one, any word
    /// will do after the `#`.
    pub fn redirect_link<'a>(&self, wikitext: &'a str, is_marked: bool) -> Option<&'a str> {
        let (word, rest) = wikitext.trim_start().strip_prefix('#')?.split_once("[[")?;
        let word = word.trim_end().trim_end_matches(':').trim_end().to_lowercase();
        let is_known = |names: &Conventions| names.redirect_words.contains(&word.as_str());
        let link = rest.split_once("]]")?.0.split('|').next()?;
        (is_marked || is_known(&CANONICAL) || is_known(self.conventions)).then_some(link)
    }

    /// Whether the template of this lower-cased name marks a disambiguation page.
    pub fn is_disambiguation_template(&self, name: &str) -> bool {
        CANONICAL.disambiguation_templates.contains(&name)
            || self.conventions.disambiguation_templates.contains(&name)
            || language::is_disambiguation_family(name)
    }

    fn prefix(&self, title: &str) -> Option<Prefix> {
        let (prefix, _) = title.split_once(':')?;
        self.prefixes.get(&prefix.trim().to_lowercase()).copied()
    }

    fn cased<'a>(&self, title: Cow<'a, str>) -> Cow<'a, str> {
        if self.is_case_sensitive { title } else { title::capitalise(title) }
    }
}
