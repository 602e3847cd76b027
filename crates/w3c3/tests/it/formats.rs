//! Files that a release wrote must open, whole, in every later one.
//!
//! Each was built from `tests/formats/source.jsonl` and is never rebuilt. A new format version adds
//! its own files beside them.

use std::path::PathBuf;

use w3c3::{Builder, Index, Preset, Search, Term};

use crate::tamper::run_every_query;

fn stored(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "formats", name].iter().collect()
}

fn knows_its_subject(index: &Index) {
    index.verify().unwrap();
    assert_eq!(index.info().corpus.articles, 7);
    let [near, far] = ["heron", "violin"].map(|word| index.relatedness("otter", word).unwrap());
    assert!(near.wlm > far.wlm && near.w3c3 > far.w3c3 && near.coals.is_some(), "{near:?} {far:?}");
    assert!(
        index.esa().score("fish", "rivers").unwrap() > index.esa().score("fish", "music").unwrap()
    );
    assert_eq!(index.wlm().neighbors("piano", &Search::top(2)).unwrap().len(), 2);
    assert_eq!(index.senses(Term::article("marsh")).unwrap()[0].title, "Marsh");
    run_every_query(index);
}

#[test]
fn version_1_indexes_give_the_scores_that_they_gave() {
    for (name, expected) in [
        ("v1-default.w3c3", [0.3809, 0.8352, 0.8908, 0.5872]),
        ("v1-paper.w3c3", [-0.0011, 0.9672, 0.5634, 0.5098]),
    ] {
        let index = Index::open(stored(name)).unwrap();
        assert_eq!(index.info().format_version, 1);
        knows_its_subject(&index);
        let score = index.relatedness("fish", "river").unwrap();
        let scores = [score.coals, score.esa, score.wlm, score.w3c3].map(Option::unwrap);
        assert!(
            scores.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4),
            "{name}: {scores:?}"
        );
    }
}

#[test]
fn a_version_1_corpus_builds() {
    let folder = tempfile::tempdir().unwrap();
    let builder = Builder::new(Preset::Default).input(stored("v1.corpus"));
    knows_its_subject(&builder.build(folder.path().join("index.w3c3")).unwrap());
}
