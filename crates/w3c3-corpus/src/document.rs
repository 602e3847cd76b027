//! A corpus of a program's own documents.

use std::path::Path;

use serde::{Deserialize, Serialize};
use w3c3_core::Job;
use w3c3_store::{Format, Writer};

use crate::input::{Namesakes, Origin, Repeats, ScriptSample, Sink, check_language};
use crate::page::{Article, Links, Page};
use crate::wiki::{language_code, tidy};
use crate::{Corpus, Error, Result, build};

/// Documents tokenised at a time.
const BATCH: usize = 1024;

/// A text that stands for one concept, as an article does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// What links call it.
    pub title: String,
    /// Plain text. Each line is a paragraph, and a blank line starts a section.
    pub text: String,
    /// Its links, in order.
    #[serde(default)]
    pub links: Vec<DocumentLink>,
}

/// A link from one [`Document`] to another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DocumentLink {
    /// The title that it leads to, in the same case. No document needs to have it.
    pub target: String,
    /// The words that it reads as; the target if this is empty.
    #[serde(default)]
    pub anchor: String,
}

impl Document {
    /// A document without links.
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), links: Vec::new() }
    }

    /// Adds a link.
    #[must_use]
    pub fn link(mut self, target: impl Into<String>, anchor: impl Into<String>) -> Self {
        self.links.push(DocumentLink { target: target.into(), anchor: anchor.into() });
        self
    }

    pub(crate) fn into_article(self) -> Article {
        let mut links = Links::default();
        for link in &self.links {
            let target = tidy(&link.target);
            if !target.is_empty() {
                links.push(&target, link.anchor.trim());
            }
        }
        Article {
            title: tidy(&self.title).into(),
            text: self.text,
            links,
            is_disambiguation: false,
        }
    }
}

impl Corpus {
    /// A corpus of documents in the language of this code, kept in a temporary file.
    ///
    /// A document that repeats an earlier one's title and text is left out. One that repeats only
    /// the title is kept, as `Title (2)`.
    ///
    /// ```
    /// use w3c3_corpus::{Corpus, Document};
    ///
    /// let otter = Document::new("Otter", "Otters eat fish.").link("Fish", "fish");
    /// let corpus = Corpus::from_documents([otter, Document::new("Fish", "Fish swim.")], "en")?;
    /// assert_eq!((corpus.summary().words, corpus.links(0)[0].target.index()), (5, 1));
    /// # Ok::<(), w3c3_corpus::Error>(())
    /// ```
    pub fn from_documents(
        documents: impl IntoIterator<Item = Document>,
        language: &str,
    ) -> Result<Self> {
        let (name, language) = (Path::new("the documents"), language_code(language));
        check_language(&language, name)?;
        let mut pages = documents.into_iter().map(|d| Page::Article(d.into_article())).peekable();
        let mut writer = Writer::temporary(Format::CORPUS)?;
        build::write(&mut writer, &Job::default(), |builder| {
            let (mut repeats, mut script) = (Repeats::default(), ScriptSample::default());
            let mut has_words = false;
            while pages.peek().is_some() {
                let batch: Vec<Page> = pages.by_ref().take(BATCH).collect();
                script.check(&batch, pages.peek().is_none(), name)?;
                has_words |= batch.iter().any(Page::has_words);
                builder.accept(repeats.filter(batch, Namesakes::Distinct))?;
            }
            match has_words {
                true => Ok(Origin { language, sources: Vec::new() }),
                false => Err(Error::NoArticles { inputs: name.display().to_string() }),
            }
        })?;
        Ok(Self::from_store(writer.checkpoint()?)?)
    }
}
