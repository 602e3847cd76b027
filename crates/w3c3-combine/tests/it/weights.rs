use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};
use w3c3_combine::*;

use crate::{HUMAN, SCORES, assert_close};

/// A rank fit of `SCORES`. Never regenerate it: it stands for the files that users have saved.
const VERSION_1: &str = include_str!("../fixtures/weights-v1.json");

fn index(name: &str, fingerprint: &str) -> IndexId {
    IndexId { name: name.into(), fingerprint: fingerprint.into() }
}

fn parts(row: usize) -> [Option<f32>; 3] {
    SCORES.map(|column| Some(column[row] as f32).filter(|&score| score != 0.0))
}

fn fit(scale: Scale) -> Fit {
    let scores: Vec<_> = (0..HUMAN.len()).map(parts).collect();
    Weights::fit(&scores, &HUMAN, scale, index("tiny", "5eed")).unwrap()
}

#[test]
fn scores_are_the_fitted_values_on_the_ratings_range() {
    for (scale, lowest, highest) in [(Scale::Raw, 0.5, 9.5), (Scale::Ranks, 1.0, 10.0)] {
        let Fit { weights, regression, .. } = fit(scale);
        let mapped = regression.fitted.iter().map(|f| ((f - lowest) / (highest - lowest)).min(1.0));
        let scores = (0..HUMAN.len()).map(|row| weights.score(parts(row)).unwrap().into());
        assert_close(scores, &mapped.collect::<Vec<_>>());
        assert_eq!(weights.score([None, Some(f32::NAN), None]), None);
    }
}

#[test]
fn a_version_1_file_opens_and_scores() {
    let weights = Weights::from_bytes(VERSION_1.as_bytes()).unwrap();
    assert_close(weights.score(parts(1)).map(f64::from), &[0.69145797]);
    assert_eq!((weights.scale(), weights.index()), (Scale::Ranks, &index("tiny", "5eed")));
}

#[test]
fn saving_replaces_the_file_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("weights.json");
    for scale in [Scale::Raw, Scale::Ranks] {
        let weights = fit(scale).weights;
        weights.save(&path).unwrap();
        assert_eq!(Weights::load(&path).unwrap(), weights);
        assert!(weights.save(folder.path()).is_err());
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn another_index_is_refused_by_name_and_a_renamed_one_is_not() {
    let weights = fit(Scale::Raw).weights;
    weights.check_index(&index("renamed", "5eed")).unwrap();
    let message = weights.check_index(&index("huge", "b16")).unwrap_err().to_string();
    assert!(message.contains("\"tiny\"") && message.contains("\"huge\""), "{message}");
}

#[test]
fn a_later_version_and_a_missing_file_are_named() {
    let later = Weights::from_bytes(br#"{"w3c3_weights_version": 2, "new": []}"#);
    assert!(matches!(later, Err(WeightsFileError::Version { expected: 1, got: 2 })));
    assert!(Weights::load("no-such.json").unwrap_err().to_string().starts_with("no-such.json: "));
}

#[test]
fn damage_is_refused_unless_it_changes_no_value() {
    let (bytes, original) = (VERSION_1.trim_end().as_bytes(), VERSION_1.as_bytes());
    let original = Weights::from_bytes(original).unwrap();
    for at in 0..bytes.len() {
        assert!(Weights::from_bytes(&bytes[..at]).is_err());
        for bit in 0..8 {
            let mut damaged = bytes.to_vec();
            damaged[at] ^= 1 << bit;
            assert!(Weights::from_bytes(&damaged).ok().is_none_or(|read| read == original));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_pair_scores_within_the_range(parts in any::<[Option<f32>; 3]>()) {
        for scale in [Scale::Raw, Scale::Ranks] {
            let score = fit(scale).weights.score(parts);
            prop_assert_eq!(score.is_some(), mean(parts).is_some());
            prop_assert!(score.is_none_or(|score| (-1.0..=1.0).contains(&score)));
        }
    }
}
