//! COALS through its real build, against Rohde's example and the plain formulas.

mod plain;
mod properties;
mod woodchuck;

use w3c3_coals::{Coals, Params};
use w3c3_core::{Job, Lexicon, LexiconParams, Part, Query};
use w3c3_corpus::{Corpus, Document, build_lexicon};
use w3c3_store::{Format, Writer};

struct Built {
    lexicon: Lexicon,
    coals: Coals,
}

impl Built {
    fn new(texts: &[String], language: &str, params: &Params) -> w3c3_core::Result<Self> {
        let documents = texts.iter().zip(0..).map(|(text, n)| Document::new(n.to_string(), text));
        let corpus = Corpus::from_documents(documents, language).unwrap();
        let (mut index, job) = (Writer::temporary(Format::INDEX)?, Job::default());
        build_lexicon(&corpus, &LexiconParams::paper(), &mut index, &job)?;
        let lexicon = Lexicon::open(&index.checkpoint()?)?;
        w3c3_coals::build(&corpus, params, &mut index, &job)?;
        Ok(Self { lexicon, coals: Coals::open(&index.checkpoint()?)? })
    }

    fn query<'a>(&self, text: &'a str) -> Query<'a> {
        self.lexicon.query(text.into()).unwrap()
    }

    /// The word of each row.
    fn words(&self) -> Vec<&str> {
        self.coals.vocabulary().names().iter().map(|&word| self.lexicon.word(word)).collect()
    }

    /// A cell of the matrix before the SVD.
    fn cell(&self, row: &str, column: &str) -> f64 {
        let column = self.coals.vocabulary().row(self.lexicon.find(column).unwrap()).unwrap();
        self.coals.contexts(&self.query(row)).row().value_at(column as u32).into()
    }

    fn cosine(&self, a: &str, b: &str) -> Option<f64> {
        let [a, b] = [a, b].map(|word| self.coals.prepare(&self.query(word)).ok());
        Some(self.coals.compare(&a?, &b?).into())
    }
}
