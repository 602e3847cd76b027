//! Builds that are interrupted, or meet another.

use std::fs;
use std::sync::{Arc, Mutex};

use w3c3::errors::{FileError, ModelError};
use w3c3::{Builder, Error, Index, Preset, Progress};

use crate::fixture::{Folder, bytes_of};

/// Records the stages, and cancels from the start of one of them.
#[derive(Default)]
struct Watcher {
    stages: Mutex<Vec<String>>,
    cancel_at: Option<usize>,
}

impl Progress for Watcher {
    fn stage(&self, name: &str, _: u64) {
        self.stages.lock().unwrap().push(name.into());
    }

    fn cancelled(&self) -> bool {
        self.cancel_at.is_some_and(|stage| self.stages.lock().unwrap().len() > stage)
    }
}

/// Builds to the end, and returns the stages that it took.
fn finish(builder: &Builder, folder: &Folder) -> Vec<String> {
    let watcher = Arc::new(Watcher::default());
    builder.clone().progress(watcher.clone()).build(folder.index()).unwrap();
    assert_eq!(folder.files(), ["index.w3c3", "input.jsonl"]);
    watcher.stages.lock().unwrap().clone()
}

/// Cancels a build at `stage`, and returns where it stopped: a stage with no work runs to its end.
fn interrupt(builder: &Builder, folder: &Folder, stage: usize) -> usize {
    let watcher = Arc::new(Watcher { cancel_at: Some(stage), ..Watcher::default() });
    let result = builder.clone().progress(watcher.clone()).build(folder.index());
    assert!(matches!(result, Err(Error::Model(ModelError::Cancelled))), "stage {stage}");
    let stopped = watcher.stages.lock().unwrap().len() - 1;
    assert!(stopped <= stage + 1, "cancelled at stage {stage}, stopped at {stopped}");
    stopped
}

#[test]
fn a_build_cancelled_at_any_stage_resumes_to_the_same_bytes() {
    let folder = Folder::new();
    let builder = Builder::new(Preset::Default).input(folder.documents("otter"));
    let stages = finish(&builder, &folder);
    let expected = fs::read(folder.index()).unwrap();
    // The stages of one model share a checkpoint, and so do those that read the inputs.
    let lexicon = stages.iter().position(|name| name == "Lexicon").unwrap();
    let step = |stage: usize| stages[stage].split(':').next().filter(|_| stage >= lexicon);
    // The last stage only renames, and is past cancelling.
    for stage in 0..stages.len() - 1 {
        let stopped = interrupt(&builder, &folder, stage);
        assert!(fs::read(folder.index()).unwrap() == expected, "the old index is spared");

        let unfinished = (0..).find(|&first| step(first) == step(stopped)).unwrap();
        assert_eq!(finish(&builder, &folder), stages[unfinished..]);
        assert!(fs::read(folder.index()).unwrap() == expected, "{}", stages[stage]);
    }
}

#[test]
fn nothing_stale_or_damaged_is_resumed() {
    let changes: [fn(Builder, &Folder) -> Builder; 4] = [
        |_, folder| Builder::new(Preset::Paper).input(folder.path("input.jsonl")),
        |_, folder| Builder::new(Preset::Default).input(folder.documents("beaver")),
        |builder, _| builder.language("de"),
        |builder, folder| {
            for draft in folder.files().iter().filter(|name| name.ends_with(".partial")) {
                let mut bytes = fs::read(folder.path(draft)).unwrap();
                bytes[70] ^= 1;
                folder.write(draft, bytes);
            }
            builder
        },
    ];
    for change in changes {
        let folder = Folder::new();
        let builder = Builder::new(Preset::Default).input(folder.documents("otter"));
        interrupt(&builder, &folder, finish(&builder, &folder).len() - 2);
        let changed = change(builder, &folder);
        finish(&changed, &folder);
        assert!(fs::read(folder.index()).unwrap() == bytes_of(&changed));
    }
}

#[test]
fn a_second_build_to_one_path_is_refused_at_every_stage_of_the_first() {
    struct Rival(Builder, Folder);
    impl Progress for Rival {
        fn stage(&self, name: &str, _: u64) {
            let result = self.0.build(self.1.index());
            assert!(matches!(result, Err(Error::File(FileError::Busy { .. }))), "{name}");
        }
    }

    let folder = Folder::new();
    let (path, input) = (folder.index(), folder.documents("otter"));
    let rival = Arc::new(Rival(Builder::new(Preset::Paper).input(&input), folder));
    Builder::new(Preset::Default).input(input).progress(rival.clone()).build(&path).unwrap();
    let index = Index::open(path).unwrap();
    index.verify().unwrap();
    assert_eq!((index.info().preset, rival.1.files().len()), (Some(Preset::Default), 2));
}
