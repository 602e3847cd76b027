use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use w3c3_core::{ListMode, Part};
use w3c3_corpus::Document;
use w3c3_esa::{Params, Pruning};

use crate::Built;
use crate::plain::{Plain, cosine, unit};

const WORD: &str = "the|h2o|(otter|heron|river|reed|bank)s?|q[a-k]|z[a-z]";

/// Too short and too little linked for the filters to apply. Some titles are words.
fn documents() -> impl Strategy<Value = Vec<Document>> {
    let document =
        |(words, letter): (Vec<String>, char)| Document::new(format!("Q{letter}"), words.join(" "));
    vec(vec(WORD, 5..30), 11..24)
        .prop_map(move |texts| texts.into_iter().zip('a'..).map(document).collect())
}

fn params() -> impl Strategy<Value = Params> {
    let pruning = (2..5usize, 0.0..0.2f32);
    (1..5u32, prop::option::of(pruning)).prop_map(|(min_concepts, pruning)| {
        let mut params = Params::paper();
        params.min_concepts = min_concepts;
        params.pruning = pruning.map(|(window, threshold)| Pruning { window, threshold });
        params
    })
}

/// Mostly single words.
fn text() -> impl Strategy<Value = String> {
    prop_oneof![WORD, vec(WORD, 2..9).prop_map(|words| words.join(" "))]
}

fn agree(got: Option<f32>, expected: Option<f64>) -> Result<(), TestCaseError> {
    let near = match (got, expected) {
        (Some(got), Some(expected)) => (f64::from(got) - expected).abs() < 1e-5,
        _ => got.is_none() && expected.is_none(),
    };
    prop_assert!(near, "got {got:?}, expected {expected:?}");
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(12), ..Default::default() })]

    #[test]
    fn words_and_texts_follow_the_formula(
        documents in documents(),
        params in params(),
        texts in vec(text(), 12),
    ) {
        let (built, plain) = (Built::new(&documents, &params)?, Plain::new(&documents, &params));
        for a in &texts {
            let (got, expected) = (built.1.weights(&built.query(a)), unit(plain.text(a)));
            for concept in 0..documents.len() {
                let weight = got.as_ref().map(|got| got.get(concept).copied().unwrap_or(0.0));
                agree(weight, expected.as_ref().map(|expected| expected[concept]))?;
            }
            for b in &texts {
                agree(built.cosine(a, b), cosine(plain.text(a), plain.text(b)))?;
            }
        }
    }

    #[test]
    fn lists_follow_the_formula(
        documents in documents(),
        params in params(),
        list in vec(WORD, 3..9),
        lure in 0..11u8,
    ) {
        let (built, plain) = (Built::new(&documents, &params)?, Plain::new(&documents, &params));
        let word = format!("q{}", char::from(b'a' + lure));
        let queries: Vec<_> = list.iter().map(|word| built.query(word)).collect();
        let score = |mode| built.1.list(&queries, &built.query(&word), mode);

        agree(score(ListMode::Gist), cosine(plain.gist(&list), plain.text(&word)))?;
        let sent = list.iter().filter_map(|word| Some(unit(plain.text(word))?[usize::from(lure)]));
        agree(score(ListMode::Activation), sent.reduce(|a, b| a + b))?;
    }
}
