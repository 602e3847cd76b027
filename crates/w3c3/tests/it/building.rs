//! What a build writes, and what it spares.

use std::fs;

use w3c3::errors::ModelError;
use w3c3::{Builder, Error, Index, Preset};

use crate::fixture::{Folder, INDEXES, PRESETS, bytes_of};

#[test]
fn threads_memory_and_a_saved_corpus_change_no_byte() {
    let folder = Folder::new();
    let (dump, corpus) = (folder.encyclopedia(), folder.path("saved.corpus"));
    Builder::new(Preset::Default).input(&dump).threads(2).ingest(&corpus).unwrap();
    for preset in PRESETS {
        let from_dump = bytes_of(&Builder::new(preset).input(&dump).threads(1));
        let from_corpus = bytes_of(&Builder::new(preset).input(&corpus).threads(3).memory(1 << 29));
        assert!(from_dump == from_corpus, "{preset}");
    }
}

#[test]
fn an_index_records_where_it_came_from() {
    for (info, preset) in INDEXES.iter().map(Index::info).zip(PRESETS) {
        assert_eq!((info.preset, info.params), (Some(preset), preset.params()));
        let source = &info.corpus.sources[0];
        assert_eq!(source.name, "encyclopedia.xml");
        assert_eq!(source.bytes, w3c3::demo::ENCYCLOPEDIA.len() as u64);
    }
}

#[test]
fn a_reader_goes_on_through_a_rebuild() {
    let folder = Folder::new();
    let build = |animal| {
        Builder::new(Preset::Paper).input(folder.documents(animal)).build(folder.index()).unwrap()
    };
    let (old, new) = (build("otter"), build("beaver"));
    old.verify().unwrap();
    assert_eq!([old.count("otter"), old.count("beaver"), new.count("otter")], [4, 0, 0]);
    assert_eq!(Index::open(folder.index()).unwrap().info(), new.info());
}

#[test]
fn a_failed_build_spares_the_old_index_and_leaves_nothing() {
    let folder = Folder::new();
    let builder = || Builder::new(Preset::Paper);
    let old = builder().input(folder.documents("otter")).build(folder.index()).unwrap().info();
    let cut = &w3c3::demo::ENCYCLOPEDIA.as_bytes()[..9000];
    for content in [&b""[..], b"<html>moved</html>", cut] {
        let error = builder().input(folder.write("bad.xml", content)).build(folder.index());
        assert!(error.unwrap_err().to_string().contains("bad.xml"));
    }
    assert!(builder().input(folder.path("missing.xml")).build(folder.index()).is_err());
    assert!(builder().build(folder.index()).is_err());
    assert_eq!(Index::open(folder.index()).unwrap().info(), old);
    assert_eq!(folder.files(), ["bad.xml", "index.w3c3", "input.jsonl"]);
}

#[test]
fn what_cannot_work_is_refused_before_any_file_is_touched() {
    let folder = Folder::new();
    let input = folder.documents("otter");
    let (content, builder) = (fs::read(&input).unwrap(), Builder::new(Preset::Paper).input(&input));
    assert!(matches!(builder.build(&input), Err(Error::WouldReplace { .. })));
    assert!(matches!(builder.ingest(&input), Err(Error::WouldReplace { .. })));

    let starved = builder.memory(1 << 20).build(folder.index());
    assert!(matches!(starved, Err(Error::Model(ModelError::Memory { .. }))));

    let mut params = Preset::Paper.params();
    params.coals.window = 0;
    let invalid = Builder::with_params(params).input(&input).build(folder.index());
    assert!(matches!(invalid, Err(Error::Model(ModelError::Parameter { .. }))));
    assert_eq!((fs::read(&input).unwrap(), folder.files().len()), (content, 1));
}
