//! WLM through its real build, against worked examples and the plain formulas.

mod examples;
mod plain;
mod properties;

use w3c3_core::{Job, Lexicon, LexiconParams, ListMode, Part, Term};
use w3c3_corpus::{Corpus, Document, build_lexicon};
use w3c3_store::{Format, Writer};
use w3c3_wlm::{Params, Wlm};

struct Built {
    wlm: Wlm,
    lexicon: Lexicon,
}

impl Built {
    fn new(documents: &[Document], params: &Params) -> w3c3_core::Result<Self> {
        let (job, mut writer) = (Job::default(), Writer::temporary(Format::INDEX)?);
        let corpus = Corpus::from_documents(documents.iter().cloned(), "en").unwrap();
        w3c3_wlm::build(&corpus, params, &mut writer, &job)?;
        build_lexicon(&corpus, &LexiconParams::paper(), &mut writer, &job)?;
        let store = writer.checkpoint()?;
        Ok(Self { wlm: Wlm::open(&store)?, lexicon: Lexicon::open(&store)? })
    }

    fn score<'a>(&self, a: impl Into<Term<'a>>, b: impl Into<Term<'a>>) -> Option<f64> {
        let point = |term| self.wlm.prepare(&self.lexicon.query(term).unwrap()).ok();
        Some(self.wlm.compare(&point(a.into())?, &point(b.into())?).into())
    }

    fn list(&self, list: &[&str], lure: &str, mode: ListMode) -> Option<f64> {
        let query = |text| self.lexicon.query(Term::new(text)).unwrap();
        let list: Vec<_> = list.iter().copied().map(query).collect();
        self.wlm.list(&list, &query(lure), mode).map(f64::from)
    }
}
