use std::io;
use std::path::PathBuf;

use w3c3_core::Absent;

use crate::Measure;

/// A result whose error is w3c3's.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a build or a query failed. Each message names the cause and, where there is one, the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An index or a corpus is missing, damaged, of another kind or version, or could not be written.
    #[error(transparent)]
    File(#[from] w3c3_store::Error),
    /// A dump or a file of documents could not be read.
    #[cfg(feature = "build")]
    #[error(transparent)]
    Input(w3c3_corpus::Error),
    /// A parameter, a budget or a limit was not kept, or the work was cancelled.
    #[error(transparent)]
    Model(w3c3_core::Error),
    /// Weights could not be fitted, read or used.
    #[error(transparent)]
    Weights(#[from] w3c3_combine::Error),
    /// A query that starts from one term cannot, because the measure does not know it.
    #[error("\"{term}\" is {reason}{}", did_you_mean(suggestions))]
    Absent {
        /// The term, shortened if long.
        term: String,
        /// Why it has no score.
        reason: Absent,
        /// The nearest spellings that the index has.
        suggestions: Vec<String>,
    },
    /// Dense vectors were asked of a measure that has none.
    #[error("{measure} has no dense vectors in this index; coals has")]
    NoVectors {
        /// The measure.
        measure: Measure,
    },
    /// An export could not be written.
    #[error("the output could not be written: {0}")]
    Write(#[source] io::Error),
    /// A name is none of the choices.
    #[error("\"{got}\" is not one of {expected}")]
    UnknownName {
        /// The choices.
        expected: &'static str,
        /// The name given.
        got: String,
    },
    /// The output path holds something that a build should not destroy.
    #[error("{}: this is not a w3c3 {expected}, so it is not replaced; remove it or choose another path", path.display())]
    WouldReplace {
        /// The output path.
        path: PathBuf,
        /// What was to be written.
        expected: &'static str,
    },
    /// A saved corpus was given with other inputs or another language.
    #[error("{}: a corpus is built from alone, in its own language; to change either, ingest again", path.display())]
    CorpusNotAlone {
        /// The corpus.
        path: PathBuf,
    },
    /// The disk cannot hold the build.
    #[error("{}: the build needs at least {} MB of disk, but {} MB are free; free some or choose another path", path.display(), needed >> 20, free >> 20)]
    Disk {
        /// The output path.
        path: PathBuf,
        /// The least that is needed, in bytes.
        needed: u64,
        /// What is free, in bytes.
        free: u64,
    },
    /// The threads could not be started.
    #[error("the threads could not be started: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

fn did_you_mean(suggestions: &[String]) -> String {
    match suggestions {
        [] => String::new(),
        _ => format!("; did you mean {}?", suggestions.join(", ")),
    }
}

// Each cause has one variant, whichever crate met it.
impl From<w3c3_core::Error> for Error {
    fn from(error: w3c3_core::Error) -> Self {
        match error {
            w3c3_core::Error::Store(error) => Self::File(error),
            error => Self::Model(error),
        }
    }
}

#[cfg(feature = "build")]
impl From<w3c3_corpus::Error> for Error {
    fn from(error: w3c3_corpus::Error) -> Self {
        match error {
            w3c3_corpus::Error::Core(error) => error.into(),
            w3c3_corpus::Error::Write(error) => Self::Write(error),
            error => Self::Input(error),
        }
    }
}
