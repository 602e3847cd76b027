//! Which files to read.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::wiki::language_code;
use crate::{Error, Result};

/// The files to read: MediaWiki dumps and JSON Lines, each plain, bzip2 or gzip.
#[derive(Clone, Debug)]
pub struct Inputs {
    files: Vec<PathBuf>,
    pub(crate) language: Option<String>,
}

impl Inputs {
    /// Checks that the files exist. A folder stands for the dumps and JSON Lines directly in it, in
    /// the order of their names, and `-` for standard input.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths.into_iter().map(Into::into) {
            if is_stdin(&path) || !fs::metadata(&path).map_err(unreadable(&path))?.is_dir() {
                files.push(path);
                continue;
            }
            let shards = shards(&path).map_err(unreadable(&path))?;
            if shards.is_empty() {
                return Err(Error::EmptyFolder { path });
            }
            files.extend(shards);
        }
        if files.is_empty() { Err(Error::NoInputs) } else { Ok(Self { files, language: None }) }
    }

    /// Sets the language by a code such as `de`. Otherwise it is the dumps', or `en` if there are
    /// only JSON Lines.
    #[must_use]
    pub fn language(self, code: &str) -> Self {
        Self { language: Some(language_code(code)), ..self }
    }

    /// The files, in the order that they are read.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Their size as stored, unless one is a pipe.
    pub(super) fn bytes(&self) -> Option<u64> {
        let size = |path: &PathBuf| {
            let metadata = fs::metadata(path).ok()?;
            (metadata.is_file() && !is_stdin(path)).then_some(metadata.len())
        };
        self.files.iter().map(size).sum()
    }

    /// A few words that name them in a message.
    pub(super) fn names(&self) -> String {
        let first = shown(&self.files[0]).display();
        match self.files.len() {
            1 => first.to_string(),
            count => format!("{first} and {} more", count - 1),
        }
    }
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The path as messages give it.
pub(super) fn shown(path: &Path) -> &Path {
    if is_stdin(path) { Path::new("standard input") } else { path }
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Read { path: path.into(), cause }
}

fn shards(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut shards = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if is_shard(&entry.file_name().to_string_lossy().to_lowercase()) && !entry.path().is_dir() {
            shards.push(entry.path());
        }
    }
    shards.sort();
    Ok(shards)
}

/// Goes by name: going by content would skip a shard whose download failed.
fn is_shard(name: &str) -> bool {
    // An unfinished download is read, so that it is reported.
    let name = without_ending(name, &[".part", ".partial", ".crdownload"]);
    let unpacked = without_ending(name, &[".bz2", ".gz"]);
    let is_data = match unpacked.rsplit_once('.').map(|(_, ending)| ending) {
        Some("xml" | "jsonl" | "ndjson") => true,
        Some("txt" | "sql" | "tar") => false,
        _ => unpacked != name,
    };
    let is_companion = name.contains("multistream-index") || name.ends_with("-rss.xml");
    is_data && !is_companion && !name.starts_with('.')
}

fn without_ending<'a>(name: &'a str, endings: &[&str]) -> &'a str {
    endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name)
}
