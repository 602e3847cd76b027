//! `build`, `ingest` and `extract`: the commands that read dumps.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::DecimalBytes;
use w3c3::{Builder, Preset, Progress, Pruning, Summary};

use super::download::WikiArgs;
use crate::output::{Stages, counted, spare_inputs, tell};

/// The window of Gabrilovich & Markovitch (2009).
const PRUNING_WINDOW: usize = 100;

#[derive(Args)]
pub struct Build {
    /// Where to write the index
    #[arg(short, long, value_name = "INDEX")]
    output: PathBuf,
    /// The best that we can do, or the recipe of the paper
    #[arg(long, default_value_t, value_parser = preset(), ignore_case = true)]
    preset: Preset,
    /// Cut the flat tail of each ESA vector. The original paper has 0.05, wikiprep-esa 0.005
    #[arg(long, value_name = "THRESHOLD", value_parser = fraction)]
    prune: Option<f32>,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Args)]
pub struct Ingest {
    /// Where to write the corpus
    #[arg(short, long, value_name = "CORPUS")]
    output: PathBuf,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Args)]
pub struct Extract {
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Args)]
struct InputArgs {
    /// MediaWiki dumps or JSON Lines (plain, bzip2 or gzip), folders of them, or - for standard
    /// input. `build` also takes one corpus
    #[arg(value_name = "INPUT", required_unless_present = "wiki", conflicts_with = "WikiArgs")]
    files: Vec<PathBuf>,
    /// The language's code, such as de [default: the dump's, or en for JSON Lines]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The most memory to use, such as 800M or 8G [default: half of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<usize>,
    #[command(flatten)]
    wiki: WikiArgs,
}

impl Build {
    pub fn run(self, quiet: bool) -> Result<()> {
        spare_inputs(&self.output, &self.inputs.files)?;
        let (started, mut params) = (Instant::now(), self.preset.params());
        if let Some(threshold) = self.prune {
            params.esa.pruning = Some(Pruning { window: PRUNING_WINDOW, threshold });
        }
        let builder = self.inputs.set_up(Builder::with_params(params));
        builder.check(&self.output)?;
        let index = Stages::show(quiet, |progress| {
            Ok(self.inputs.add_to(builder, progress)?.build(&self.output)?)
        })?;
        if !quiet {
            let (info, seconds) = (index.info(), started.elapsed().as_secs_f64());
            let (path, bytes) = (self.output.display(), DecimalBytes(info.bytes));
            tell(format_args!("Wrote {path} ({bytes}) in {seconds:.1} s: {}", sizes(&info.corpus)));
        }
        Ok(())
    }
}

impl Ingest {
    pub fn run(self, quiet: bool) -> Result<()> {
        spare_inputs(&self.output, &self.inputs.files)?;
        let builder = self.inputs.set_up(Builder::new(Preset::Default));
        let summary = Stages::show(quiet, |progress| {
            Ok(self.inputs.add_to(builder, progress)?.ingest(&self.output)?)
        })?;
        if !quiet {
            tell(format_args!("Wrote {}: {}", self.output.display(), sizes(&summary)));
        }
        Ok(())
    }
}

impl Extract {
    pub fn run(self, quiet: bool) -> Result<()> {
        let builder = self.inputs.set_up(Builder::new(Preset::Default));
        Stages::show(quiet, |progress| {
            Ok(self.inputs.add_to(builder, progress)?.extract(io::stdout())?)
        })
    }
}

impl InputArgs {
    fn set_up(&self, mut builder: Builder) -> Builder {
        if let Some(code) = &self.language {
            builder = builder.language(code);
        }
        if let Some(bytes) = self.memory {
            builder = builder.memory(bytes);
        }
        builder
    }

    /// Adds the inputs, downloading them first if they are a wiki's.
    fn add_to(&self, builder: Builder, progress: Arc<dyn Progress>) -> Result<Builder> {
        let shards = self.wiki.fetch(progress.clone())?;
        Ok(builder.inputs(&self.files).inputs(shards).progress(progress))
    }
}

fn sizes(corpus: &Summary) -> String {
    let Summary { articles, redirects, words, links, .. } = *corpus;
    let counts = [(articles, "article"), (redirects, "redirect"), (words, "word"), (links, "link")];
    counts.map(|(count, noun)| counted(count, noun)).join(", ")
}

fn preset() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(["default", "paper"]).try_map(|name| name.parse())
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|n| (0.0..=1.0).contains(n)).ok_or("give a number from 0 to 1")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let size = parse_size::Config::new().with_binary().parse_size(text).ok();
    size.and_then(|size| size.try_into().ok()).ok_or("give a size such as 800M or 8G")
}
