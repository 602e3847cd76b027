use std::io;
use std::path::{Path, PathBuf};

use super::ExportDate;

/// The result of a download.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a download failed. Whatever had arrived intact stays on disk for the next run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The name cannot be a wiki's database name.
    #[error("{0:?} is not a wiki's name; give a database name, such as enwiki or simplewiki")]
    WikiName(String),

    /// The text is not the date of an export.
    #[error("{0:?} is not the date of an export; give the first of a month, such as 2026-02-01")]
    Date(String),

    /// The contact cannot go in an HTTP header.
    #[error("the contact {0:?} must be printable ASCII, such as an e-mail address or a URL")]
    Contact(String),

    /// The address, and so the mirror's, is not an HTTP URL.
    #[error("{0:?} is not an http:// or https:// address; check the mirror's URL")]
    Url(String),

    /// No cache folder was given, and the environment names none.
    #[error("cannot find the user's cache folder; set W3C3_CACHE")]
    NoCacheFolder,

    /// The server lists no complete export of the wiki.
    #[error("{url} lists no complete export; check the wiki's name and the mirror, or give a date")]
    NoExport {
        /// The wiki's folder on the server.
        url: String,
    },

    /// The export of the requested date is absent or unfinished.
    #[error("{url} has no complete export of {date}; give another date, or none for the newest")]
    Unfinished {
        /// The wiki's folder on the server.
        url: String,
        /// The requested date.
        date: ExportDate,
    },

    /// A list of checksums is malformed, or names a file outside its folder.
    #[error("{url}, line {line}: {problem}; try another mirror")]
    ChecksumList {
        /// The list's address.
        url: String,
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        problem: &'static str,
    },

    /// The server refused a request, or failed at every attempt.
    #[error("{url} answered HTTP {status}; {}", remedy(*status))]
    Status {
        /// The requested address.
        url: String,
        /// The last status code.
        status: u16,
    },

    /// The connection failed, dropped or stalled at every attempt.
    #[error("cannot fetch {url}: {cause}; check the connection, and run again to resume")]
    Network {
        /// The requested address.
        url: String,
        /// The last failure.
        cause: io::Error,
    },

    /// A file arrived twice with the wrong checksum, and was removed.
    #[error("{url} has the SHA-256 checksum {got}, expected {expected}; try another mirror")]
    Checksum {
        /// The file's address.
        url: String,
        /// The published checksum.
        expected: String,
        /// The checksum of what arrived.
        got: String,
    },

    /// Something else arrived in place of a file, such as a web page, and was removed.
    #[error(
        "{url} is not {expected}; the file may have moved, so fetch it by hand or use a mirror"
    )]
    Content {
        /// The file's address.
        url: String,
        /// The kind of file that should be there.
        expected: &'static str,
    },

    /// A local file or folder cannot be used, for instance because the disk is full.
    #[error("cannot {action} {}: {cause}", path.display())]
    Disk {
        /// What was tried.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },

    /// The job was cancelled.
    #[error("the download was cancelled; run again to resume")]
    Cancelled,
}

impl Error {
    pub(super) fn disk(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Disk { action, path: path.into(), cause }
    }
}

fn remedy(status: u16) -> &'static str {
    match status {
        403 => "the server may want a contact, so set W3C3_CONTACT to your e-mail address",
        408 | 429 | 500.. => "run again later to resume, or use a mirror",
        _ => "check the address, or use a mirror",
    }
}
