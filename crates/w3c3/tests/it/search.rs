//! Neighbours against brute force, and the queries built on them.

use std::collections::HashSet;

use w3c3::ndarray::Axis;
use w3c3::{Hit, Index, Measure, Search};
use w3c3_core::Analyser;

use crate::fixture::{INDEXES, scorers};

fn stem(word: &str) -> String {
    Analyser::new("en").stem(word).into_owned()
}

fn words(hits: &[Hit]) -> Vec<&str> {
    hits.iter().map(|hit| hit.word.as_str()).collect()
}

/// Scores the vocabulary within `counts`, less function words, and keeps the best word of each stem
/// that `asked` lacks.
fn ranking(
    index: &Index,
    asked: &str,
    counts: (u64, u64),
    score: impl Fn(Vec<&str>) -> Vec<f32>,
) -> Vec<f32> {
    let mut vocabulary = index.coals().vectors().unwrap().0;
    vocabulary.retain(|word| (counts.0..=counts.1).contains(&index.count(word)));
    vocabulary.retain(|word| !stop_words::lookup("en").unwrap().contains(word));
    let mut scored: Vec<_> = vocabulary.iter().zip(score(vocabulary.clone())).collect();
    scored.retain(|word| !word.1.is_nan());
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut stems: HashSet<String> = asked.split(' ').map(stem).collect();
    scored.into_iter().filter(|word| stems.insert(stem(word.0))).map(|word| word.1).collect()
}

#[test]
fn neighbours_are_the_best_of_the_whole_vocabulary() {
    for index in &*INDEXES {
        for scorer in Measure::ALL.map(|measure| index.scorer(measure)) {
            for (term, k, counts) in [
                ("tiger", 1, (0, u64::MAX)),
                ("bank", 10, (0, u64::MAX)),
                ("large", 10, (0, u64::MAX)),
                ("piano music", 25, (5, 7)),
                ("moon", usize::MAX, (12, u64::MAX)),
            ] {
                let mut expected =
                    ranking(index, term, counts, |all| scorer.against(term, all).unwrap());
                expected.truncate(k);
                let search = Search::top(k).min_count(counts.0).max_count(counts.1);
                let hits = scorer.neighbors(term, &search).unwrap_or_default();
                let scores: Vec<f32> = hits.iter().map(|hit| hit.score).collect();
                assert_eq!(scores, expected, "{} of {term}", scorer.measure());
                assert_eq!(scores, scorer.against(term, words(&hits)).unwrap());
            }
        }
    }
}

#[test]
fn candidates_come_back_as_given_once_each_and_never_the_term_itself() {
    let among = Search::top(9).among(["Tigers", "zzyzx", "New York", "LION", "lion"]);
    for scorer in scorers() {
        let hits = scorer.neighbors("tiger", &among).unwrap();
        assert_eq!(HashSet::from_iter(words(&hits)), HashSet::from(["LION", "New York"]));
        assert!(scorer.neighbors("tiger", &Search::top(0)).unwrap().is_empty());
    }
}

#[test]
fn responses_are_the_strongest_of_the_whole_vocabulary() {
    for index in &*INDEXES {
        for scorer in Measure::ALL.map(|measure| index.scorer(measure)) {
            for cues in [&["tiger"][..], &["bed", "dream", "pillow"]] {
                let expected = ranking(index, &cues.join(" "), (0, u64::MAX), |all| {
                    let strengths = scorer.association(cues, all).unwrap();
                    assert!(strengths.iter().all(|s| s.is_nan() || (0.0..=1.0).contains(s)));
                    strengths.mean_axis(Axis(0)).unwrap().to_vec()
                });
                let hits = scorer.associate(cues, &Search::top(10)).unwrap();
                assert_eq!(hits.len(), 10);
                for (hit, expected) in hits.iter().zip(expected) {
                    assert!((hit.score - expected).abs() < 1e-5, "{hit:?}, not {expected}");
                }
            }
        }
    }
}

#[test]
fn responses_are_ranked_and_leave_out_the_cues() {
    let cues = ["beds", "zzyzx", "pillow", "dream"];
    for scorer in scorers() {
        let hits = scorer.associate(cues, &Search::top(8)).unwrap();
        assert!(hits.len() == 8 && hits.is_sorted_by(|a, b| a.score >= b.score));
        assert!(words(&hits).iter().all(|word| !cues.map(stem).contains(&stem(word))));
        assert!(scorer.associate(["zzyzx"], &Search::top(8)).is_err());
        assert!(!words(&scorer.list_for("sleep", &Search::top(8)).unwrap()).contains(&"sleep"));
    }
}

#[test]
fn percentiles_rise_from_0_to_100() {
    for percentiles in scorers().map(|scorer| scorer.percentiles()) {
        let steps = [-1.5, -0.1, 0.0, 0.1, 0.5, 1.5].map(|score| percentiles.of(score).unwrap());
        assert!(steps.is_sorted());
        assert_eq!((steps[0], steps[5], percentiles.of(f32::NAN)), (0.0, 100.0, None));
    }
}

#[test]
fn an_explanation_accounts_for_the_whole_score() {
    for index in &*INDEXES {
        let why = index.explain("tiger", "lion", usize::MAX).unwrap();
        assert_eq!(why.relatedness, index.relatedness("tiger", "lion").unwrap());
        for shared in [why.contexts, why.articles] {
            assert!(shared.is_sorted_by(|a, b| a.share >= b.share));
            assert!((shared.iter().map(|item| item.share).sum::<f32>() - 1.0).abs() < 1e-4);
        }
        let links = why.links.unwrap();
        assert_eq!(links.senses, ["Tiger", "Lion"].map(|title| Some(title.into())));
        assert!(links.link_to.contains(&"Leopard".into()));
        assert_eq!(links.linked_from.len(), links.linked_from_count);
    }
}
