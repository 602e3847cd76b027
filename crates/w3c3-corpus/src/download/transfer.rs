//! Brings one file to disk. It grows as `<name>.part`, and gets its name only once it is checked.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use ureq::http::{Method, StatusCode, header};

use super::client::{Client, Response, header_text};
use super::retry::Failure;
use super::{Error, Result};

const CHUNK: usize = 1 << 17;

pub(super) struct Transfer {
    pub(super) url: String,
    pub(super) path: PathBuf,
    pub(super) check: Check,
}

/// How to tell that the right file has arrived.
pub(super) enum Check {
    Sha256(String),
    /// For a small file without a published checksum: what it is, and a test of its bytes.
    Kind(&'static str, fn(&[u8]) -> bool),
}

impl Transfer {
    pub(super) fn is_finished(&self, client: &Client) -> Result<bool> {
        Ok(self.path.is_file() && self.fault(&self.path, |bytes| client.advance(bytes))?.is_none())
    }

    pub(super) fn run(&self, client: &Client) -> Result<()> {
        let part = self.path.with_added_extension("part");
        let mut reported = 0;
        // A first fault may lie in bytes from an earlier run, so it earns one fresh start.
        let mut fresh_start_left = true;
        loop {
            let mut partial = Partial::open(&part, &mut reported)?;
            client.retry(&self.url, || self.extend(client, &mut partial))?;
            partial.close()?;
            let Some(fault) = self.fault(&part, |_| client.advance(0))? else {
                return fs::rename(&part, &self.path).map_err(Error::disk("write", &self.path));
            };
            fs::remove_file(&part).map_err(Error::disk("remove", &part))?;
            if !std::mem::take(&mut fresh_start_left) {
                return Err(fault);
            }
            client.job.note(&format!("{} arrived damaged; fetching it again", self.url));
        }
    }

    /// One attempt at the rest of the file.
    fn extend(&self, client: &Client, partial: &mut Partial) -> Result<(), Failure> {
        let network = |cause| Error::Network { url: self.url.clone(), cause };
        let response = client.request(Method::GET, &self.url, partial.length)?;
        let (start, total) = match response.status() {
            // The part is whole or too long; the check will tell which.
            StatusCode::RANGE_NOT_SATISFIABLE => return Ok(partial.report(client)?),
            StatusCode::PARTIAL_CONTENT => match content_range(&response) {
                Some((start, total)) if start <= partial.length => (start, total),
                _ => {
                    partial.truncate(0)?;
                    let cause = io::Error::other("the server sent the wrong range");
                    return Err(Failure::passing(network(cause)));
                }
            },
            // The server ignores ranges, or none was asked for.
            _ => (0, None),
        };
        partial.truncate(start)?;
        partial.report(client)?;

        let furthest = *partial.reported;
        let mut body = response.into_body().into_reader();
        let mut chunk = vec![0; CHUNK];
        let cause = loop {
            match body.read(&mut chunk) {
                Ok(0) if total.is_none_or(|total| partial.length >= total) => return Ok(()),
                Ok(0) => break io::ErrorKind::UnexpectedEof.into(),
                Ok(length) => partial.append(&chunk[..length])?,
                Err(cause) => break cause,
            }
            partial.report(client)?;
        };
        let error = network(cause);
        Err(if partial.length > furthest {
            Failure::Advanced(error)
        } else {
            Failure::passing(error)
        })
    }

    /// What is wrong with the file at `path`, if anything.
    fn fault(&self, path: &Path, advance: impl Fn(u64) -> Result<()>) -> Result<Option<Error>> {
        let url = self.url.clone();
        Ok(match &self.check {
            Check::Sha256(expected) => {
                let got = sha256(path, advance)?;
                (got != *expected).then(|| Error::Checksum { url, expected: expected.clone(), got })
            }
            &Check::Kind(expected, matches) => {
                let bytes = fs::read(path).map_err(Error::disk("read", path))?;
                advance(bytes.len() as u64)?;
                (!matches(&bytes)).then_some(Error::Content { url, expected })
            }
        })
    }
}

/// The `.part` file.
struct Partial<'a> {
    file: File,
    path: &'a Path,
    length: u64,
    /// The greatest length so far: bytes fetched twice count once as progress.
    reported: &'a mut u64,
}

impl<'a> Partial<'a> {
    fn open(path: &'a Path, reported: &'a mut u64) -> Result<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(Error::disk("create", folder))?;
        }
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let mut file = file.map_err(Error::disk("create", path))?;
        let length = file.seek(SeekFrom::End(0)).map_err(Error::disk("read", path))?;
        Ok(Self { file, path, length, reported })
    }

    fn truncate(&mut self, length: u64) -> Result<()> {
        let cut = self.file.set_len(length).and_then(|()| self.file.seek(SeekFrom::Start(length)));
        self.length = cut.map_err(Error::disk("write", self.path))?;
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(Error::disk("write", self.path))?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    fn report(&mut self, client: &Client) -> Result<()> {
        let new = self.length.saturating_sub(*self.reported);
        *self.reported += new;
        client.advance(new)
    }

    fn close(self) -> Result<()> {
        self.file.sync_all().map_err(Error::disk("write", self.path))
    }
}

/// The first offset and the file's length in `Content-Range: bytes 100-199/200`.
fn content_range(response: &Response) -> Option<(u64, Option<u64>)> {
    let range = header_text(response, header::CONTENT_RANGE)?.strip_prefix("bytes ")?;
    let (start, rest) = range.split_once('-')?;
    Some((start.parse().ok()?, rest.split_once('/')?.1.parse().ok()))
}

fn sha256(path: &Path, advance: impl Fn(u64) -> Result<()>) -> Result<String> {
    let mut file = File::open(path).map_err(Error::disk("read", path))?;
    let mut hasher = Sha256::new();
    loop {
        let copied = io::copy(&mut (&mut file).take(8 * CHUNK as u64), &mut hasher);
        match copied.map_err(Error::disk("read", path))? {
            0 => return Ok(format!("{:x}", hasher.finalize())),
            bytes => advance(bytes)?,
        }
    }
}
