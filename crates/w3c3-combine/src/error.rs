//! What can go wrong in fitting, saving and loading.

use std::{io, path::PathBuf};

use crate::IndexId;

/// The result of anything in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a regression cannot be fitted, or weights cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Error {
    #[error("a regression needs at least {expected} rated pairs, and there are {got}; add more")]
    TooFewRows { expected: usize, got: usize },
    #[error("{name} has {got} values for {expected} ratings; give one for each")]
    LengthMismatch { name: String, expected: usize, got: usize },
    #[error("value {row} of {name} is infinite, too large or not a number; correct or remove it")]
    NotFinite { name: String, row: usize },
    #[error("all pairs have the same rating, so there is nothing to fit; check the rating column")]
    ConstantRatings,
    #[error(
        "{name} gives all pairs the same score, so it cannot be weighted; add pairs that it knows"
    )]
    ConstantPredictor { name: String },
    #[error(
        "{name} is collinear with {others} on these pairs, so their weights cannot be told apart; \
         add more varied pairs"
    )]
    Collinear { name: String, others: String },
    #[error(
        "these weights were fitted on the index {expected}, not on {got}; \
         use that index, or fit them again on this one"
    )]
    OtherIndex { expected: IndexId, got: IndexId },
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: WeightsFileError },
}

/// Why a weights file cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum WeightsFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("not a weights file, or a damaged one ({0}); make one with `w3c3 fit`")]
    Malformed(serde_json::Error),
    #[error("larger than any weights file ({limit} bytes); make one with `w3c3 fit`")]
    TooLarge { limit: usize },
    #[error(
        "these weights have format version {got}, and this w3c3 reads version {expected}; \
         upgrade w3c3, or fit them again"
    )]
    Version { expected: u32, got: u32 },
    #[error(
        "these weights were changed after they were saved (checksum {got:08x}, not \
         {expected:08x}); restore the file, or fit them again"
    )]
    Checksum { expected: u32, got: u32 },
    #[error("these weights contradict themselves; fit them again")]
    Inconsistent,
}
