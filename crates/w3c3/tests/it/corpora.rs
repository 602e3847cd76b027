//! Corpora that are nothing like English Wikipedia.

use w3c3::{Absent, Index, Measure};

use crate::fixture::indexes_of;
use crate::tamper::run_every_query;

/// Short texts, half about each of two lists of words.
fn two_topics(topics: [&str; 2], language: &str) -> [Index; 2] {
    let text = |number: usize| {
        let mut words: Vec<&str> = topics[number % 2].split(' ').collect();
        fastrand::Rng::with_seed(number as u64).shuffle(&mut words);
        words[1..].join(" ")
    };
    indexes_of(&Vec::from_iter((0..30).map(text)), language)
}

#[test]
fn short_documents_without_links_get_coals_and_esa() {
    for index in two_topics(["otter river fish reed", "coin loan cash debt"], "en") {
        let [near, far] = ["river", "loan"].map(|word| index.relatedness("otter", word).unwrap());
        assert!(near.coals.is_some() && near.esa.is_some() && near.wlm.is_none());
        assert_eq!(index.info().esa_concepts, 30);
        // With as many components as words, whitening leaves COALS no preference to test.
        assert!(near.esa > far.esa, "{near:?} against {far:?}");
    }
}

#[test]
fn queries_are_analysed_as_the_corpus_was() {
    for index in two_topics(["ponies hay barn field", "café tea cup milk"], "en") {
        for (typed, indexed) in [("Ponies", "ponies"), ("CAFE\u{301}", "café")] {
            let score = index.relatedness(typed, indexed).unwrap();
            assert_eq!([score.coals, score.esa], [Some(1.0); 2], "{typed}");
            assert!(index.count(typed) > 0);
        }
        assert_eq!(index.esa().score("pony", "ponies").unwrap(), Some(1.0));
    }
}

#[test]
fn stems_and_stop_words_follow_the_language() {
    for (language, stop_word, word, inflection) in [
        ("de", "und", "Häuser", "Haus"),
        ("fr", "avec", "chevaux", "cheval"),
        ("es", "pero", "canciones", "canción"),
        ("it", "della", "gatti", "gatto"),
        ("nl", "het", "katten", "kat"),
        ("pt", "não", "meninas", "menino"),
        ("ru", "что", "книгами", "книга"),
    ] {
        let topic = format!("{stop_word} {word} the alfa");
        for index in two_topics([&topic, "bravo delta golf kilo"], language) {
            assert_eq!(index.esa().score(word, inflection).unwrap(), Some(1.0), "{language}");
            let score = index.relatedness("the", stop_word).unwrap();
            let mut absences = score.absences().filter(|absence| absence.part != Measure::Wlm);
            let first = absences.next().map(|absence| (absence.term, absence.reason));
            assert_eq!(first, Some((1, Absent::StopWord)), "{language}");
        }
    }
}

#[test]
fn a_language_without_a_stemmer_keeps_its_words_whole() {
    for index in two_topics(["किताब पानी घर नदी", "otters bravo delta golf"], "hi")
    {
        assert!(index.esa().score("किताब", "पानी").unwrap().is_some());
        assert_eq!(index.esa().score("otter", "otters").unwrap(), None);
    }
}

#[test]
fn three_sentences_build_at_a_lower_rank() {
    let text = "Otters eat fish in rivers. Herons eat fish. Otters and herons eat fish in rivers, \
        as otters do.";
    for index in indexes_of(&[text], "en") {
        assert!((1..=5).contains(&index.info().coals_dimensions));
        assert!(index.coals().score("otters", "fish").unwrap().is_some());
    }
}

#[test]
fn a_corpus_with_next_to_nothing_builds_and_answers() {
    for texts in [&["otter"][..], &["the of the"], &["1 2 1 2 1 2"], &["otter otter otter", ""]] {
        for index in indexes_of(texts, "en") {
            run_every_query(&index);
            index.verify().unwrap();
            assert_eq!(index.relatedness("otter", "heron").unwrap().w3c3, None);
        }
    }
}

#[test]
fn by_default_words_of_one_stem_that_never_meet_part_ways() {
    let topics = ["universe star universes comet", "university exam universities dean"];
    // Long enough that meeting by chance is rare, and a third topic so that no stem is everywhere.
    let filler = "otter river fish reed ".repeat(100);
    let texts = [topics[0], topics[1], &filler].repeat(30);
    let [default, paper] = indexes_of(&texts, "en");
    let esa = |index: &Index, a, b| index.esa().score(a, b).unwrap().unwrap();
    assert_eq!(esa(&paper, "universe", "university"), 1.0);
    assert!(esa(&default, "universe", "university") < 0.5);
    let coals = |a, b| default.coals().score(a, b).unwrap();
    assert_eq!(
        [coals("universe", "universes"), coals("university", "universities")],
        [Some(1.0); 2]
    );
}
