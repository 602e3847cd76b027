//! ESA through its real build, against the plain formulas.

mod concepts;
mod plain;
mod properties;
mod reduction;

use w3c3_core::{Absent, Job, Lexicon, LexiconParams, Part, Query};
use w3c3_corpus::{Corpus, Document, build_lexicon};
use w3c3_esa::{Esa, Params, Point};
use w3c3_store::{Format, Writer};

struct Built(Lexicon, Esa);

impl Built {
    fn new(documents: &[Document], params: &Params) -> w3c3_core::Result<Self> {
        let corpus = Corpus::from_documents(documents.to_vec(), "en").unwrap();
        let whole_stems = LexiconParams::paper();
        let mut writer = Writer::temporary(Format::INDEX)?;
        build_lexicon(&corpus, &whole_stems, &mut writer, &Job::default())?;
        let lexicon = Lexicon::open(&writer.checkpoint()?)?;
        w3c3_esa::build(&corpus, params, &mut writer, &Job::default())?;
        Ok(Self(lexicon, Esa::open(&writer.checkpoint()?)?))
    }

    fn query<'a>(&self, text: &'a str) -> Query<'a> {
        self.0.query(text.into()).unwrap()
    }

    fn point(&self, text: &str) -> Result<Point<'_>, Absent> {
        self.1.prepare(&self.query(text))
    }

    fn cosine(&self, a: &str, b: &str) -> Option<f32> {
        Some(self.1.compare(&self.point(a).ok()?, &self.point(b).ok()?))
    }
}
