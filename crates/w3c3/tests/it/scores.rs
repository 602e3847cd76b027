//! What holds for any terms: symmetry, ranges, and one answer by every route.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use w3c3::{Builder, Combination, Index, Measure, Term};

use crate::fixture::{INDEXES, scorers};

/// Words, phrases, titles and stretches of wikitext from the encyclopedia, and some noise.
fn texts() -> impl Strategy<Value = String> {
    let words: Vec<&str> = w3c3::demo::ENCYCLOPEDIA.split_whitespace().collect();
    let linked = w3c3::demo::ENCYCLOPEDIA.split("[[").skip(1);
    let linked: Vec<&str> = linked.filter_map(|link| link.split([']', '|']).next()).collect();
    let stretch = (0..words.len() - 30, prop_oneof![1..3usize, 3..30usize]);
    prop_oneof![
        3 => select(linked).prop_map(String::from),
        3 => stretch.prop_map(move |(start, len)| words[start..start + len].join(" ")),
        1 => "the|1990|tigered|\\PC{0,4}",
    ]
}

/// Some are taken as titles, and some get a context.
fn terms(texts: &[String]) -> Vec<Term<'_>> {
    let term = |number: usize| match number % 5 {
        3 => Term::article(&texts[number]),
        4 => Term::new(&texts[number]).near(&texts[0]),
        _ => Term::new(&texts[number]),
    };
    (0..texts.len()).map(term).collect()
}

fn all_pairs<'a>(rows: &[Term<'a>], columns: &[Term<'a>]) -> Vec<(Term<'a>, Term<'a>)> {
    rows.iter().flat_map(|&a| columns.iter().map(move |&b| (a, b))).collect()
}

fn present(score: f32) -> Option<f32> {
    Some(score).filter(|score| !score.is_nan())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(14), ..Default::default() })]

    #[test]
    fn relatedness_is_symmetric_and_in_range(texts in vec(texts(), 6)) {
        let terms = terms(&texts);
        for scorer in scorers() {
            for (a, b) in all_pairs(&terms, &terms) {
                let score = scorer.score(a, b)?;
                prop_assert_eq!(score, scorer.score(b, a)?);
                prop_assert!(score.is_none_or(|score| (-1.0..=1.0).contains(&score)), "{score:?}");
            }
        }
    }

    #[test]
    fn each_part_scores_what_it_knows_one_with_itself(texts in vec(texts(), 10)) {
        for part in scorers().filter(|scorer| scorer.measure() != Measure::W3c3) {
            for term in terms(&texts) {
                let (single, matrix) = (part.score(term, term)?, part.matrix([term], [term])?);
                prop_assert!(single.is_none_or(|score| score == 1.0), "{}: {single:?}", part.measure());
                prop_assert_eq!(present(matrix[[0, 0]]), single);
            }
        }
    }

    #[test]
    fn single_batch_and_matrix_calls_agree(texts in vec(texts(), 8)) {
        let terms = terms(&texts);
        let (rows, columns) = (&terms[..5], [&terms[2..], &terms[3..4]].concat());
        let pairs = all_pairs(rows, &columns);
        for index in &*INDEXES {
            let singles = pairs.iter().map(|&(a, b)| index.relatedness(a, b).unwrap());
            let singles: Vec<_> = singles.collect();
            prop_assert_eq!(&index.pairs(pairs.clone())?, &singles);
            for scorer in Measure::ALL.map(|measure| index.scorer(measure)) {
                let expected: Vec<_> = singles.iter().map(|s| s.get(scorer.measure())).collect();
                let batch = scorer.pairs(pairs.clone())?.into_iter().map(present);
                prop_assert_eq!(&batch.collect::<Vec<_>>(), &expected);
                let first_row = scorer.against(rows[0], columns.clone())?.into_iter().map(present);
                prop_assert_eq!(first_row.collect::<Vec<_>>(), &expected[..columns.len()]);
                prop_assert_eq!(scorer.score(pairs[1].0, pairs[1].1)?, expected[1]);

                // A matrix sums in another order.
                let matrix = scorer.matrix(rows.to_vec(), columns.clone())?;
                prop_assert_eq!(matrix.dim(), (rows.len(), columns.len()));
                for (&got, expected) in matrix.iter().zip(expected) {
                    prop_assert!(expected.map_or(got.is_nan(), |x| (got - x).abs() < 1e-5));
                }
            }
        }
    }

    #[test]
    fn the_mean_counts_an_absent_part_as_zero(a in texts(), b in texts()) {
        for index in [INDEXES[0].with_combination(Combination::Mean)?, INDEXES[1].clone()] {
            let score = index.relatedness(&a, &b)?;
            let sum = [score.coals, score.esa, score.wlm].into_iter().flatten().reduce(|a, b| a + b);
            prop_assert_eq!(score.w3c3.is_some(), sum.is_some());
            prop_assert!((score.w3c3.unwrap_or(0.0) - sum.unwrap_or(0.0) / 3.0).abs() < 1e-6);
        }
    }
}

