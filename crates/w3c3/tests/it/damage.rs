//! No index or corpus, however cut or altered, causes a panic, a hang or a huge allocation.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use rayon::prelude::*;
use w3c3::errors::FileError;
use w3c3::{Builder, Document, Error, Index, Preset};

use crate::fixture::{Folder, PRESETS, bytes_of};
use crate::tamper::{Container, Edit, run_every_query, small_corpus};

fn small_index(preset: Preset) -> Vec<u8> {
    bytes_of(&Builder::new(preset).corpus(small_corpus()))
}

fn saved_corpus() -> Vec<u8> {
    saved(|folder| folder.documents("otter"))
}

/// The corpus of the file that `input` writes.
fn saved(input: impl FnOnce(&Folder) -> PathBuf) -> Vec<u8> {
    let folder = Folder::new();
    let path = folder.path("saved.corpus");
    Builder::new(Preset::Paper).input(input(&folder)).ingest(&path).unwrap();
    fs::read(path).unwrap()
}

fn build_from(corpus: &[u8], preset: Preset) -> w3c3::Result<Index> {
    let folder = Folder::new();
    Builder::new(preset).input(folder.write("saved.corpus", corpus)).build(folder.index())
}

/// Gives `read` the file after each kind of edit to each section, `rounds` times over. Returns the
/// edits that made it panic.
fn panics(file: &[u8], rounds: u8, read: impl Fn(&[u8]) + Sync) -> Vec<(String, Edit)> {
    let (container, mut random) = (Container::parse(file), fastrand::Rng::with_seed(15));
    let mut edits = Vec::new();
    for (section, (name, _)) in (0..).zip(&container.sections) {
        for kind in (0..8 * rounds).filter(|_| name != "manifest") {
            let edit = Edit([section, kind, random.u8(..), random.u8(..), random.u8(..)]);
            edits.push((name.clone(), edit));
        }
    }
    let panics = |(_, edit): &(String, Edit)| {
        let mut altered = container.clone();
        altered.apply(*edit);
        catch_unwind(AssertUnwindSafe(|| read(&altered.to_bytes()))).is_err()
    };
    edits.into_par_iter().filter(panics).collect()
}

#[test]
fn the_format_can_be_written_without_the_store() {
    let file = small_index(Preset::Default);
    assert!(Container::parse(&file).to_bytes() == file);
}

#[test]
fn a_cut_lengthened_or_newer_index_is_a_typed_error() {
    let file = small_index(Preset::Paper);
    let error = |bytes: &[u8]| match Index::from_bytes(bytes) {
        Err(Error::File(error)) => error,
        other => panic!("{other:?}"),
    };
    for len in (8..file.len()).step_by(97) {
        assert!(matches!(error(&file[..len]), FileError::Damaged { .. }));
    }
    let with =
        |place: usize, new: &[u8]| [&file[..place], new, &file[place + new.len()..]].concat();
    assert!(matches!(error(&with(24, &[0xff; 8])), FileError::Damaged { .. }));
    assert!(matches!(error(&with(8, &[99])), FileError::Version { got: 99, .. }));
    assert!(matches!(error(&saved_corpus()), FileError::WrongKind { .. }));
}

#[test]
fn a_query_that_meets_damage_fails_rather_than_guesses() {
    let mut container = Container::parse(&small_index(Preset::Paper));
    let offsets = container.sections.iter_mut().find(|s| s.0 == "wlm.in_links.offsets");
    offsets.unwrap().1.fill(0xff);
    let result = Index::from_bytes(&container.to_bytes()).unwrap().relatedness("otter", "heron");
    assert!(matches!(result, Err(Error::File(FileError::Damaged { .. }))));
}

#[test]
fn no_altered_index_panics() {
    for preset in PRESETS {
        let read = |bytes: &[u8]| Index::from_bytes(bytes).iter().for_each(run_every_query);
        let panics = panics(&small_index(preset), 1, read);
        assert!(panics.is_empty(), "{preset}: {panics:?}");
    }
}

#[test]
fn no_altered_corpus_panics() {
    let build = |bytes: &[u8]| build_from(bytes, Preset::Default).iter().for_each(run_every_query);
    let panics = panics(&saved_corpus(), 4, build);
    assert!(panics.is_empty(), "{panics:?}");
}

#[test]
fn a_corpus_that_contradicts_itself_is_refused_or_builds() {
    // Among this many words, a rare one's tally has room for its own count and no more.
    let words: Vec<String> = (100..200).map(|number| format!("w{number}")).collect();
    let corpus = saved(|folder| {
        let document = Document::new("Words", (words.join(" ") + " ").repeat(3));
        folder.write("input.jsonl", serde_json::to_string(&document).unwrap())
    });
    for (section, old, new) in
        [("words", "w150", "w151"), ("corpus", "\"links\":0", "\"links\":18446744073709551615")]
    {
        let mut container = Container::parse(&corpus);
        let content = &mut container.sections.iter_mut().find(|s| s.0 == section).unwrap().1;
        let text = String::from_utf8(content.clone()).unwrap();
        assert!(text.contains(old));
        *content = text.replace(old, new).into();
        match build_from(&container.to_bytes(), Preset::Paper) {
            Ok(index) => index.verify().unwrap(),
            Err(error) => assert!(matches!(error, Error::File(FileError::Damaged { .. }))),
        }
    }
}

#[test]
fn a_cut_or_changed_corpus_builds_nothing() {
    let file = saved_corpus();
    for place in (0..file.len()).step_by(41) {
        let mut changed = file.clone();
        changed[place] ^= 0x10;
        assert!(build_from(&changed, Preset::Paper).is_err(), "changed at {place}");
        assert!(build_from(&file[..place], Preset::Paper).is_err(), "cut at {place}");
    }
}
