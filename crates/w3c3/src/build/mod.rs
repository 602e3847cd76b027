mod calibrate;
mod checks;
mod stages;
mod staging;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use w3c3_corpus::Inputs;
use w3c3_store::{Format, Writer};

use self::staging::Staging;
use crate::info::Recipe;
use crate::{Corpus, Error, Index, Job, Params, Preset, Progress, Result, Summary};

/// Builds an index from dumps, JSON Lines or a corpus.
///
/// ```
/// use w3c3::{Builder, Preset};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let (dump, path) = (folder.path().join("toy.xml"), folder.path().join("toy.w3c3"));
/// # std::fs::write(&dump, w3c3::demo::ENCYCLOPEDIA).unwrap();
/// let index = Builder::new(Preset::Paper).input(dump).memory(1 << 30).build(path)?;
/// assert_eq!(index.info().preset, Some(Preset::Paper));
/// # Ok::<(), w3c3::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Builder {
    params: Params,
    inputs: Vec<PathBuf>,
    corpus: Option<Corpus>,
    language: Option<String>,
    threads: Option<usize>,
    memory: Option<usize>,
    progress: Arc<dyn Progress>,
}

impl Builder {
    /// A builder with a preset's parameters.
    pub fn new(preset: Preset) -> Self {
        Self::with_params(preset.params())
    }

    /// A builder with parameters of your own.
    pub fn with_params(params: Params) -> Self {
        let (inputs, progress) = (Vec::new(), Arc::new(()));
        Self { params, inputs, corpus: None, language: None, threads: None, memory: None, progress }
    }

    /// Adds an input: a MediaWiki dump or JSON Lines, plain, bzip2 or gzip; a folder of them; `-`
    /// for standard input; or, alone, a corpus saved by [`ingest`](Self::ingest).
    pub fn input(self, path: impl Into<PathBuf>) -> Self {
        self.inputs([path])
    }

    /// Adds several [inputs](Self::input).
    pub fn inputs(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.inputs.extend(paths.into_iter().map(Into::into));
        self
    }

    /// Builds from a corpus in place of files, such as one from [`Corpus::from_documents`].
    pub fn corpus(self, corpus: Corpus) -> Self {
        Self { corpus: Some(corpus), ..self }
    }

    /// The language's code, such as `de`. A dump names its own; JSON Lines default to `en`.
    pub fn language(self, code: impl Into<String>) -> Self {
        Self { language: Some(code.into()), ..self }
    }

    /// How many threads to use; by default the current rayon pool. The index does not depend on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The most resident memory to use, in bytes; by default half of the machine's. Less costs
    /// more passes over the corpus. The index does not depend on it.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Who hears of the build's progress, and may cancel it.
    pub fn progress(self, progress: Arc<dyn Progress>) -> Self {
        Self { progress, ..self }
    }

    /// Builds the index, renames it to `path` and opens it.
    ///
    /// An index already at `path` is untouched until then. An interrupted build leaves
    /// `<path>.partial` and `<path>.corpus.partial`, and the next build to `path` resumes from
    /// them, or removes them if its inputs or parameters differ.
    pub fn build(&self, path: impl AsRef<Path>) -> Result<Index> {
        let path = path.as_ref();
        self.check(path)?;
        self.run(|job| {
            let (writer, earlier) = Writer::resume(path, Format::INDEX)?;
            let mut staging = Staging::beside(path)?;
            let (corpus, corpus_fingerprint) = match self.saved_corpus()? {
                Some(corpus) => (corpus.clone(), corpus.store().fingerprint()),
                None => staging.ingest(&self.files()?, self.language.as_deref(), job)?,
            };
            let recipe = Recipe {
                built_by: env!("CARGO_PKG_VERSION").into(),
                preset: [Preset::Default, Preset::Paper]
                    .into_iter()
                    .find(|p| p.params() == self.params),
                params: self.params.clone(),
                corpus: corpus.summary().clone(),
                corpus_fingerprint,
            };
            let store = stages::run(&corpus, &recipe, writer, earlier, job)?;
            drop(corpus);
            staging.discard();
            Index::from_store(store)
        })
    }

    /// Makes the checks of [`build`](Self::build) that need no input: the parameters, the budget
    /// and the output path. Call it before a long download.
    pub fn check(&self, path: impl AsRef<Path>) -> Result<()> {
        self.params.coals.check()?;
        self.params.esa.check()?;
        self.params.wlm.check()?;
        checks::job(self.memory, self.progress.clone())?;
        checks::replaceable(path.as_ref(), Format::INDEX)
    }

    /// Reads the inputs once into a corpus file, which then serves builds with any parameters.
    pub fn ingest(&self, path: impl AsRef<Path>) -> Result<Summary> {
        let (path, inputs) = (path.as_ref(), self.files()?);
        checks::replaceable(path, Format::CORPUS)?;
        self.run(|job| {
            let mut writer = Writer::create(path, Format::CORPUS)?;
            checks::disk_for_corpus(&inputs, &writer)?;
            w3c3_corpus::ingest(&inputs, &mut writer, job)?;
            Ok(Corpus::from_store(writer.finish()?)?.summary().clone())
        })
    }

    /// Writes the inputs' articles as JSON Lines: `{"title", "text", "links": [{"target", "anchor"}]}`.
    pub fn extract(&self, out: impl Write + Send) -> Result<()> {
        self.run(|job| Ok(w3c3_corpus::extract(&self.files()?, out, job)?))
    }

    fn run<T: Send>(&self, work: impl FnOnce(&Job) -> Result<T> + Send) -> Result<T> {
        let job = checks::job(self.memory, self.progress.clone())?;
        match self.threads {
            Some(threads) => {
                rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| work(&job))
            }
            None => work(&job),
        }
    }

    fn files(&self) -> Result<Inputs> {
        let inputs = Inputs::new(&self.inputs)?;
        Ok(match &self.language {
            Some(code) => inputs.language(code),
            None => inputs,
        })
    }

    fn saved_corpus(&self) -> Result<Option<Corpus>> {
        let saved = self.inputs.iter().find(|path| Format::CORPUS.matches(path));
        let (corpus, other_inputs) = match (&self.corpus, saved) {
            (Some(corpus), _) => (corpus.clone(), self.inputs.len()),
            (None, Some(path)) => (Corpus::open(path)?, self.inputs.len() - 1),
            (None, None) => return Ok(None),
        };
        let other_language =
            self.language.as_ref().is_some_and(|code| *code != corpus.summary().language);
        if other_inputs > 0 || other_language {
            return Err(Error::CorpusNotAlone { path: corpus.store().path().into() });
        }
        Ok(Some(corpus))
    }
}

impl std::fmt::Debug for Builder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Builder")
            .field("params", &self.params)
            .field("inputs", &self.inputs)
            .finish_non_exhaustive()
    }
}
