use w3c3_combine::{IndexId, Scale, Weights};
use w3c3_eval::{
    Evaluation, evaluate,
    norms::{RatedPair, RatedPairs},
    report::{Report, Section},
    table::Delimiter,
};

use crate::toy::toy;

const MARKUP: &str = "<b>\"&\u{1b}";

/// The model scores a pair by the length of its first term, and knows no empty one.
fn evaluation(pairs: usize, word: &str) -> Evaluation {
    let pair = |i: usize| RatedPair::new("x".repeat(i % 5), word, (i % 5) as f64 - 1.0);
    let model =
        toy(
            MARKUP,
            |a, _| if a.text().is_empty() { f32::NAN } else { a.text().len() as f32 / 10.0 },
        );
    evaluate(&RatedPairs::new(MARKUP, (0..pairs).map(pair).collect()), &[&model]).unwrap()
}

#[test]
fn users_text_is_escaped_on_the_page_and_in_the_terminal() {
    let evaluation = evaluation(5, MARKUP);
    let mut report = Report::new(MARKUP, vec![evaluation.section()]);
    report.provenance.push((MARKUP.into(), MARKUP.into()));
    let html = report.html();
    assert!(html.contains("<dd>&lt;b&gt;&quot;&amp;") && !html.contains("<b>"));
    assert!(!html.contains("src=") && !html.contains("http"));
    assert!(!report.to_string().contains('\u{1b}'));
}

#[test]
fn dense_plots_are_binned() {
    let marks = |pairs| {
        let html = Report::new("", vec![evaluation(pairs, "elm").section()]).html();
        ["<circle", "<circle class=\"unknown\"", "<rect"].map(|mark| html.matches(mark).count())
    };
    assert_eq!(marks(10), [10, 2, 0]);
    assert_eq!(marks(5000), [0, 0, 5]);
}

#[test]
fn items_are_written_with_unknown_scores_empty() {
    let mut csv = Vec::new();
    evaluation(2, "=A1").items.table("").write_delimited(&mut csv, Delimiter::COMMA).unwrap();
    assert!(csv.ends_with(b"\n,'=A1,-1,\nx,'=A1,0,0.1\n"), "{}", String::from_utf8_lossy(&csv));
}

#[test]
fn json_and_csv_hold_the_same_values() {
    let evaluation = evaluation(10, "elm");
    let report = Report::new("", vec![evaluation.section()]);
    let json = serde_json::to_value(&report).unwrap();
    let table = &json["sections"][0]["tables"][0];
    assert_eq!((&table["columns"][6], &table["rows"][0][6]), (&"Covered".into(), &8.into()));
    assert_eq!(serde_json::to_value(&evaluation).unwrap()["outcomes"][0]["covered"], 8);

    let mut tsv = Vec::new();
    report.write_delimited(&mut tsv, Delimiter::TAB).unwrap();
    let tsv = String::from_utf8(tsv).unwrap();
    assert!(tsv.lines().all(|line| line.split('\t').count() == 5));
    assert!(tsv.contains("\tCovered\t8\n"));
}

#[test]
fn fitted_weights_make_a_section() {
    let row = |i: u8| [i, i * i % 7, i % 3].map(|score| Some(f32::from(score) / 10.0));
    let scores: Vec<_> = (0..12).map(row).collect();
    let human: Vec<_> = (0..12).map(|i| f64::from(i + i % 2)).collect();
    let index = IndexId { name: "tiny".into(), fingerprint: String::new() };
    let fit = Weights::fit(&scores, &human, Scale::Raw, index).unwrap();
    let text = Section::from(&fit).to_string();
    assert!(text.contains(&format!("R = {:.3}, N = 12.", fit.regression.r)), "{text}");
    assert!(text.contains("Cross-validated in 10 folds"), "{text}");
}
