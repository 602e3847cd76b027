use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A result whose error is this crate's.
pub type Result<T> = std::result::Result<T, Error>;

/// Why inputs could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The corpus could not be written, the budget is too small, or the job was cancelled.
    #[error(transparent)]
    Core(#[from] w3c3_core::Error),
    /// The operating system could not read an input.
    #[error("{}: {cause}; check the path and its permissions", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// [`extract`](crate::extract) could not write its output.
    #[error("the output could not be written: {0}")]
    Write(io::Error),
    /// No path was given.
    #[error("no input was given; name a dump, a JSON Lines file or a folder of them")]
    NoInputs,
    /// A folder holds nothing that looks like an input.
    #[error("{}: the folder holds no dump or JSON Lines file; name the files", path.display())]
    EmptyFolder {
        /// The folder.
        path: PathBuf,
    },
    /// A file is neither a dump nor JSON Lines.
    #[error("{}: expected a MediaWiki dump or JSON Lines, but this is {got}; {remedy}", path.display())]
    WrongKind {
        /// The file.
        path: PathBuf,
        /// What it is instead.
        got: &'static str,
        /// What to do about it.
        remedy: &'static str,
    },
    /// A file ends too soon.
    #[error("{}: the file is cut off before its end; download or copy it again", path.display())]
    CutOff {
        /// The file.
        path: PathBuf,
    },
    /// A compressed file does not decode.
    #[error("{}: the file is damaged ({cause}); download or copy it again", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What the decoder said.
        cause: io::Error,
    },
    /// A line of XML or JSON is wrong.
    #[error("{}, line {line}: {cause}; {remedy}", path.display())]
    Malformed {
        /// The file.
        path: PathBuf,
        /// The line of its decompressed text, from 1.
        line: u64,
        /// What is wrong there.
        cause: String,
        /// What to do about it.
        remedy: &'static str,
    },
    /// A page or a line is past [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES).
    #[error(
        "{}, line {line}: a page or line is past the limit of {} MiB; \
         use a dump of current revisions, or split the document",
        path.display(),
        crate::MAX_RECORD_BYTES >> 20
    )]
    TooLong {
        /// The file.
        path: PathBuf,
        /// The line where it starts.
        line: u64,
    },
    /// The text has no spaces between its words.
    #[error(
        "{}: {language} is written without spaces between words, and w3c3 does not segment it; \
         use another language",
        path.display()
    )]
    Unspaced {
        /// The file.
        path: PathBuf,
        /// The language's name in English.
        language: &'static str,
    },
    /// Two dumps are in different languages.
    #[error(
        "{}: this dump is in {got}, but an earlier one is in {expected}; \
         build them apart, or choose a language with --language",
        path.display()
    )]
    MixedLanguages {
        /// The later dump.
        path: PathBuf,
        /// The earlier dump's language.
        expected: String,
        /// This dump's language.
        got: String,
    },
    /// There is nothing to build from.
    #[error(
        "{inputs}: there is no article with text, so nothing to build from; \
         use documents with text, or a dump of page content such as pages-articles"
    )]
    NoArticles {
        /// The inputs' names.
        inputs: String,
    },
    /// One of the dictionaries is full.
    #[error("the distinct words, titles or anchors number more than 2^31; use fewer inputs")]
    DictionaryFull,
}

impl From<w3c3_store::Error> for Error {
    fn from(error: w3c3_store::Error) -> Self {
        Self::Core(error.into())
    }
}

impl Error {
    /// For `map_err`: tells a decoder's complaints from the system's.
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| match cause.kind() {
            _ if cause.raw_os_error().is_some() => Self::Read { path: path.into(), cause },
            ErrorKind::UnexpectedEof => Self::CutOff { path: path.into() },
            _ => Self::Damaged { path: path.into(), cause },
        }
    }
}
