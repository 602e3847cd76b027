//! Where the cache is, and how processes share it.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::client::Client;
use super::{Error, Result};

const LOCK_POLL: Duration = Duration::from_millis(50);

/// `W3C3_CACHE`, else `w3c3` in the platform's cache folder for the user.
pub(super) fn default_folder(env: impl Fn(&str) -> Option<OsString>) -> Option<PathBuf> {
    let path = |name| env(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let user_cache = if cfg!(windows) {
        path("LOCALAPPDATA")
    } else if cfg!(target_os = "macos") {
        path("HOME").map(|home| home.join("Library/Caches"))
    } else {
        // The XDG specification says to ignore a relative path.
        let xdg = path("XDG_CACHE_HOME").filter(|folder| folder.is_absolute());
        xdg.or_else(|| path("HOME").map(|home| home.join(".cache")))
    };
    path("W3C3_CACHE").or_else(|| user_cache.map(|folder| folder.join("w3c3")))
}

/// Waits until no other download writes under `root`. The system frees the lock when the file is
/// dropped or the process dies, so it is never stale.
pub(super) fn lock(client: &Client, root: &Path) -> Result<File> {
    fs::create_dir_all(root).map_err(Error::disk("create", root))?;
    let path = root.join(".lock");
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let file = file.map_err(Error::disk("create", &path))?;
    let mut announced = false;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => return Err(Error::disk("lock", &path)(cause)),
            Err(TryLockError::WouldBlock) => {}
        }
        if !std::mem::replace(&mut announced, true) {
            client.job.note(&format!("waiting for another download into {}", root.display()));
        }
        client.wait(LOCK_POLL)?;
    }
}

/// Writes a small file so that no reader sees a part of it.
pub(super) fn write_whole(folder: &Path, name: &str, text: &str) -> Result<()> {
    let path = folder.join(name);
    let write = || {
        // Unlike a default temporary file, this is as readable as the shards beside it.
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(folder, create)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(())
    };
    write().map_err(Error::disk("write", &path))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_most_specific_variable_names_the_folder() {
        let folder = |set: &[(&str, &str)]| {
            default_folder(|name| set.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
        };
        let all = [("HOME", "/h"), ("XDG_CACHE_HOME", "/x"), ("W3C3_CACHE", "w")];
        assert_eq!(folder(&all), Some("w".into()));
        assert_eq!(folder(&all[..2]), Some("/x/w3c3".into()));
        let unusable = [("HOME", "/h"), ("XDG_CACHE_HOME", "x"), ("W3C3_CACHE", "")];
        assert_eq!(folder(&unusable), Some("/h/.cache/w3c3".into()));
        assert_eq!(folder(&[]), None);
    }
}
