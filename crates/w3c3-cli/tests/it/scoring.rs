use serde_json::{Value, json};
use w3c3::{Index, Measure};

use crate::sandbox::Sandbox;

#[test]
fn scores_are_the_librarys_to_the_last_digit() {
    let sandbox = Sandbox::new();
    let score =
        Index::open(sandbox.path("toy.w3c3")).unwrap().relatedness("tiger", "lion").unwrap();
    let csv = sandbox.ok("score tiger lion --format csv");
    let (header, row) = csv.split_once('\n').unwrap();
    assert_eq!(header, "term1,term2,coals,esa,wlm,w3c3,note");
    let printed: Vec<_> = row.split(',').skip(2).take(4).map(|cell| cell.parse().ok()).collect();
    assert_eq!(printed, Measure::ALL.map(|measure| score.get(measure)));
    assert_eq!(sandbox.ok("score tiger lion --format tsv"), csv.replace(',', "\t"));
    assert!(sandbox.ok("score tiger lion").contains(&format!("{:.3}", score.w3c3.unwrap())));
}

#[test]
fn every_way_to_ask_gives_the_same_score() {
    let sandbox = Sandbox::new()
        .with("pairs.csv", "tiger,lion\ntiger,piano\n")
        .with("others.txt", "lion\npiano\n")
        .with("tiger.txt", "tiger\n");
    for model in ["coals", "esa", "wlm", "w3c3"] {
        let expected = sandbox.column("score tiger lion piano", model);
        for line in ["tiger lion piano", "--pairs pairs.csv", "tiger --against others.txt"] {
            assert_eq!(sandbox.column(&format!("score {line} --model {model}"), model), expected);
        }
        let matrix =
            sandbox.json(&format!("matrix --terms tiger.txt --against others.txt -m {model}"));
        let difference = matrix[0]["lion"].as_f64().unwrap() - expected[0].as_f64().unwrap();
        assert!(difference.abs() < 1e-5, "{model}");
    }
}

#[test]
fn a_missing_score_is_empty_with_its_reason_and_spellings() {
    let sandbox = Sandbox::new();
    for model in ["", " -m esa"] {
        let row = &sandbox.json(&format!("score tigre lion{model}"))[0];
        assert_eq!(row["esa"], Value::Null);
        assert!(
            row["note"].as_str().unwrap().starts_with("\"tigre\" is unknown; did you mean tiger")
        );
    }
    assert!(sandbox.ok("score tigre lion --format csv").contains("\ntigre,lion,,,,,"));
    sandbox.fails(1, "neighbors tigre", &["unknown", "did you mean tiger"]);
}

#[test]
fn rows_come_back_in_order_with_their_own_columns() {
    let file = "Pilot\r\nItem;Prime;Target;note\r\n1; TIGER ;lion;=1+1\r\n\r\n2;cat;;-0,5\r\n";
    let run = Sandbox::new().run_on(file, "score --pairs - -m coals");
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!(lines[0], "Item,Prime,Target,input_note,coals,note");
    assert!(
        lines[1].starts_with("1,TIGER,lion,'=1+1,0.") && lines[2].starts_with("2,cat,,\"-0,5\",,")
    );
}

#[test]
fn a_file_of_several_chunks_keeps_its_order() {
    let rows = (0..70_000).map(|n| format!("{n},tiger,{}\n", ["lion", "piano", "cat"][n % 3]));
    let sandbox =
        Sandbox::new().with("long.csv", format!("id,word1,word2\n{}", rows.collect::<String>()));
    let expected = sandbox.column("score tiger lion piano cat", "coals");
    let rows = sandbox.json("score --pairs long.csv -m coals");
    assert_eq!(rows.as_array().unwrap().len(), 70_000);
    for (n, row) in rows.as_array().unwrap().iter().enumerate() {
        assert_eq!((&row["id"], &row["coals"]), (&json!(n.to_string()), &expected[n % 3]));
    }
}

#[test]
fn a_doubtful_file_names_the_flag_that_settles_it() {
    let sandbox = Sandbox::new().with("in.csv", "left,right\ntiger,lion\n");
    sandbox.fails(1, "score --pairs in.csv", &["in.csv, line 1", "--header"]);
    assert_eq!(sandbox.column("score --pairs in.csv --header", "left"), ["tiger"]);
    assert_eq!(sandbox.column("score --pairs in.csv --skip 1", "term1"), ["tiger"]);
    assert_eq!(sandbox.column("score --pairs in.csv --no-header", "term1"), ["left", "tiger"]);
}

#[test]
fn a_guess_about_the_first_row_is_told() {
    let sandbox = Sandbox::new().with("in.csv", "hunter,prey\ntiger,lion\n");
    let told = sandbox.run("score --pairs in.csv").err;
    assert!(told.starts_with("note: in.csv: line 1, \"hunter prey\", is read as data"), "{told}");
    assert_eq!(sandbox.run("score --pairs in.csv --no-header").err, "");
}

#[test]
fn a_term_may_be_an_article_a_file_or_a_sense() {
    let sandbox = Sandbox::new().with("text.txt", b"The lion hunts near a caf\xe9.\r\n");
    let score = |line: &str, model| sandbox.json(&format!("score {line}"))[0][model].as_f64();
    assert_eq!(
        score("text.txt tiger --as file,text", "w3c3").unwrap(),
        score("The+lion+hunts+near+a+café. tiger", "w3c3").unwrap()
    );
    assert!(score("Jaguar Car --as article", "wlm") < score("jaguar car", "wlm"));
    assert!(score("bank loan --context river", "wlm") < score("bank loan", "wlm"));
}

#[test]
fn percentiles_and_combinations_are_on_request() {
    let sandbox = Sandbox::new();
    let row = &sandbox.json("score tiger lion --percentiles")[0];
    assert!(row["w3c3_percentile"].as_f64().unwrap() > 95.0);
    let w3c3 =
        |how: &str| sandbox.json(&format!("score tiger lion --combine {how}"))[0]["w3c3"].clone();
    assert!(w3c3("mean") == row["w3c3"] && w3c3("calibrated") != row["w3c3"]);
}

#[test]
fn a_square_matrix_is_symmetric_and_names_unknown_terms() {
    let sandbox = Sandbox::new().with("terms.txt", "Word\ntiger\nlion\nzzyzx\n");
    let run = sandbox.run("matrix --terms terms.txt -m coals");
    let cells: Vec<Vec<_>> = run.out.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(cells[0], ["term", "tiger", "lion", "zzyzx"]);
    assert!(cells[1][2] == cells[2][1] && cells[1][1] == "1.0" && cells[3][1..] == [""; 3]);
    assert_eq!(run.err, "note: \"zzyzx\" is unknown\n");
}
