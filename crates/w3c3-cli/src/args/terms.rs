//! What a term stands for: its own text, an article, or the text of a file.

use std::borrow::Cow;
use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};
use w3c3::Term;
use w3c3::eval::table::read_text;

use super::{Source, Usage};

#[derive(Args)]
pub struct TermArgs {
    /// What the terms are. Of two kinds, as in article,text, the first is for the first term or
    /// the rows, and the second for the others
    #[arg(long = "as", value_name = "KIND", value_delimiter = ',', default_value = "text")]
    kinds: Vec<Kind>,
    /// Words that guide the choice of each term's sense
    #[arg(long, value_name = "TEXT")]
    context: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// A word, a phrase or a text
    Text,
    /// An article's title
    Article,
    /// The path of a text file
    File,
}

/// A term as the user named it, with the text that is scored.
pub struct Given<'a> {
    pub name: &'a str,
    text: Cow<'a, str>,
    is_article: bool,
    context: Option<&'a str>,
}

impl TermArgs {
    /// The first term of a pair, or the only one.
    pub fn first<'a>(&'a self, name: &'a str) -> Result<Given<'a>> {
        self.given(name, self.kinds()?[0])
    }

    /// A term that is set against the first.
    pub fn other<'a>(&'a self, name: &'a str) -> Result<Given<'a>> {
        self.given(name, self.kinds()?[1])
    }

    pub fn reads_files(&self) -> bool {
        self.kinds.contains(&Kind::File)
    }

    fn kinds(&self) -> Result<[Kind; 2], Usage> {
        match self.kinds[..] {
            [both] => Ok([both; 2]),
            [first, other] => Ok([first, other]),
            _ => Err(Usage("--as takes one kind or two, as in --as article,text")),
        }
    }

    fn given<'a>(&'a self, name: &'a str, kind: Kind) -> Result<Given<'a>> {
        let text = match kind {
            Kind::Text | Kind::Article => name.into(),
            Kind::File => {
                let source = Source::open(Path::new(name))?;
                read_text(&source.name, source.bytes)?.into()
            }
        };
        let (is_article, context) = (kind == Kind::Article, self.context.as_deref());
        Ok(Given { name, text, is_article, context })
    }
}

impl Given<'_> {
    pub fn term(&self) -> Term<'_> {
        let term = if self.is_article { Term::article(&self.text) } else { Term::new(&self.text) };
        self.context.map_or(term, |context| term.near(context))
    }
}
