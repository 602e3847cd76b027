//! The corpus that benchmarks run on.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use w3c3::{Builder, Preset};

use crate::generator::Generator;

/// A dump, and a temporary folder for its indexes.
#[derive(Debug)]
pub struct Fixture {
    /// `sample` or `generated`, so that Criterion keeps their histories apart.
    pub name: &'static str,
    dump: PathBuf,
    folder: TempDir,
}

impl Fixture {
    /// The dumps in `$W3C3_DATA/enwiki-sample` if that is set, or else 2,000 generated articles.
    pub fn from_environment() -> io::Result<Self> {
        let Some(data) = std::env::var_os("W3C3_DATA") else {
            return Self::generated(Generator { articles: 2_000, ..Generator::default() });
        };
        let dump = Path::new(&data).join("enwiki-sample");
        Ok(Self { name: "sample", dump, folder: TempDir::new()? })
    }

    /// A generated dump.
    pub fn generated(generator: Generator) -> io::Result<Self> {
        let folder = TempDir::new()?;
        let dump = folder.path().join("dump.xml");
        generator.write(File::create(&dump)?)?;
        Ok(Self { name: "generated", dump, folder })
    }

    /// A builder for the dump, and where it may write.
    pub fn builder(&self, preset: Preset) -> (Builder, PathBuf) {
        (Builder::new(preset).input(&self.dump), self.folder.path().join(format!("{preset}.w3c3")))
    }
}
