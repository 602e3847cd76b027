use std::ops::Range;

use w3c3_core::{ListMode, Term};
use w3c3_corpus::Document;
use w3c3_wlm::Params;

use crate::Built;

/// A thousand articles, titled by number. Each entry links a range of them to a target by an anchor.
fn wiki(links: &[(Range<usize>, &str, &str)]) -> Built {
    let article = |number: usize| {
        let own = links.iter().filter(|link| link.0.contains(&number));
        own.fold(Document::new(number.to_string(), "text"), |d, link| d.link(link.1, link.2))
    };
    Built::new(&(0..1000).map(article).collect::<Vec<_>>(), &Params::paper()).unwrap()
}

#[track_caller]
fn assert_score(got: Option<f64>, expected: f64) {
    assert!(got.is_some_and(|got| (got - expected).abs() < 2e-6), "{got:?}, not {expected}");
}

#[test]
fn the_two_halves_and_their_mean() {
    let built = wiki(&[
        // 50 and 20 in-links, 10 of them shared.
        (100..150, "0", "otter"),
        (140..160, "1", "heron"),
        // Two out-links each, all of one weight and one of them shared: a cosine of a half.
        (0..2, "Shared", ""),
        (0..1, "Left", ""),
        (1..2, "Right", ""),
        (2..3, "Left", ""),
        (2..3, "Right", ""),
    ]);
    assert_score(built.list(&["otter"], "heron", ListMode::GistInLinks), 0.588_592);
    assert_score(built.list(&["otter"], "heron", ListMode::GistOutLinks), 0.333_333);
    assert_score(built.score("Otter", "HERON"), (0.588_592 + 0.333_333) / 2.0);
    assert_eq!(built.score(Term::article("0"), "1"), built.score("otter", "heron"));
}

#[test]
fn a_phrase_in_either_order_boosts_unrelated_words() {
    let built = wiki(&[(0..5, "Sea", "sea"), (5..9, "Otter", "otter"), (20..50, "X", "sea otter")]);
    assert_score(built.score("sea", "otter"), 30f64.ln() / 30.0);
    assert_score(built.score("otter", "sea"), 30f64.ln() / 30.0);
    assert_score(built.score(Term::article("Sea"), Term::article("Otter")), 0.0);
}

#[test]
fn a_sense_needs_one_link_in_a_hundred() {
    for (common_uses, score) in [(99, 0.5), (100, 0.0)] {
        let built = wiki(&[
            (0..common_uses, "Bank", "bank"),
            (500..501, "Shore", "bank"),
            (500..501, "River", "river"),
        ]);
        assert_score(built.score("bank", "river"), score);
    }
}

#[test]
fn a_commoner_sense_wins_unless_it_is_far_less_related() {
    // The rare sense has the in-links of the river, and scores a half.
    for (shared, common_wins) in [(5, true), (1, false)] {
        let built = wiki(&[
            (0..10, "River", "river"),
            (0..10, "Shore", "bank"),
            (10 - shared..30 - shared, "Bank", "bank"),
        ]);
        let common = built.score(Term::article("Bank"), "river").unwrap();
        assert_eq!(common >= 0.6 * 0.5, common_wins);
        assert_score(built.score("bank", "river"), if common_wins { common } else { 0.5 });
    }
}
