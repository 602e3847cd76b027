//! Fitted weights belong to one index.

use w3c3::errors::WeightsError;
use w3c3::{Builder, Error, Index, Preset, Scale, Weights};

use crate::fixture::{Folder, INDEXES, index_of};

const WORDS: [&str; 7] = ["tiger", "lion", "cat", "piano", "music", "river", "water"];

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    (0..WORDS.len()).flat_map(|a| (0..a).map(move |b| (WORDS[a], WORDS[b])))
}

/// Weights fitted to ratings that follow WLM alone.
fn fit(index: &Index) -> Weights {
    let rating = |a, b| 1.0 + 9.0 * f64::from(index.wlm().score(a, b).unwrap().unwrap());
    index.fit(pairs().map(|(a, b)| (a, b, rating(a, b))), Scale::Raw).unwrap().weights
}

#[test]
fn weights_recover_the_part_that_the_ratings_follow() {
    let index = &INDEXES[1];
    let wlm = index.wlm().pairs(pairs()).unwrap();
    let [low, high] = [f32::min, f32::max].map(|end| wlm.iter().copied().reduce(end).unwrap());
    let weighted = index.with_combination(fit(index)).unwrap().w3c3().pairs(pairs()).unwrap();
    for (weighted, wlm) in weighted.into_iter().zip(wlm) {
        assert!((weighted - (wlm - low) / (high - low)).abs() < 1e-4);
    }
}

#[test]
fn saved_weights_suit_a_rebuilt_index_and_no_other() {
    let folder = Folder::new();
    fit(&INDEXES[1]).save(folder.path("weights.json")).unwrap();
    let weights = Weights::load(folder.path("weights.json")).unwrap();

    let rebuilt = index_of(&Builder::new(Preset::Paper).input(folder.encyclopedia()));
    rebuilt.with_combination(weights.clone()).unwrap();
    let error = INDEXES[0].with_combination(weights).unwrap_err();
    assert!(matches!(error, Error::Weights(WeightsError::OtherIndex { .. })), "{error}");
}
