use crate::sandbox::Sandbox;

/// Model-labelled.
const RATINGS: &str = "Word 1,Word 2,Human (mean)\ntiger,lion,9\nbread,butter,8\nbank,money,8.5\n\
                       piano,violin,7\nmoon,sun,7.5\ncar,road,6\ncat,milk,5\nriver,boat,6.5\n\
                       sleep,music,2\ntiger,piano,0.5\nmoon,cheese,1\nbank,lion,0\ncar,bread,1.5\n";

fn sandbox() -> Sandbox {
    Sandbox::new().with("norms/combined.csv", RATINGS)
}

#[test]
fn exported_vectors_stand_in_the_same_table() {
    let sandbox = sandbox();
    sandbox.ok("export -o mine.txt");
    let results = sandbox.json("eval norms/combined.csv --vectors mine.txt");
    let outcomes = results[0]["outcomes"].as_array().unwrap();
    let names: Vec<_> = outcomes.iter().map(|outcome| &outcome["model"]).collect();
    assert_eq!(names, ["COALS", "ESA", "WLM", "W3C3", "mine.txt"]);
    let rho = |at: usize| outcomes[at]["all"]["spearman"]["value"].as_f64().unwrap();
    assert!(rho(3) > 0.7 && (rho(0) - rho(4)).abs() < 0.02);
    let csv = sandbox.ok("eval norms/combined.csv -m wlm --format csv");
    assert!(csv.lines().nth(1).unwrap().starts_with("combined.csv,WLM,0."), "{csv}");
}

#[test]
fn fitted_weights_serve_every_scoring_command_of_their_index_only() {
    let sandbox = sandbox().with("terms.txt", "tiger\nlion\n");
    assert!(sandbox.ok("fit norms/combined.csv --ranks -o w.json").contains("Regression on ranks"));
    for line in [
        "score tiger cat",
        "matrix --terms terms.txt",
        "neighbors tiger",
        "explain tiger cat",
        "drm score --lure sleep bed dream",
        "eval norms/combined.csv",
    ] {
        assert_ne!(sandbox.ok(&format!("{line} --weights w.json")), sandbox.ok(line), "{line}");
    }
    sandbox.ok("demo -o demo.w3c3");
    sandbox.fails(1, "score -i demo.w3c3 cat dog --weights w.json", &["toy.w3c3", "demo.w3c3"]);
}

#[test]
fn rows_without_a_rating_are_named() {
    let run = sandbox().run_on(&format!("{RATINGS}cat,dog,NA\n"), "eval - --format csv");
    assert_eq!(run.err, "note: standard input: left out 1 incomplete row, the first on line 15\n");
}

#[test]
fn too_few_ratings_save_no_weights() {
    let sandbox = sandbox().with("few.csv", "tiger,lion,9\ncat,car,1\n");
    sandbox.fails(1, "fit few.csv -o w.json", &["few.csv", "add more"]);
    assert!(!sandbox.path("w.json").exists());
}

#[test]
fn a_study_writes_its_page_and_items() {
    let sandbox = sandbox().with("a&b.txt", "tiger 1 0\nlion 2 1\n");
    let line = "study 1 --norms norms --report norms/page.html --items items --vectors a&b.txt";
    assert!(sandbox.ok(line).contains("W3C3 unweighted"));
    // The earlier page lies among the norms, but is not one of them.
    assert_eq!(sandbox.json(line)["studies"][0]["study"], "word_sim");
    let (page, info) = (sandbox.text("norms/page.html"), sandbox.json("info"));
    assert!(page.contains("<svg") && page.contains(info["fingerprint"].as_str().unwrap()));
    assert!(page.contains("a&amp;b.txt") && !page.contains("a&b.txt"));
    assert_eq!(sandbox.text("items/study1.csv").lines().count(), RATINGS.lines().count());
}

#[test]
fn a_calibrated_index_stands_beside_the_papers_models() {
    let sandbox = sandbox();
    sandbox.ok("demo -o demo.w3c3");
    let study = |flags: &str| sandbox.ok(&format!("study 1 --norms norms {flags}"));
    assert!(study("-i demo.w3c3").contains("W3C3 default"));
    assert!(!study("-i demo.w3c3 --combine mean").contains("W3C3 default"));
    assert!(study("--combine calibrated").contains("W3C3 calibrated"));
}

#[test]
fn missing_norms_are_named_and_leave_no_page() {
    let sandbox = sandbox();
    let files = sandbox.files();
    sandbox.fails(1, "study all --norms norms --report page.html", &["McRae-BRM-2005.zip"]);
    assert_eq!(sandbox.files(), files);
}
