//! Output files, which appear whole or not at all, and never in place of an input or an index.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use same_file::Handle;
use tempfile::TempPath;
use w3c3_store::Format;

/// A file that is written beside its path, and renamed to it once it is complete.
pub struct OutputFile {
    path: PathBuf,
    sink: Box<dyn Write + Send>,
    /// The draft and its place. A pipe or a device is written directly.
    pending: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    /// Fails now, before any long work, if `path` must not or cannot be written.
    pub fn create(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Self> {
        if path == "-" {
            return Ok(Self { path: path.into(), sink: Box::new(io::stdout()), pending: None });
        }
        Self::check(path, inputs)?;
        Self::open(path).map_err(|cause| unwritable(path, cause))
    }

    /// Fails if writing to `path` would destroy an input, an index or a corpus.
    pub fn check(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<()> {
        let is_ours = |format: Format| path.is_file() && format.matches(path);
        ensure!(
            !is_ours(Format::INDEX) && !is_ours(Format::CORPUS),
            "{}: this is an index or a corpus, so it is not replaced; choose another path",
            path.display()
        );
        spare_inputs(path, inputs)
    }

    fn open(path: &Path) -> io::Result<Self> {
        if path.exists() && !path.is_file() {
            let sink = Box::new(File::options().write(true).open(path)?);
            return Ok(Self { path: path.into(), sink, pending: None });
        }
        // A symbolic link stays one.
        let place = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let (file, draft) = tempfile::Builder::new()
            .prefix(".w3c3-")
            .suffix(".tmp")
            .make_in(place.parent().unwrap_or(&place), |draft| File::create_new(draft))?
            .into_parts();
        Ok(Self { path: path.into(), sink: Box::new(file), pending: Some((draft, place)) })
    }

    /// Has `write` fill the file, and then publishes it.
    pub fn fill<T>(
        mut self,
        write: impl FnOnce(&mut (dyn Write + Send)) -> w3c3::Result<T>,
    ) -> Result<T> {
        let written = write(&mut self.sink).map_err(|error| match error {
            w3c3::Error::Write(cause) if self.pending.is_some() => unwritable(&self.path, cause),
            error => error.into(),
        })?;
        self.sink.flush().map_err(w3c3::Error::Write)?;
        drop(self.sink);
        if let Some((draft, place)) = self.pending {
            let synced = File::options().write(true).open(&draft).and_then(|file| file.sync_all());
            let published = synced.and_then(|()| Ok(draft.persist(place)?));
            published.map_err(|cause| unwritable(&self.path, cause))?;
        }
        Ok(written)
    }
}

/// Fails if `output` is one of the `inputs`, under whatever name.
pub fn spare_inputs(output: &Path, inputs: &[impl AsRef<Path>]) -> Result<()> {
    // Opening a named pipe only to look at it would break it.
    let handle = |path: &Path| match path {
        _ if path == "-" => Handle::stdin().ok(),
        _ if path.is_file() => Handle::from_path(path).ok(),
        _ => None,
    };
    let Some(existing) = handle(output) else { return Ok(()) };
    ensure!(
        inputs.iter().filter_map(|input| handle(input.as_ref())).all(|input| input != existing),
        "{}: this is an input, so it is not replaced; choose another path",
        output.display()
    );
    Ok(())
}

fn unwritable(path: &Path, cause: io::Error) -> anyhow::Error {
    // The cause's own message would name the draft.
    let (path, cause) = (path.display(), cause.kind());
    anyhow!("{path}: cannot be written ({cause}); check that its folder exists and has room")
}
