//! Finds a file in a folder of norms, unpacked or not.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use flate2::read::MultiGzDecoder;

use crate::{
    Error, Problem, Result,
    table::{Column, Options, Reader, Row, Shape},
};

/// How many levels of subfolders are searched.
const DEPTH: usize = 3;

/// No norms file or archive unpacks to nearly this many bytes.
const LARGEST: u64 = 64 << 20;

/// A folder that holds published norms.
///
/// ```no_run
/// let norms = w3c3_eval::norms::Folder::open("norms")?;
/// assert_eq!(norms.wordsim()?.pairs.pairs.len(), 353);
/// # Ok::<(), w3c3_eval::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    files: Vec<PathBuf>,
}

/// The content of a norms file.
pub(super) struct Found {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    /// Where to get a sound copy.
    remedy: &'static str,
}

impl Folder {
    /// Lists a folder. Nothing is read until it is asked for.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (path, mut files) = (path.as_ref().to_owned(), Vec::new());
        list(&path, DEPTH, &mut files).map_err(|error| {
            let message = format!("{error}; give the folder that holds the norms");
            failure(&path, io::Error::new(error.kind(), message))
        })?;
        Ok(Self { path, files })
    }

    /// The files in it and in its subfolders, any of which may be read.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub(super) fn require(&self, file: &'static str, remedy: &'static str) -> Result<Found> {
        let missing = || Error::MissingNorms { folder: self.path.clone(), file, remedy };
        self.find(file, remedy)?.ok_or_else(missing)
    }

    /// A file that may be absent. A damaged archive is an error if no other place has the file.
    pub(super) fn find(&self, file: &str, remedy: &'static str) -> Result<Option<Found>> {
        if let Some(path) = self.files.iter().find(|path| is_named(path, file)) {
            let bytes =
                File::open(path).and_then(read_all).map_err(|error| failure(path, error))?;
            return Ok(Some(Found { name: path.display().to_string(), bytes, remedy }));
        }
        let mut damaged = None;
        for path in &self.files {
            match unpack(path, file) {
                Ok(Some(bytes)) => {
                    return Ok(Some(Found {
                        name: format!("{file} in {}", path.display()),
                        bytes,
                        remedy,
                    }));
                }
                Ok(None) => {}
                Err(error) => {
                    let message =
                        format!("cannot look for {file} here ({error}); download it again");
                    damaged = Some(failure(path, io::Error::new(error.kind(), message)));
                }
            }
        }
        damaged.map_or(Ok(None), Err)
    }
}

impl Found {
    /// The rows of a table with these columns of terms and of numbers, each with its number.
    pub(super) fn rows(&self, terms: &[&str], number: &str) -> Result<Vec<(Row, f64)>> {
        let options = Options {
            columns: terms.iter().copied().map(Column::from).collect(),
            rating: Some(number.into()),
            ..Options::default()
        };
        let expected = format!("a row with the columns {} and {number}", terms.join(", "));
        // The reader's advice is about flags, which do not apply to published files.
        let reword = |error| match error {
            Error::File { line, .. } => self.malformed(line, &expected),
            other => other,
        };
        let reader = Reader::new(&self.name, &self.bytes[..], Shape::RatedPairs, &options);
        let mut rows = Vec::new();
        for row in reader.map_err(reword)? {
            let row = row.map_err(reword)?;
            match row.rating {
                Some(number) if !row.terms.contains(&String::new()) => rows.push((row, number)),
                // The USF norms are wrapped in HTML.
                _ if row.cells[0].starts_with("</") => {}
                _ => return Err(self.malformed(Some(row.line), &expected)),
            }
        }
        if rows.is_empty() { Err(self.malformed(None, &expected)) } else { Ok(rows) }
    }

    pub(super) fn malformed(&self, line: Option<u64>, expected: &str) -> Error {
        let problem = Problem::Malformed { expected: expected.to_owned(), remedy: self.remedy };
        Error::File { file: self.name.clone(), line, problem }
    }
}

fn list(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort_by_cached_key(|path| (path.is_dir(), path.clone()));
    for path in paths {
        if path.is_file() {
            files.push(path);
        } else if depth > 0 {
            // A subfolder that cannot be read need have nothing to do with the norms.
            let _ = list(&path, depth - 1, files);
        }
    }
    Ok(())
}

/// Browsers add `.txt` or `.html` when they save a file such as `Cue_Target_Pairs.C`.
fn is_named(path: &Path, file: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    matches!(name.strip_prefix(&file.to_lowercase()), Some("" | ".txt" | ".htm" | ".html"))
}

/// The content of `file`, if `path` is an archive that has it.
fn unpack(path: &Path, file: &str) -> io::Result<Option<Vec<u8>>> {
    let name = path.to_string_lossy().to_lowercase();
    if name.ends_with(".zip") {
        let mut archive = zip::ZipArchive::new(File::open(path)?)?;
        let is_wanted = |name: &str| is_named(Path::new(name), file);
        let at = archive.file_names().position(|name| name.is_ok_and(|name| is_wanted(&name)));
        return at.map(|at| read_all(archive.by_index(at)?)).transpose();
    }
    if (name.ends_with(".tar.gz") || name.ends_with(".tgz")) && path.metadata()?.len() < LARGEST {
        // Read to the end first: that is where gzip keeps its checksum.
        let unpacked = read_all(MultiGzDecoder::new(File::open(path)?))?;
        for entry in tar::Archive::new(&unpacked[..]).entries()? {
            let entry = entry?;
            if is_named(&entry.path()?, file) {
                return read_all(entry).map(Some);
            }
        }
    }
    Ok(None)
}

fn read_all(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(LARGEST).read_to_end(&mut bytes)? as u64 == LARGEST {
        return Err(io::Error::other("it is far larger than any published norms"));
    }
    Ok(bytes)
}

fn failure(path: &Path, error: io::Error) -> Error {
    Problem::Io(error).in_file(&path.display().to_string())
}
