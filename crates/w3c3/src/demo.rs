//! A toy index that needs no download.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::errors::FileError;
use crate::{Builder, Index, Preset, Result};

/// A MediaWiki dump of about a hundred short articles. It is model-written and a toy: its scores
/// show how the library works, not how words are related.
pub const ENCYCLOPEDIA: &str = include_str!("../assets/encyclopedia.xml");

/// Builds an index of the [`ENCYCLOPEDIA`] with the default preset, leaving no file behind.
pub fn index() -> Result<Index> {
    let folder = scratch()?;
    let path = folder.path().join("demo.w3c3");
    build(&path)?;
    Index::from_bytes(&fs::read(&path).map_err(FileError::io(&path))?)
}

/// Builds the same index at `path`, and opens it.
pub fn build(path: impl AsRef<Path>) -> Result<Index> {
    let folder = scratch()?;
    let dump = folder.path().join("encyclopedia.xml");
    fs::write(&dump, ENCYCLOPEDIA).map_err(FileError::io(&dump))?;
    Builder::new(Preset::Default).input(dump).build(path)
}

fn scratch() -> Result<TempDir> {
    Ok(TempDir::new().map_err(FileError::io(&std::env::temp_dir()))?)
}
