//! The readers and studies on the real norms, in the `norms` folder of `W3C3_DATA`.

#[path = "it/toy.rs"]
mod toy;

use std::{collections::HashMap, env, fs, io, path::PathBuf};

use toy::{noise, toy};
use w3c3_eval::{Models, norms::*, study, table::Options};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("W3C3_DATA").expect("W3C3_DATA is not set")).join("norms").join(name)
}

fn norms() -> Folder {
    Folder::open(path("")).unwrap()
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn a_random_model_meets_every_item_and_scores_at_chance() {
    let random = toy("random", |a, b| noise(7, a, b));
    let (norms, models) = (norms(), Models { parts: None, others: vec![&random] });
    let usf = study::association(&norms.usf().unwrap(), &models, &Default::default()).unwrap();
    let evaluations = [
        &study::wordsim(&norms.wordsim().unwrap(), &models).unwrap().evaluation,
        &study::features(&norms.mcrae().unwrap(), &models).unwrap().evaluation,
        &usf.evaluation,
        &study::drm(&norms.drm().unwrap(), &models).unwrap().gist,
    ];
    assert_eq!(evaluations.map(|e| e.outcomes[0].items), [353, 146_070, 72_176, 55]);
    assert_eq!(usf.closed[0].cues, 5_018);
    for figures in [usf.closed[0].all.unwrap(), usf.closed_chance.unwrap()] {
        assert!(figures.median == 7.0 && (figures.first - 0.08).abs() < 0.012, "{figures:?}");
    }
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn mcrae_cosines_match_the_publishers_matrices() {
    let concepts = norms().mcrae().unwrap().concepts;
    let by_name: HashMap<_, _> = concepts.iter().map(|concept| (&*concept.name, concept)).collect();
    let zip = fs::File::open(path("mcrae/McRae-BRM-2005.zip")).unwrap();
    let (mut zip, mut compared) = (zip::ZipArchive::new(zip).unwrap(), 0);
    for part in ["1-200", "201-400", "401-541"] {
        let name = format!("McRae-BRM-InPress/cos_matrix_brm_IFR_{part}.txt");
        let text = io::read_to_string(zip.by_name(&name).unwrap()).unwrap();
        let rows: Vec<Vec<_>> = text.lines().map(|row| row.split_whitespace().collect()).collect();
        for row in &rows[1..] {
            for (column, published) in rows[0].iter().zip(row).skip(1) {
                let ours = by_name[row[0]].cosine(by_name[column]);
                let error = (ours - published.parse::<f64>().unwrap()).abs();
                assert!(error <= 0.00051, "{} and {column}: {ours}, not {published}", row[0]);
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 541 * 541);
    assert_eq!(concepts.iter().filter(|concept| concept.term().context().is_some()).count(), 25);
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn the_publishers_zips_alone_give_the_same_norms() {
    let flat = tempfile::tempdir().unwrap();
    for (from, to) in [("ws353/wordsim353.zip", "a.zip"), ("mcrae/McRae-BRM-2005.zip", "b.zip")] {
        fs::copy(path(from), flat.path().join(to)).unwrap();
    }
    let (zipped, unpacked) = (Folder::open(&flat).unwrap(), norms());
    assert_eq!(zipped.wordsim().unwrap().pairs, unpacked.wordsim().unwrap().pairs);
    assert_eq!(zipped.mcrae().unwrap(), unpacked.mcrae().unwrap());
    assert_eq!(unpacked.wordsim().unwrap().categories.iter().flatten().count(), 353);
    assert!(unpacked.drm().unwrap().iter().all(|list| list.words.len() == 15));
    assert_eq!(unpacked.lee50().unwrap().pairs.len(), 1_225);
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn files_of_rated_pairs_need_no_options() {
    for (file, count, term_column, rating_column) in [
        ("men/MEN_dataset_lemma_form.dev", 2_000, 0, 2),
        ("simlex/SimLex-999.txt", 999, 0, 3),
        ("simverb/SimVerb-500-dev.txt", 500, 0, 3),
        ("ws353/combined.csv", 353, 0, 2),
        ("ws353/set2.tab", 200, 0, 2),
        ("ws353/wordsim353_agreed.txt", 352, 1, 3),
    ] {
        let pairs = RatedPairs::open(path(file), &Options::default()).unwrap().pairs;
        assert_eq!(pairs.len(), count, "{file}");
        let text = fs::read_to_string(path(file)).unwrap();
        for (pair, line) in pairs.iter().rev().zip(text.lines().rev()) {
            let cells: Vec<_> = line.split([' ', '\t', ',']).collect();
            let untagged = |at: usize| cells[term_column + at].split('-').next().unwrap();
            let rating = cells[rating_column].parse().unwrap();
            assert_eq!(*pair, RatedPair::new(untagged(0), untagged(1), rating), "{file}");
        }
    }
}
