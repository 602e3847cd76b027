//! The example of Rohde, Gonnerman & Plaut (2005), with words in place of its punctuation.

use w3c3_coals::Params;
use w3c3_core::{ListMode, Part};

use crate::{Built, plain};

const TEXT: &str = "how much wood would a woodchuck chuck comma if a woodchuck could chuck wood \
    query as much wood as a woodchuck would comma if a woodchuck could chuck wood stop";
const COSINES: [(&str, &str, f64); 3] = [
    ("could", "chuck", 0.694_766),
    ("wood", "woodchuck", 0.164_509),
    ("would", "could", 0.322_790),
];
/// Cells are stored in 16 bits.
const ROUNDING: f64 = 2e-5;

fn woodchuck(exponent: f32) -> Built {
    let mut params = Params::paper();
    (params.min_count, params.exponent) = (1, exponent);
    Built::new(&[TEXT.into()], "xx", &params).unwrap()
}

#[test]
fn cells_are_the_published_ones() {
    let built = woodchuck(-1.0);
    assert_eq!(built.words().len(), 13);
    for (row, column, kept) in [
        ("a", "woodchuck", 0.309_570),
        ("a", "wood", 0.0),
        ("as", "as", 0.175_412),
        ("how", "much", 0.437_693),
        ("wood", "would", 0.034_164),
        ("chuck", "could", 0.305_794),
    ] {
        assert!((built.cell(row, column) - kept).abs() < ROUNDING, "{row}, {column}");
    }
}

#[test]
fn cosines_are_the_published_ones() {
    // With every component kept and none scaled, the SVD only rotates the rows.
    let built = woodchuck(0.0);
    let row = |word| built.words().iter().map(|column| built.cell(word, column)).collect();
    for (a, b, cosine) in COSINES {
        let rows: [Vec<f64>; 2] = [a, b].map(row);
        assert!((plain::cosine(&rows[0], &rows[1]) - cosine).abs() < 2.0 * ROUNDING, "{a}, {b}");
        assert!((built.cosine(a, b).unwrap() - cosine).abs() < 0.01, "{a}, {b}");
    }
}

#[test]
fn a_list_activates_the_lure_s_column_and_its_gist_is_its_sum() {
    let built = woodchuck(0.0);
    let (list, lure) = (["could", "zzyzx", "wood"].map(|w| built.query(w)), built.query("chuck"));
    let score = |mode| f64::from(built.coals.list(&list, &lure, mode).unwrap());

    let activation = built.cell("could", "chuck") + built.cell("wood", "chuck");
    assert!((score(ListMode::Activation) - activation).abs() < 1e-6);

    let cosine = |a, b| built.cosine(a, b).unwrap();
    let length = (2.0 + 2.0 * cosine("could", "wood")).sqrt();
    let gist = (cosine("could", "chuck") + cosine("wood", "chuck")) / length;
    assert!((score(ListMode::Gist) - gist).abs() < 0.01);
}
