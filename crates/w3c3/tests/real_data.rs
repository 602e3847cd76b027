//! The default preset's floors on the sample.
#![cfg(all(feature = "build", feature = "eval"))]

use std::path::PathBuf;

use w3c3::eval::norms::{Folder, RatedPairs};
use w3c3::eval::{Models, evaluate, study};
use w3c3::{Builder, Preset, Search};

#[test]
#[ignore = "needs W3C3_DATA"]
fn the_default_preset_holds_its_floors() -> Result<(), Box<dyn std::error::Error>> {
    let data = PathBuf::from(std::env::var_os("W3C3_DATA").ok_or("W3C3_DATA is not set")?);
    let folder = tempfile::tempdir()?;
    let builder = Builder::new(Preset::Default).input(data.join("enwiki-sample")).memory(1 << 30);
    let index = builder.build(folder.path().join("sample.w3c3"))?;

    let men =
        RatedPairs::open(data.join("norms/men/MEN_dataset_lemma_form.dev"), &Default::default())?;
    let outcomes =
        evaluate(&men, &[&index.w3c3(), &index.coals(), &index.esa(), &index.wlm()])?.outcomes;
    let spearman: Vec<f64> = outcomes.iter().map(|o| o.all.spearman.unwrap().value).collect();
    assert!(spearman[0] >= 0.785, "{spearman:?}");
    assert!(spearman[1..].iter().all(|&part| part < spearman[0]), "{spearman:?}");

    let (norms, w3c3) = (Folder::open(data.join("norms"))?.usf()?, index.w3c3());
    let models = Models { parts: None, others: vec![&w3c3] };
    let usf = study::association(&norms, &models, &Default::default())?;
    let directed = |model: &str| model == "W3C3 association";
    let outcome = usf.evaluation.outcomes.iter().find(|o| directed(&o.model)).unwrap();
    assert!(outcome.all.pearson.unwrap().value >= 0.29, "{outcome:?}");
    let open = usf.open.iter().find(|ranking| directed(&ranking.model)).unwrap().all.unwrap();
    assert!(open.median <= 17.0 && open.first >= 0.13, "{open:?}");

    // Snowball gives each of these pairs one stem.
    assert!(w3c3.score("university", "universe")?.unwrap() < 0.3);
    assert_eq!(index.coals().score("university", "universities")?, Some(1.0));

    // The rarer function words have a meaning, and the frequent ones are stop words.
    assert_eq!(w3c3.neighbors("below", &Search::top(1))?[0].word, "above");
    assert_eq!(index.coals().score("the", "of")?, None);
    assert_eq!(index.coals().score("above water", "water")?, Some(1.0));
    let answers = w3c3.associate(["want"], &Search::top(20))?;
    assert!(answers.iter().all(|hit| !["did", "you"].contains(&&*hit.word)), "{answers:?}");
    // A search for rare words is not held to the default least count.
    assert_eq!(w3c3.neighbors("tiger", &Search::top(3).max_count(10))?.len(), 3);
    Ok(())
}
