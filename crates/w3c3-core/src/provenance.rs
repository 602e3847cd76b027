use serde::{Deserialize, Serialize};

/// An input file, as a corpus and an index record it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    /// Its size as stored.
    pub bytes: u64,
    /// The algorithm and the digest of those bytes, as in `sha256:9f86…`.
    pub checksum: String,
}

/// Where a corpus came from, and how large it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The language's code, such as `en`.
    pub language: String,
    /// The input files, in order.
    pub sources: Vec<Source>,
    /// Articles, disambiguation pages included.
    pub articles: u64,
    /// Redirects that resolve.
    pub redirects: u64,
    /// Words of prose.
    pub words: u64,
    /// Links in prose.
    pub links: u64,
}
