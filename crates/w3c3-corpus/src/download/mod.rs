//! Fetches Wikimedia's content exports into a cache, and human norms from their publishers.
//!
//! ```no_run
//! use w3c3_core::Job;
//! use w3c3_corpus::download::Downloader;
//!
//! let shards = Downloader::new().wiki("simplewiki", None, &Job::default())?;
//! # Ok::<(), w3c3_corpus::download::Error>(())
//! ```

mod batch;
mod cache;
mod client;
mod error;
mod export;
mod norms;
mod retry;
mod transfer;
mod wikimedia;

use std::path::{Path, PathBuf};
use std::time::Duration;

use w3c3_core::Job;

use client::Client;
pub use error::{Error, Result};
pub use norms::{NORMS, Norm};
use retry::Backoff;
pub use wikimedia::ExportDate;

/// Downloads with resume, checksums and back-off, over at most two connections.
#[derive(Clone, Debug)]
pub struct Downloader {
    cache: Option<PathBuf>,
    mirror: String,
    norms_mirror: Option<String>,
    contact: Option<String>,
    timeout: Duration,
    backoff: Backoff,
}

impl Default for Downloader {
    fn default() -> Self {
        Self::new()
    }
}

impl Downloader {
    /// A downloader for the live sites. It reads `W3C3_CACHE` and `W3C3_CONTACT`.
    pub fn new() -> Self {
        Self {
            cache: cache::default_folder(|name| std::env::var_os(name)),
            mirror: wikimedia::ORIGIN.into(),
            norms_mirror: None,
            contact: std::env::var("W3C3_CONTACT").ok(),
            timeout: Duration::from_secs(60),
            backoff: Backoff { retries: 8, first_delay: Duration::from_secs(1) },
        }
    }

    /// Keeps exports in `folder`, in place of `W3C3_CACHE` or the user's cache folder.
    pub fn cache(self, folder: impl Into<PathBuf>) -> Self {
        Self { cache: Some(folder.into()), ..self }
    }

    /// Takes exports from a mirror of Wikimedia's dumps: the URL of the folder that holds `other/`.
    pub fn mirror(self, url: &str) -> Self {
        Self { mirror: url.trim_end_matches('/').into(), ..self }
    }

    /// Takes norms from `<url>/<subfolder>/<file>` in place of their publishers.
    pub fn norms_mirror(self, url: &str) -> Self {
        Self { norms_mirror: Some(url.trim_end_matches('/').into()), ..self }
    }

    /// Puts the user's e-mail address or web page in the User-Agent, as Wikimedia asks.
    pub fn contact(self, contact: &str) -> Self {
        Self { contact: Some(contact.into()), ..self }
    }

    /// How long to wait for a connection, a response or the next byte: 60 seconds unless set.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Retries a request up to `retries` times in a row, with a delay that doubles from
    /// `first_delay`: 8 times from 1 second unless set. Any new byte starts the count again.
    pub fn retries(self, retries: u32, first_delay: Duration) -> Self {
        Self { backoff: Backoff { retries, first_delay }, ..self }
    }

    /// Returns the shards of a wiki's content export in page order, fetching those not cached.
    ///
    /// `name` is a database name, such as `simplewiki`. Without a `date`, the export is the newest
    /// complete one. With the date of a cached export, no request is made.
    pub fn wiki(&self, name: &str, date: Option<ExportDate>, job: &Job) -> Result<Vec<PathBuf>> {
        let wiki = wikimedia::Wiki::new(&self.mirror, name)?;
        let cache = self.cache.as_deref().ok_or(Error::NoCacheFolder)?;
        export::fetch(&Client::new(self, job)?, cache, &wiki, date)
    }

    /// Returns the files of all [`NORMS`] under `folder`, fetching those that are not there.
    /// Show each norm's [terms](Norm::terms) first.
    pub fn norms(&self, folder: impl AsRef<Path>, job: &Job) -> Result<Vec<PathBuf>> {
        let (folder, mirror) = (folder.as_ref(), self.norms_mirror.as_deref());
        // A failure aborts its client, so each norm has its own.
        let fetched = NORMS.iter().map(|norm| norm.fetch(&Client::new(self, job)?, folder, mirror));
        // One publisher's failure must not keep the other norms from arriving.
        let fetched: Vec<_> = fetched.collect();
        Ok(fetched.into_iter().collect::<Result<Vec<_>>>()?.concat())
    }
}