#[test]
fn words_of_one_topic_are_closer_than_words_of_two() {
    for index in &*INDEXES {
        for [word, near, far] in
            [["tiger", "lion", "loan"], ["piano", "violin", "river"], ["money", "coin", "moon"]]
        {
            let scores = index.w3c3().against(word, [near, far]).unwrap();
            assert!(scores[0] > scores[1], "{word}: {scores:?}");
        }
    }
}

#[test]
fn empty_batches_give_empty_answers() {
    let none: [&str; 0] = [];
    for scorer in scorers() {
        assert!(scorer.against("tiger", none).unwrap().is_empty());
        assert_eq!(scorer.matrix(none, ["tiger"]).unwrap().dim(), (0, 1));
        assert_eq!(scorer.matrix(["tiger"], none).unwrap().dim(), (1, 0));
        assert_eq!(scorer.association(["tiger"], none).unwrap().dim(), (1, 0));
        for mode in [w3c3::ListMode::Gist, w3c3::ListMode::Activation] {
            assert_eq!(scorer.list_score(none, "tiger", mode).unwrap(), None);
        }
    }
}

#[test]
fn threads_share_one_index() {
    fn shareable<T: Send + Sync + Clone + 'static>() {}
    shareable::<(Index, Builder)>();

    let index = INDEXES[0].clone();
    let there = std::thread::spawn(move || index.relatedness("tiger", "lion"));
    assert_eq!(INDEXES[0].relatedness("tiger", "lion").unwrap(), there.join().unwrap().unwrap());
}

/// Sparse ESA takes another way to its matrices once a wiki has more than 65,536 articles.
#[test]
fn a_large_wikis_sparse_matrix_agrees_with_its_pairs() {
    let words = ["otter", "heron", "river", "fish", "reed", "coin", "loan"];
    let document = |n: usize| {
        w3c3::Document::new(n.to_string(), format!("{} {}", words[n % 7], words[n % 5 * (n % 2)]))
    };
    let corpus = w3c3::Corpus::from_documents((0..66_000).map(document), "en").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let builder = w3c3::Builder::new(w3c3::Preset::Paper).corpus(corpus);
    let index = builder.build(folder.path().join("large.w3c3")).unwrap();

    let terms = words.map(w3c3::Term::new);
    let places: Vec<[u32; 2]> = (0..49).map(|cell| [cell / 7, cell % 7]).collect();
    let pairs = index.esa().pairs_among(terms.to_vec(), places.to_vec()).unwrap();
    let matrix = index.esa().matrix(words, words).unwrap();
    assert!(pairs[1] > 0.01 && pairs[1] < 0.99);
    assert!(matrix.iter().zip(pairs).all(|(cell, pair)| (cell - pair).abs() < 1e-4));
    assert!(index.esa().pairs_among(terms.to_vec(), vec![[0, 7]]).is_err());
}
