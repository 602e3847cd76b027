use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use w3c3_core::{ListMode, Term};
use w3c3_corpus::Document;
use w3c3_wlm::{Params, SenseChoice};

use crate::Built;
use crate::plain::{Plain, best};

const ANCHORS: [&str; 8] = ["a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7"];

/// Sixteen articles that link to each other and to four missing pages. An anchor has up to three
/// senses, some shared with the next anchor, and some anchors are phrases of two others.
fn wikis() -> impl Strategy<Value = Vec<Document>> {
    let link = prop_oneof![
        (0..8usize, 0..3usize).prop_map(|(n, sense)| (2 * n + sense, ANCHORS[n].to_uppercase())),
        (0..20usize, "a[01] a[0-3]|other"),
    ];
    let article = |(number, links): (usize, Vec<(usize, String)>)| {
        let page = Document::new(format!("T{number}"), "text");
        links.into_iter().fold(page, |page, (to, anchor)| page.link(format!("T{to}"), anchor))
    };
    vec(vec(link, 0..11), 16)
        .prop_map(move |all| all.into_iter().enumerate().map(article).collect())
}

/// Where the formulas leave a tie open, any of its outcomes is right.
fn is_one_of(got: Option<f64>, expected: &[f64]) -> Result<(), TestCaseError> {
    let found = |got: f64| expected.iter().any(|expected| (got - expected).abs() < 1e-4);
    prop_assert!(got.map_or(expected.is_empty(), found), "got {got:?}, expected {expected:?}");
    Ok(())
}

/// Every way to give each word the sense most related to the one before; the first, its commonest.
fn chains<'a>(plain: &Plain<'a>, list: &[&str]) -> Vec<Vec<&'a str>> {
    let extend = |chain: &Vec<&'a str>, word| {
        let merit = |(sense, commonness)| {
            (sense, chain.last().map_or(commonness, |before| plain.concepts(before, sense)))
        };
        let senses = best(plain.senses(word).into_iter().map(merit));
        senses.into_iter().map(|sense| [chain, &[sense][..]].concat()).collect::<Vec<_>>()
    };
    list.iter().fold(vec![vec![]], |all, word| all.iter().flat_map(|c| extend(c, word)).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(13), ..Default::default() })]

    #[test]
    fn concepts_follow_the_formula(wiki in wikis()) {
        let (built, plain) = (Built::new(&wiki, &Params::paper())?, Plain(&wiki));
        let targets = wiki[..3].iter().flat_map(|page| &page.links).map(|link| &link.target);
        for a in targets {
            for b in wiki.iter().map(|page| &page.title) {
                is_one_of(built.score(Term::article(a), Term::article(b)), &[plain.concepts(a, b)])?;
            }
        }
    }

    #[test]
    fn terms_follow_the_formula(wiki in wikis()) {
        let (built, plain) = (Built::new(&wiki, &Params::paper())?, Plain(&wiki));
        for (a, b) in ANCHORS.into_iter().flat_map(|a| ANCHORS.map(|b| (a, b))) {
            is_one_of(built.score(a, b), &plain.terms(a, b))?;
            prop_assert_eq!(built.score(a, b), built.score(b, a));
        }
    }

    #[test]
    fn discounted_terms_follow_the_formula(wiki in wikis()) {
        let mut params = Params::paper();
        (params.choice, params.direct_link) = (SenseChoice::Discounted, 0.5);
        let (built, plain) = (Built::new(&wiki, &params)?, Plain(&wiki));
        for (a, b) in ANCHORS.into_iter().zip(ANCHORS.into_iter().cycle().skip(1)) {
            is_one_of(built.score(a, b), plain.discounted_terms(a, b).as_slice())?;
        }
    }

    #[test]
    fn lists_follow_the_formula(wiki in wikis(), words in Just(ANCHORS).prop_shuffle()) {
        let (built, plain) = (Built::new(&wiki, &Params::paper())?, Plain(&wiki));
        let (list, lure) = (&words[..3], words[3]);
        prop_assume!(words[..4].iter().all(|word| !plain.senses(word).is_empty()));

        let mut halves = Vec::new();
        for chain in chains(&plain, list) {
            halves.extend(best(plain.senses(lure)).iter().map(|lure| plain.halves(&chain, lure)));
        }
        for (mode, share) in
            [(ListMode::GistInLinks, 1.0), (ListMode::Gist, 0.5), (ListMode::GistOutLinks, 0.0)]
        {
            let mix = |&[incoming, outgoing]: &[f64; 2]| share * incoming + (1.0 - share) * outgoing;
            is_one_of(built.list(list, lure, mode), &Vec::from_iter(halves.iter().map(mix)))?;
        }

        let fame = |(sense, _)| (sense, plain.in_links(sense).len() as f64);
        let sent = |target| {
            let senses = list.iter().flat_map(|word| plain.senses(word));
            senses.filter(|sense| plain.out_links(sense.0).contains(target)).count() as f64
        };
        let counts = Vec::from_iter(best(plain.senses(lure).into_iter().map(fame)).into_iter().map(sent));
        is_one_of(built.list(list, lure, ListMode::Activation), &counts)?;
    }
}
