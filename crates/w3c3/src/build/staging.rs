//! The corpus that a build keeps beside its output until it is done.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use w3c3_corpus::{Corpus, Inputs};
use w3c3_store::{Format, Store, Writer};

use super::checks;
use crate::{Job, Result};

const SECTION: &str = "stamp";

/// What a staged corpus was read from, as far as can be told without reading that again.
#[derive(PartialEq, Serialize, Deserialize)]
struct Stamp {
    version: String,
    language: Option<String>,
    files: Vec<(String, u64, SystemTime)>,
}

impl Stamp {
    /// None if an input is a pipe, which may bring anything.
    fn of(inputs: &Inputs, language: Option<&str>) -> Option<Self> {
        let file = |path: &PathBuf| {
            let file =
                path.metadata().ok().filter(|file| file.is_file() && path != Path::new("-"))?;
            Some((
                path.canonicalize().ok()?.to_string_lossy().into(),
                file.len(),
                file.modified().ok()?,
            ))
        };
        let files = inputs.files().iter().map(file).collect::<Option<_>>()?;
        Some(Self {
            version: env!("CARGO_PKG_VERSION").into(),
            language: language.map(Into::into),
            files,
        })
    }
}

pub(super) struct Staging {
    writer: Writer,
    earlier: Option<Store>,
}

impl Staging {
    pub fn beside(index: &Path) -> Result<Self> {
        let (writer, earlier) =
            Writer::resume(index.with_added_extension("corpus"), Format::CORPUS)?;
        Ok(Self { writer, earlier })
    }

    /// The inputs' corpus and its fingerprint, from an interrupted build if that had the same.
    pub fn ingest(
        &mut self,
        inputs: &Inputs,
        language: Option<&str>,
        job: &Job,
    ) -> Result<(Corpus, String)> {
        let stamp = Stamp::of(inputs, language);
        if let Some(store) = self.earlier.take()
            && let Ok((Some(earlier), fingerprint)) = store.json::<(Option<Stamp>, String)>(SECTION)
            && stamp.as_ref() == Some(&earlier)
        {
            job.note("resuming an interrupted build: the inputs are already read");
            return Ok((Corpus::from_store(store)?, fingerprint));
        }
        self.writer.clear()?;
        checks::disk_for_corpus(inputs, &self.writer)?;
        w3c3_corpus::ingest(inputs, &mut self.writer, job)?;
        // Taken before the stamp goes in, so that it equals a saved corpus's.
        let fingerprint = self.writer.checkpoint()?.fingerprint();
        self.writer.json(SECTION, &(stamp, &fingerprint))?;
        Ok((Corpus::from_store(self.writer.checkpoint()?)?, fingerprint))
    }

    pub fn discard(self) {
        drop(self.earlier);
        self.writer.discard();
    }
}
