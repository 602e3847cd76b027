//! The locked file that a container is written to before it is published.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::{Error, Result};

pub(crate) struct Draft {
    pub file: File,
    /// Where the finished container goes, and the name that errors give.
    pub target: PathBuf,
    /// Where the file lies meanwhile; none once it is gone from there, or if it has no name.
    path: Option<PathBuf>,
    /// Whether the file outlives this value, for a later run to resume.
    pub keep: bool,
}

impl Draft {
    /// Opens `<target>.partial` with whatever an earlier run left in it.
    ///
    /// The name is fixed so that a killed run leaves nothing that the next one does not find.
    pub fn beside(target: &Path) -> Result<Self> {
        if target.is_dir() {
            return Err(Error::io(target)(io::ErrorKind::IsADirectory.into()));
        }
        let path = target.with_added_extension("partial");
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        let file = options.open(&path).map_err(Error::io(target))?;
        match file.try_lock() {
            // The lock's last holder may have published this very file since we opened it.
            Ok(()) if is_at(&file, &path) => {}
            Err(TryLockError::Error(cause)) => return Err(Error::io(target)(cause)),
            _ => return Err(Error::Busy { path: target.into() }),
        }
        Ok(Self { file, target: target.into(), path: Some(path), keep: false })
    }

    pub fn unnamed() -> Result<Self> {
        let target = std::env::temp_dir().join("(temporary)");
        let file = tempfile::tempfile().map_err(Error::io(&target))?;
        Ok(Self { file, target, path: None, keep: false })
    }

    pub fn folder(&self) -> &Path {
        self.target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }

    pub fn publish(&mut self) -> io::Result<()> {
        if let Some(path) = &self.path {
            self.file.sync_all()?;
            fs::rename(path, &self.target)?;
            self.path = None;
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let (Some(path), false) = (&self.path, self.keep) {
            let _ = fs::remove_file(path);
        }
        // A mapping of the file would otherwise hold the lock for as long as it lives.
        let _ = self.file.unlock();
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    let handles = (file.try_clone().and_then(Handle::from_file), Handle::from_path(path));
    matches!(handles, (Ok(open), Ok(named)) if open == named)
}
