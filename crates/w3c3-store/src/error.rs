use std::io;
use std::path::{Path, PathBuf};

/// A result whose error is the store's.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a container could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The operating system refused.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file concerned.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is something else.
    #[error("{}: expected a w3c3 {expected}, but this is {got}", path.display())]
    WrongKind {
        /// The file concerned.
        path: PathBuf,
        /// The kind of container asked for.
        expected: &'static str,
        /// What was found instead.
        got: &'static str,
    },
    /// A later release wrote the file.
    #[error(
        "{}: format version {got} is newer than this w3c3, which reads up to {expected}; upgrade w3c3",
        path.display()
    )]
    Version {
        /// The file concerned.
        path: PathBuf,
        /// The newest version that this release reads.
        expected: u32,
        /// The file's version.
        got: u32,
    },
    /// The file was cut or altered.
    #[error("{}: the file is damaged ({cause}); copy or build it again", path.display())]
    Damaged {
        /// The file concerned.
        path: PathBuf,
        /// What does not add up.
        cause: String,
    },
    /// Another writer holds the path.
    #[error("{}: another build is writing this file; wait for it or choose another path", path.display())]
    Busy {
        /// The file concerned.
        path: PathBuf,
    },
}

impl Error {
    /// For `map_err`: attaches the path to an I/O error.
    pub fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(crate) fn damaged(path: &Path, cause: impl Into<String>) -> Self {
        Self::Damaged { path: path.into(), cause: cause.into() }
    }
}
