//! Indexes and folders for the other files.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use tempfile::TempDir;
use w3c3::{Builder, Corpus, Document, Index, Measure, Preset, Scorer};

pub const PRESETS: [Preset; 2] = [Preset::Default, Preset::Paper];

/// The encyclopedia, built with each of the [`PRESETS`].
pub static INDEXES: LazyLock<[Index; 2]> = LazyLock::new(|| {
    let folder = Folder::new();
    PRESETS.map(|preset| index_of(&Builder::new(preset).input(folder.encyclopedia())))
});

/// Every measure of both [`INDEXES`].
pub fn scorers() -> impl Iterator<Item = Scorer<'static>> {
    INDEXES.iter().flat_map(|index| Measure::ALL.map(|measure| index.scorer(measure)))
}

pub fn bytes_of(builder: &Builder) -> Vec<u8> {
    let folder = Folder::new();
    builder.build(folder.index()).unwrap();
    fs::read(folder.index()).unwrap()
}

pub fn index_of(builder: &Builder) -> Index {
    Index::from_bytes(&bytes_of(builder)).unwrap()
}

/// An index, by each preset, of these texts without links.
pub fn indexes_of(texts: &[impl AsRef<str>], language: &str) -> [Index; 2] {
    let titles = (0..).map(|number| format!("Text {number}"));
    let documents = titles.zip(texts).map(|(title, text)| Document::new(title, text.as_ref()));
    let corpus = Corpus::from_documents(documents, language).unwrap();
    PRESETS.map(|preset| index_of(&Builder::new(preset).corpus(corpus.clone())))
}

/// A temporary folder to build in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn index(&self) -> PathBuf {
        self.path("index.w3c3")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn encyclopedia(&self) -> PathBuf {
        self.write("encyclopedia.xml", w3c3::demo::ENCYCLOPEDIA)
    }

    /// Writes `input.jsonl`: a few linked documents that mention `animal`, and build in no time.
    pub fn documents(&self, animal: &str) -> PathBuf {
        let words = [animal, "river", "fish", "reed", "bank", "heron"].repeat(2);
        let line = |words: &[&str]| {
            let document = Document::new(words[0], words.join(" ")).link(words[1], "");
            serde_json::to_string(&document).unwrap() + "\n"
        };
        self.write("input.jsonl", words.windows(4).take(6).map(line).collect::<String>())
    }

    /// The names of its files, sorted.
    pub fn files(&self) -> Vec<String> {
        let names = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }
}
