use w3c3_core::Term;
use w3c3_eval::{
    Models, Role, Weighting, evaluate,
    norms::*,
    study::{self, Options, RankingFigures},
};

use crate::toy::{Toy, noise, toy};

/// Terms here are numbers, and near ones are related. Any other term is unknown.
fn nearness(a: Term, b: Term) -> f32 {
    let number = |term: Term| term.text().parse().unwrap_or(f32::NAN);
    1.0 - (number(a) - number(b)).abs() / 100.0
}

/// Calls `run` with three parts that each see nearness through noise of their own.
fn with_parts<T>(run: impl FnOnce(&Models) -> T) -> T {
    let [a, b, c] = [1, 2, 3].map(|seed| toy("", move |a, b| nearness(a, b) + noise(seed, a, b)));
    run(&Models { parts: Some([&a, &b, &c]), others: vec![&toy("exact", nearness)] })
}

fn rated(count: u32) -> RatedPairs {
    let pair = |i: u32| RatedPair::new((i / 100).to_string(), (i % 100).to_string(), 0.0);
    let rate = |pair: RatedPair| {
        let [a, b] = pair.terms.each_ref().map(Term::from);
        RatedPair { rating: nearness(a, b).into(), ..pair }
    };
    RatedPairs::new("near", (0..count).map(pair).map(rate).collect())
}

#[test]
fn unknown_pairs_count_as_zero_beside_the_covered_figure() {
    let mut pairs = rated(3);
    pairs.pairs.push(RatedPair::new("1", "emu", 2.0));
    let outcome = evaluate(&pairs, &[&toy("exact", nearness)]).unwrap().outcomes.remove(0);
    assert_eq!((outcome.items, outcome.covered), (4, 3));
    assert!((outcome.all.spearman.unwrap().value + 0.2).abs() < 1e-12);
    assert!((outcome.covered_only.spearman.unwrap().value - 1.0).abs() < 1e-12);
}

#[test]
fn study_1_bears_out_the_claims_where_they_are_true() {
    let norms = WordSim { pairs: rated(900), categories: vec![Some(Category::Antonyms); 10] };
    let findings = with_parts(|models| study::wordsim(&norms, models)).unwrap();
    let roles: Vec<_> = findings.evaluation.outcomes.iter().map(|outcome| outcome.role).collect();
    assert_eq!(roles[3..], [Role::Unweighted, Role::Weighted, Role::CrossValidated, Role::Other]);
    assert_eq!(findings.claims.iter().filter(|claim| claim.holds).count(), 3);
    let published: Vec<_> = findings.evaluation.outcomes.iter().map(|o| o.published).collect();
    assert_eq!(published, [Some(0.72), Some(0.67), None, None, None, None, None]);
    assert!(findings.oracles[0].correlation > findings.evaluation.correlation(Role::Weighted));

    let [antonyms, all] = &findings.distances[..] else { panic!("expected two groups") };
    assert_eq!((antonyms.pairs, all.pairs, all.means[6]), (10, 900, Some(0.0)));
    assert!(all.means[3] < all.means[0]);
}

#[test]
fn a_study_reports_where_the_combination_loses_or_cannot_be_fitted() {
    let (exact, blind) = (toy("", nearness), toy("", |_, _| f32::NAN));
    let useless = toy("", |a, b| noise(1, a, b));
    let models = Models { parts: Some([&exact, &useless, &blind]), others: Vec::new() };
    let norms = WordSim { pairs: rated(50), categories: Vec::new() };
    let findings = study::wordsim(&norms, &models).unwrap();
    assert!(matches!(findings.evaluation.weighting, Some(Weighting::Failed(_))));
    assert!(!findings.claims[0].holds);
    assert!(findings.section().to_string().contains("WLM gives all pairs the same score"));
}

#[test]
fn study_2_scores_each_unordered_pair_with_its_senses() {
    let rows = [("ash_(tree)", "tall", 1.0), ("elm", "tall", 2.0), ("owl", "wise", 3.0)];
    let model = toy("senses", |a, b| f32::from(a.context() == Some("tree") && b.text() == "elm"));
    let models = Models { parts: None, others: vec![&model] };
    let items = study::features(&FeatureNorms::new("", rows), &models).unwrap().evaluation.items;
    assert_eq!(items.human, [1.0, 0.0, 0.0]);
    assert_eq!(items.scores[0].values, items.human);
}

