/// A result whose error is the one that all models share.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a model could not be built or queried.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    Store(#[from] w3c3_store::Error),
    /// A parameter is out of range.
    #[error("the parameter {name} must be {expected}")]
    Parameter {
        /// The parameter's name.
        name: &'static str,
        /// The values that it may take.
        expected: &'static str,
    },
    /// The memory budget cannot hold what a stage must keep at once.
    #[error(
        "{what} needs about {} MB of memory, but the budget is {} MB; raise it with --memory",
        needed >> 20,
        budget >> 20
    )]
    Memory {
        /// What had to fit.
        what: &'static str,
        /// The bytes that it needs.
        needed: usize,
        /// The bytes allowed.
        budget: usize,
    },
    /// A term is past [`MAX_TERM_BYTES`](crate::MAX_TERM_BYTES).
    #[error("a term of {got} bytes is past the limit of {expected}; split the text")]
    TermTooLong {
        /// The limit in bytes.
        expected: usize,
        /// The term's length in bytes.
        got: usize,
    },
    /// A matrix was asked for that memory cannot hold.
    #[error("a matrix of {rows} by {columns} scores does not fit in memory; ask for fewer rows")]
    MatrixTooLarge {
        /// The number of rows asked for.
        rows: usize,
        /// The number of columns asked for.
        columns: usize,
    },
    /// The caller asked for the work to stop.
    #[error("interrupted; run it again to resume")]
    Cancelled,
}

impl Error {
    /// Fails with [`Error::Parameter`] unless `valid`.
    pub fn require(valid: bool, name: &'static str, expected: &'static str) -> Result<()> {
        valid.then_some(()).ok_or(Self::Parameter { name, expected })
    }
}
