use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use w3c3_coals::Params;
use w3c3_core::Forms;

use crate::{Built, plain};

/// Documents of a few paragraphs, with stop words, frequent words, rare ones and some capitals.
fn texts() -> impl Strategy<Value = Vec<String>> {
    let paragraph = vec("the|of|q[a-d]|[qQ][a-k]|z[a-z]|[1-2]", 1..14).prop_map(|w| w.join(" "));
    vec(vec(paragraph, 1..4).prop_map(|paragraphs| paragraphs.join("\n")), 5..24)
}

prop_compose! {
    fn params()(
        window in 1..6usize,
        close_gaps: bool,
        weights in select(&[(1.0, 0.0), (0.2, 0.0), (1.0, 0.5), (0.2, 0.3)]),
        columns in 6..30usize,
        min_count in 1..4u64,
        max_rows in 10..50usize,
        factored_rows in 8..30usize,
        dimensions in 2..7usize,
        exponent in prop_oneof![Just(-1.0), Just(-0.5), Just(0.0)],
    ) -> Params {
        let mut params = Params::paper();
        (params.window, params.close_gaps, params.columns) = (window, close_gaps, columns);
        (params.min_count, params.max_rows, params.factored_rows) = (min_count, max_rows, factored_rows);
        (params.dimensions, params.exponent) = (dimensions, exponent);
        (params.capital_weight, params.damping) = weights;
        params
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(11), ..Default::default() })]

    #[test]
    fn cells_follow_the_formula(texts in texts(), params in params()) {
        let (built, words) = (Built::new(&texts, "en", &params)?, plain::words(&texts, &params));
        let columns = plain::columns(&texts, &words, &params);
        prop_assert_eq!(&built.words(), &words);
        for (row, cells) in words.iter().zip(plain::matrix(&texts, &words, &params).row_iter()) {
            for (column, cell) in columns.iter().zip(cells.iter()) {
                prop_assert!((built.cell(row, column) - cell).abs() < 2e-5, "{row}, {column}");
            }
        }
    }

    #[test]
    fn cosines_are_those_of_a_dense_svd(texts in texts(), params in params()) {
        let words = plain::words(&texts, &params);
        let vectors = plain::vectors(&plain::matrix(&texts, &words, &params), &params);
        prop_assume!(vectors.is_some());
        let built = Built::new(&texts, "en", &params)?;
        // A row that the kept components miss has no direction to speak of.
        let mut rows: Vec<_> = words.into_iter().zip(vectors.unwrap()).collect();
        rows.retain(|(_, vector)| plain::dot(vector, vector) > 1e-4);
        for ((a, x), (b, y)) in rows.iter().flat_map(|a| rows.iter().map(move |b| (a, b))) {
            let (got, expected) = (built.cosine(a, b).unwrap(), plain::cosine(x, y));
            prop_assert!((got - expected).abs() < 0.015, "{a}, {b}: {got}, not {expected}");
        }
    }

    #[test]
    fn a_row_keeps_its_strongest_cells(texts in texts(), mut params in params(), kept in 0..5usize) {
        let whole = Built::new(&texts, "en", &params)?;
        params.contexts = kept;
        let cut = Built::new(&texts, "en", &params)?;
        for word in whole.words() {
            let [all, some] = [&whole, &cut].map(|built| {
                let mut cells = built.coals.contexts(&built.query(word)).row().values.to_vec();
                cells.sort_by(|a, b| b.total_cmp(a));
                cells
            });
            prop_assert_eq!(&some, &all[..kept.min(all.len())]);
        }
    }
}

#[test]
fn a_family_counts_as_if_its_words_were_spelt_alike() {
    let text = "otter fish river otters reed fish\nfishes otter heron reed rivers fish heron otter";
    let plain = text.replace("fishes", "fish").replace("ers", "er");
    let mut params = Params::paper();
    params.min_count = 1;
    let surface = Built::new(&[plain], "en", &params).unwrap();
    params.forms = Forms::Families;
    let families = Built::new(&[text.into()], "en", &params).unwrap();

    assert_eq!(families.words().len(), 5);
    for column in surface.words() {
        assert_eq!(families.cell("otters", column), surface.cell("otter", column));
    }
    assert_eq!(families.cosine("fishing", "fish"), Some(1.0), "an unseen inflection joins too");
    assert_eq!(surface.cosine("fishing", "fish"), None);
}
