//! What `eval` and `study` share: other embeddings, provenance and the HTML page.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use w3c3::Index;
use w3c3::eval::Vectors;
use w3c3::eval::report::{Report, Section};

use crate::args::{ScoringArgs, Source};
use crate::output::{Format, OutputFile};

#[derive(Args)]
pub struct ComparisonArgs {
    /// Also score another embedding, in word2vec's text format; may be repeated
    #[arg(long, value_name = "FILE")]
    vectors: Vec<PathBuf>,
    /// Write one self-contained page with the tables, plots and provenance
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    pub scoring: ScoringArgs,
}

impl ComparisonArgs {
    pub fn vectors(&self) -> Result<Vec<Vectors>> {
        let load = |path: &PathBuf| match path == "-" {
            true => Source::open(path).and_then(|s| Ok(Vectors::read(&s.name, s.bytes)?)),
            false => Ok(Vectors::open(path)?),
        };
        self.vectors.iter().map(load).collect()
    }

    /// The file for `--report`, which must not replace any of `norms`.
    pub fn page(&self, norms: &[PathBuf]) -> Result<Option<OutputFile>> {
        // An earlier report may lie in the folder of norms.
        let create = |path: &Path| match is_page(path) {
            true => self.create(path, &[]),
            false => self.create(path, norms),
        };
        self.report.as_deref().map(create).transpose()
    }

    /// An output file that replaces none of these arguments' files, nor any of `others`.
    pub fn create(&self, path: &Path, others: &[PathBuf]) -> Result<OutputFile> {
        let files = self.vectors.iter().chain(others).map(PathBuf::as_path);
        OutputFile::create(path, &files.chain(self.scoring.weights()).collect::<Vec<_>>())
    }
}

fn is_page(path: &Path) -> bool {
    let mut start = [0; Report::PAGE_START.len()];
    let mut read = || File::open(path)?.read_exact(&mut start);
    path.is_file() && read().is_ok() && start == Report::PAGE_START.as_bytes()
}

/// Lays out results with their provenance, and writes the page if there is to be one.
pub fn report<'a>(
    title: &str,
    sections: Vec<Section<'a>>,
    index: &Index,
    page: Option<OutputFile>,
) -> Result<Report<'a>> {
    let mut report = Report::new(title, sections);
    report.provenance = [vec![("Command".into(), command_line())], index.provenance()].concat();
    if let Some(page) = page {
        page.fill(|out| out.write_all(report.html().as_bytes()).map_err(w3c3::Error::Write))?;
    }
    Ok(report)
}

fn command_line() -> String {
    let arguments = std::env::args_os().skip(1).map(|argument| match argument.to_string_lossy() {
        text if text.contains(' ') => format!(" \"{text}\""),
        text => format!(" {text}"),
    });
    format!("w3c3{}", arguments.collect::<String>())
}
