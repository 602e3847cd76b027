//! The input is a list of edits to a small valid index, whose checksums are then repaired.
#![no_main]

#[path = "../../crates/w3c3/tests/it/tamper/mod.rs"]
mod tamper;

use std::sync::LazyLock;

use tamper::{Container, Edit, run_every_query, small_corpus};
use w3c3::{Builder, Index, Preset};

static INDEXES: LazyLock<[Container; 2]> = LazyLock::new(|| {
    [Preset::Default, Preset::Paper].map(|preset| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("small.w3c3");
        Builder::new(preset).corpus(small_corpus()).build(&path).unwrap();
        Container::parse(&std::fs::read(path).unwrap())
    })
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&INDEXES), |bytes: &[u8]| {
    // As they are, the bytes try the header's checks.
    let _ = Index::from_bytes(bytes);
    let [preset, edits @ ..] = bytes else { return };
    let mut container = INDEXES[usize::from(preset % 2)].clone();
    edits.as_chunks().0.iter().for_each(|&edit| container.apply(Edit(edit)));
    if let Ok(index) = Index::from_bytes(&container.to_bytes()) {
        run_every_query(&index);
    }
});