/// Each cue's responses are the 13 numbers after it, listed from the strongest.
fn successors(cues: u32) -> AssociationNorms {
    let pair = |cue: u32, step: u32| {
        RatedPair::new(cue.to_string(), (cue + step).to_string(), 1.0 / f64::from(step))
    };
    AssociationNorms::new("", (0..cues).flat_map(|cue| (1..=13).map(move |step| pair(cue, step))))
}

#[test]
fn study_3_puts_a_perfect_model_first_and_a_blind_one_at_chance() {
    let (exact, blind) = (Toy { directed: true, ..toy("exact", nearness) }, toy("", |_, _| 0.0));
    let models = Models { parts: None, others: vec![&exact, &blind] };
    let findings = study::association(&successors(1400), &models, &Options::default()).unwrap();
    let closed: Vec<_> = findings.closed.iter().map(|ranking| ranking.all.unwrap()).collect();
    assert_eq!(closed[0], RankingFigures { median: 3.0, first: 1.0 });
    assert!(closed[1].median == 7.0 && (closed[1].first - 1.0 / 13.0).abs() < 0.025);
    assert_eq!(closed[2], RankingFigures { median: 11.0, first: 0.0 });

    // A number's successor ties with its predecessor, and the last cue's is no cue.
    let [exact, blind, opposite] = &findings.open[..] else { panic!("expected three rows") };
    assert_eq!((exact.cues, &*opposite.model), (1399, "exact association"));
    assert!((exact.all.unwrap().first - 0.5).abs() < 0.05);
    assert!((blind.all.unwrap().median - 700.0).abs() < 70.0);
    assert!(opposite.all.unwrap().median >= 1398.0);
}

#[test]
fn the_open_protocol_leaves_out_inflections() {
    let pairs = [("OWL", "BARN"), ("OWLS", "OWL"), ("BARN", "ELM"), ("ELM", "BARN")];
    let norms = AssociationNorms::new("", pairs.map(|(a, b)| RatedPair::new(a, b, 0.5)));
    let model = toy("", |_, word| if word.text() == "barn" { 0.1 } else { 0.9 });
    let models = Models { parts: None, others: vec![&model] };
    let findings = study::association(&norms, &models, &Options::default()).unwrap();
    assert_eq!((findings.closed[0].cues, findings.open[0].cues), (4, 3));
    assert_eq!(findings.open[0].all, Some(RankingFigures { median: 2.0, first: 0.0 }));
}

#[test]
fn study_3_ranks_by_both_combinations() {
    let run = |models: &Models| study::association(&successors(200), models, &Options::default());
    let open = with_parts(run).unwrap().open;
    let medians: Vec<_> = open.iter().map(|ranking| ranking.all.unwrap().median).collect();
    assert_eq!([open[3].role, open[4].role], [Role::Unweighted, Role::Weighted]);
    assert!(medians[..3].iter().all(|&part| part > medians[3] && part > medians[4]), "{medians:?}");
}

#[test]
fn study_4_has_every_variant() {
    let list = |i: u32| DrmList {
        lure: "0".into(),
        words: vec![i.to_string(), (i + 1).to_string()],
        mean_bas: -f64::from(i),
    };
    let lists: Vec<_> = (0..40).map(list).collect();
    let findings = with_parts(|models| study::drm(&lists, models)).unwrap();
    let variants =
        [&findings.gist, &findings.gist_in_links, &findings.gist_out_links, &findings.activation];
    assert_eq!(variants.map(|v| v.outcomes[2].published), [0.24, 0.36, 0.34, 0.53].map(Some));
    assert!(variants.iter().all(|variant| variant.correlation(Role::Other) > Some(0.999)));
    assert_eq!(findings.items().columns.len(), 3 + 4 * 7);
    let reduced = findings.without_coals.unwrap();
    let names: Vec<_> =
        reduced.regression().unwrap().coefficients.iter().map(|c| &c.name).collect();
    assert_eq!(names, ["ESA", "WLM"]);
}

#[test]
fn empty_norms_give_empty_results() {
    with_parts(|models| {
        let words = WordSim { pairs: rated(0), categories: Vec::new() };
        let features = FeatureNorms { name: String::new(), concepts: Vec::new() };
        let evaluations = [
            study::wordsim(&words, models).unwrap().evaluation,
            study::features(&features, models).unwrap().evaluation,
            study::association(&successors(0), models, &Options::default()).unwrap().evaluation,
            study::drm(&[], models).unwrap().gist,
        ];
        assert!(evaluations.iter().all(|e| e.correlation(Role::Unweighted).is_none()));
    });
}
