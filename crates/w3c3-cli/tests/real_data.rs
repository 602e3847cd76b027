//! The command on real dumps and norms, from the folder that `W3C3_DATA` names.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;

fn data() -> String {
    std::env::var("W3C3_DATA").expect("W3C3_DATA is not set")
}

fn w3c3(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_w3c3")).args(arguments).current_dir(data()).output().unwrap()
}

fn json(index: &str, arguments: &[&str]) -> Value {
    let output = w3c3(&[arguments, &["-i", index, "--format", "json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The path of the sample's `paper` index, built afresh in each run.
static PAPER: LazyLock<String> = LazyLock::new(|| {
    let index = format!("{}/sample-paper.w3c3", env!("CARGO_TARGET_TMPDIR"));
    let output = w3c3(&["build", "enwiki-sample", "--preset", "paper", "-o", &index]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    index
});

/// The correlations of COALS, ESA, WLM and unweighted W3C3 over all of so many items.
fn correlations(evaluation: &Value, kind: &str, items: usize) -> [f64; 4] {
    assert_eq!(evaluation["outcomes"][0]["items"], items);
    [0, 1, 2, 3].map(|model| evaluation["outcomes"][model]["all"][kind]["value"].as_f64().unwrap())
}

/// The references come from a rough NumPy version of the methods, built from the same sample.
#[track_caller]
fn assert_near(got: [f64; 4], reference: [f64; 4]) {
    assert!(got.iter().zip(reference).all(|(a, b)| (a - b).abs() < 0.03), "{got:?}");
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn the_paper_preset_agrees_with_people() {
    let files = ["ws353/combined.tab", "men/MEN_dataset_lemma_form.dev", "simlex/SimLex-999.txt"];
    let [a, b, c] = files.map(|file| format!("norms/{file}"));
    let results = json(&PAPER, &["eval", &a, &b, &c]);

    let wordsim = correlations(&results[0], "spearman", 353);
    let floors = [0.64, 0.36, 0.42, 0.655];
    assert!(wordsim.iter().zip(floors).all(|(&rho, floor)| rho >= floor), "{wordsim:?}");
    let [parts @ .., whole] = correlations(&results[1], "spearman", 2000);
    assert!(whole >= 0.67 && parts.iter().all(|&part| whole > part), "{parts:?} {whole}");
    assert_near(correlations(&results[2], "spearman", 999), [0.343, 0.198, 0.048, 0.282]);
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn the_studies_are_near_their_references() {
    let studies = &json(&PAPER, &["study", "all", "--norms", "norms"])["studies"];
    let of = |study: usize, kind, items| correlations(&studies[study]["evaluation"], kind, items);
    assert_near(of(0, "spearman", 353), [0.665, 0.385, 0.480, 0.678]);
    assert_near(of(1, "pearson", 146_070), [0.357, 0.231, 0.316, 0.416]);
    assert_near(of(2, "pearson", 72_176), [0.243, 0.128, 0.127, 0.223]);

    let closed = |figure: &str| {
        [0, 1, 2, 3].map(|model| studies[2]["closed"][model]["all"][figure].as_f64().unwrap())
    };
    assert_eq!(closed("median"), [6.0, 6.0, 6.0, 5.0]);
    assert_near(closed("first"), [0.22, 0.20, 0.14, 0.23]);
    let chance = &studies[2]["closed_chance"];
    assert!(chance["median"] == 7.0 && (chance["first"].as_f64().unwrap() - 0.08).abs() < 0.01);

    // There is no reference for the sample, so this holds the paper's claim.
    let [parts @ .., whole] = correlations(&studies[3]["gist"], "spearman", 55);
    assert!(parts.iter().all(|&part| whole > part && part > 0.0), "{parts:?} {whole}");
}

/// Each dump that builds, with its language and its articles.
const BUILT: [(&str, &str, u64); 10] = [
    ("article-pear.xml", "en", 1),
    ("bgwiki-latest-pages-articles-shortened.xml.bz2", "bg", 1),
    ("elwikivoyage.xml.bz2", "el", 1310),
    ("enwiki-20140102.tiny.xml.gz", "en", 1),
    ("enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2", "en", 106),
    ("enwiki-table-markup.xml.bz2", "en", 5),
    ("itwiki-schema-0.5.xml.bz2", "it", 3),
    ("itwiki-schema-0.8.xml.gz", "it", 608),
    ("pages-articles-p2566p2583.multistream.xml.bz2", "el", 16),
    ("pages-articles-p2566p2583.xml.bz2", "el", 16),
];

/// Each of the others, with its cause.
const REFUSED: [(&str, &str); 7] = [
    ("aawiki-20260101-pages-meta-current.xml.bz2", "no article with text"),
    ("article-pyrus-utf16.xml", "UTF-16 without a byte order mark"),
    ("article-pyrus.xml", "no article with text"),
    ("enwiki-2006-schema-0.3-cut-off.xml.bz2", "is cut off"),
    ("jawiki-cut-off.bz2", "Japanese"),
    ("pages-articles-p2566p2583.multistream-index.xml.bz2", "the index of a multistream dump"),
    ("stubs-without-text.xml.gz", "no article with text"),
];

#[test]
#[ignore = "needs W3C3_DATA"]
fn every_dump_is_built_or_refused_for_the_right_reason() {
    let entries = fs::read_dir(Path::new(&data()).join("dump-formats")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let listed = BUILT.iter().map(|b| b.0).chain(REFUSED.iter().map(|r| r.0)).map(String::from);
    assert_eq!(names.collect::<BTreeSet<_>>(), listed.collect());

    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("dump.w3c3").display().to_string();
    let build = |name: &str, preset: &str| {
        let output =
            w3c3(&["build", &format!("dump-formats/{name}"), "--preset", preset, "-o", &index]);
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    for (name, cause) in REFUSED {
        let (code, message) = build(name, "default");
        assert!(code == Some(1) && message.contains(name) && message.contains(cause), "{message}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{name} left a file");
    }
    for (name, language, articles) in BUILT {
        for preset in ["default", "paper"] {
            let (code, message) = build(name, preset);
            assert_eq!(code, Some(0), "{name}: {message}");
            let corpus = &json(&index, &["info"])["corpus"];
            assert!(corpus["language"] == language && corpus["articles"] == articles, "{name}");
            assert!(w3c3(&["verify", "-i", &index]).status.success(), "{name}");
        }
    }
}
