//! A toy index that needs no download.

use std::io::Write;

use crate::{Builder, Index, Preset, Result};

/// A MediaWiki dump of about a hundred short articles. It is model-written and a toy: its scores
/// show how the library works, not how words are related.
pub const ENCYCLOPEDIA: &str = include_str!("../assets/encyclopedia.xml");

/// Builds an index of the [`ENCYCLOPEDIA`] with the default preset, leaving no file behind.
pub fn index() -> Result<Index> {
    let folder = tempfile::tempdir().map_err(w3c3_store::Error::io(&std::env::temp_dir()))?;
    let (dump, path) = (folder.path().join("encyclopedia.xml"), folder.path().join("demo.w3c3"));
    std::fs::File::create(&dump)
        .and_then(|mut file| file.write_all(ENCYCLOPEDIA.as_bytes()))
        .map_err(w3c3_store::Error::io(&dump))?;
    Builder::new(Preset::Default).input(dump).build(&path)?;
    Index::from_bytes(&std::fs::read(&path).map_err(w3c3_store::Error::io(&path))?)
}
