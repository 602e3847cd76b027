//! The container, through its public interface.

mod damage;
mod large;
mod publishing;
mod resuming;
mod sections;

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use w3c3_store::{Format, Store, Writer};

/// An empty folder, and a path in it.
fn target() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.w3c3");
    (folder, path)
}

/// A writer that holds one section, `numbers`.
fn writer_of(path: &Path, numbers: &[u32]) -> Writer {
    let mut writer = Writer::create(path, Format::INDEX).unwrap();
    writer.array("numbers", numbers).unwrap();
    writer
}

fn numbers(store: &Store) -> Vec<u32> {
    store.array("numbers").unwrap().to_vec()
}

fn open(path: &Path) -> Store {
    let store = Store::open(path, Format::INDEX).unwrap();
    store.verify().unwrap();
    store
}

/// The container that `write` fills.
fn stored(write: impl FnOnce(&mut Writer) -> w3c3_store::Result<()>) -> Store {
    let mut writer = Writer::temporary(Format::INDEX).unwrap();
    write(&mut writer).unwrap();
    let store = writer.checkpoint().unwrap();
    store.verify().unwrap();
    store
}

fn file_count(folder: &TempDir) -> usize {
    folder.path().read_dir().unwrap().count()
}
