//! The benchmarks ask what they say that they ask.

use w3c3::Preset;
use w3c3_benches::cases::cases;
use w3c3_benches::fixture::Fixture;
use w3c3_benches::generator::Generator;
use w3c3_benches::stages::timed_build;
use w3c3_benches::workload::{Kind, Workload};

#[test]
fn every_case_runs_on_terms_of_its_kind() {
    let shape = Generator { articles: 60, words_per_article: 300, links_per_article: 30, seed: 0 };
    let fixture = Fixture::generated(shape).unwrap();
    let (builder, path) = fixture.builder(Preset::Default);
    let stages = timed_build(builder, &path).unwrap();
    for model in ["COALS", "ESA", "WLM"] {
        assert!(stages.iter().any(|(name, _)| name.starts_with(model)), "{stages:?}");
    }

    let index = w3c3::Index::open(path).unwrap();
    let workload = Workload::draw(&index).unwrap();
    let total = |kind| workload.terms(kind).iter().map(|word| index.count(word)).sum::<u64>();
    assert!(total(Kind::Frequent) > total(Kind::Rare) && total(Kind::Rare) > 0);
    assert_eq!(total(Kind::Unknown), 0);
    assert!(index.senses(&workload.terms(Kind::Ambiguous)[0]).unwrap().len() > 1);

    let mut cases = cases(&index, &workload).unwrap();
    assert!(cases.iter().any(|case| case.to_string() == "neighbors/wlm/ambiguous"));
    cases.iter_mut().for_each(|case| case.run().unwrap());
}
