//! `download`, and the `--wiki` that other commands take in place of files.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use w3c3::download::{Downloader, ExportDate, NORMS};
use w3c3::{Job, Progress};

use crate::output::{Stages, print, tell};

const WIKI_TERMS: &str = "Each wiki states its licence. Wikipedia's text is by its editors, under \
                          CC BY-SA; see https://dumps.wikimedia.org/legal.html";

#[derive(Args)]
pub struct Download {
    /// Fetch WordSimilarity-353, McRae and USF from their publishers into this folder
    #[arg(long, value_name = "DIR", required_unless_present = "wiki")]
    norms: Option<PathBuf>,
    /// Take the norms from URL/<subfolder>/<file> in place of their publishers
    #[arg(long, value_name = "URL", requires = "norms")]
    norms_mirror: Option<String>,
    #[command(flatten)]
    wiki: WikiArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Downloading")]
pub struct WikiArgs {
    /// Fetch this wiki's content export, such as simplewiki or enwiki
    #[arg(long, value_name = "NAME")]
    wiki: Option<String>,
    /// The export's month, such as 2026-02 [default: the newest that is complete]
    #[arg(long, requires = "wiki")]
    date: Option<ExportDate>,
    /// A mirror of dumps.wikimedia.org
    #[arg(long, value_name = "URL", requires = "wiki")]
    mirror: Option<String>,
    /// Where exports are kept [default: W3C3_CACHE, or the user's cache folder]
    #[arg(long, value_name = "DIR", requires = "wiki")]
    cache: Option<PathBuf>,
    /// Your e-mail address or web page, which Wikimedia asks for [default: W3C3_CONTACT]
    #[arg(long, value_name = "ADDRESS")]
    contact: Option<String>,
}

impl Download {
    /// Prints the path of each file.
    pub fn run(self, quiet: bool) -> Result<()> {
        if self.wiki.wiki.is_some() {
            tell(WIKI_TERMS);
        }
        if self.norms.is_some() {
            NORMS.iter().for_each(|norm| tell(format_args!("{}: {}", norm.name, norm.terms)));
        }
        let files = Stages::show(quiet, |progress| {
            Ok([self.wiki.fetch(progress.clone())?, self.fetch_norms(progress)?].concat())
        })?;
        Ok(files.iter().try_for_each(|file| print(format_args!("{}\n", file.display())))?)
    }

    fn fetch_norms(&self, progress: Arc<dyn Progress>) -> Result<Vec<PathBuf>> {
        let Some(folder) = &self.norms else { return Ok(Vec::new()) };
        let mut downloader = self.wiki.downloader();
        if let Some(url) = &self.norms_mirror {
            downloader = downloader.norms_mirror(url);
        }
        Ok(downloader.norms(folder, &job(progress))?)
    }
}

impl WikiArgs {
    /// The shards of the wiki, if one was named.
    pub fn fetch(&self, progress: Arc<dyn Progress>) -> Result<Vec<PathBuf>> {
        let Some(name) = &self.wiki else { return Ok(Vec::new()) };
        Ok(self.downloader().wiki(name, self.date, &job(progress))?)
    }

    fn downloader(&self) -> Downloader {
        let mut downloader = Downloader::new();
        if let Some(url) = &self.mirror {
            downloader = downloader.mirror(url);
        }
        if let Some(folder) = &self.cache {
            downloader = downloader.cache(folder);
        }
        if let Some(contact) = &self.contact {
            downloader = downloader.contact(contact);
        }
        downloader
    }
}

fn job(progress: Arc<dyn Progress>) -> Job {
    Job::new(Job::default().memory(), progress)
}
