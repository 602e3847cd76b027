//! A server, an empty cache and a job that records what it hears.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use w3c3_core::{Job, Progress};
use w3c3_corpus::download::{Downloader, Result};

use crate::server::Server;

pub const INDEX: &str = "/other/mediawiki_content_current/toywiki/";
pub const DATE: &str = "2026-02-01";
pub const SHARD_BYTES: usize = 10_000;
pub const RETRIES: usize = 3;

#[derive(Default)]
pub struct Heard {
    /// Each stage's name, total and steps done.
    pub stages: Vec<(String, u64, u64)>,
    pub notes: Vec<String>,
    /// Cancels the job at the first note, which comes before any wait.
    pub cancel_on_note: bool,
}

#[derive(Default)]
pub struct Recorder(pub Mutex<Heard>);

impl Progress for Recorder {
    fn stage(&self, name: &str, total: u64) {
        self.0.lock().unwrap().stages.push((name.into(), total, 0));
    }

    fn advance(&self, steps: u64) {
        if let Some(stage) = self.0.lock().unwrap().stages.last_mut() {
            stage.2 += steps;
        }
    }

    fn note(&self, message: &str) {
        self.0.lock().unwrap().notes.push(message.into());
    }

    fn cancelled(&self) -> bool {
        let heard = self.0.lock().unwrap();
        heard.cancel_on_note && !heard.notes.is_empty()
    }
}

pub struct Fixture {
    pub server: Server,
    pub folder: TempDir,
    pub downloader: Downloader,
    recorder: Arc<Recorder>,
}

impl Fixture {
    pub fn new() -> Self {
        let (server, folder) = (Server::start(), TempDir::new().unwrap());
        let downloader = Downloader::new()
            .cache(folder.path().join("cache"))
            .mirror(&format!("{}/", server.url()))
            .norms_mirror(&server.url())
            .contact("")
            .retries(RETRIES as u32, Duration::ZERO);
        Self { server, folder, downloader, recorder: Arc::default() }
    }

    /// A fixture with one export of one shard, and that shard's path on the server.
    pub fn with_shard() -> (Self, String) {
        let fixture = Self::new();
        let shard = fixture.publish(DATE, &[1]).remove(0);
        (fixture, shard)
    }

    /// Serves an export whose shards start at these pages, and returns their paths.
    pub fn publish(&self, date: &str, first_pages: &[u32]) -> Vec<String> {
        let mut list = String::new();
        let mut paths = Vec::new();
        for page in first_pages {
            let name = format!("toywiki-{date}-p{page}p{}.xml.bz2", page + 1);
            list += &format!("{:x}  {name}\n", Sha256::digest(content(&name)));
            paths.push(served(date, &name));
            self.server.put(&served(date, &name), content(&name));
        }
        self.server.put(&served(date, "SHA256SUMS"), list);
        paths
    }

    pub fn job(&self) -> Job {
        Job::new(usize::MAX, self.recorder.clone())
    }

    pub fn heard(&self) -> std::sync::MutexGuard<'_, Heard> {
        self.recorder.0.lock().unwrap()
    }

    /// Fetches the export of [`DATE`], and checks the bytes of whatever is returned.
    pub fn fetch(&self) -> Result<Vec<PathBuf>> {
        let shards = self.downloader.wiki("toywiki", Some(DATE.parse()?), &self.job())?;
        for shard in &shards {
            let name = shard.file_name().unwrap().to_str().unwrap();
            assert!(fs::read(shard).unwrap() == content(name), "{name} is damaged");
        }
        Ok(shards)
    }

    /// Where the cache keeps the file of [`DATE`] that is served at `path`.
    pub fn cached(&self, path: &str) -> PathBuf {
        self.folder.path().join("cache/toywiki").join(DATE).join(path.rsplit('/').next().unwrap())
    }
}

pub fn served(date: &str, name: &str) -> String {
    format!("{INDEX}{date}/xml/bzip2/{name}")
}

fn content(name: &str) -> Vec<u8> {
    (0..).flat_map(|n| format!("{name} {n}\n").into_bytes()).take(SHARD_BYTES).collect()
}
