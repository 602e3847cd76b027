use serde_json::Value;

use crate::sandbox::Sandbox;

#[test]
fn searches_keep_to_their_limits() {
    let sandbox = Sandbox::new().with("among.txt", "piano\nlion\ntigers\n");
    for command in ["neighbors", "associate"] {
        assert_eq!(sandbox.column(&format!("{command} tiger -k 3"), "rank"), [1, 2, 3]);
        let among = sandbox.column(&format!("{command} tiger --among among.txt"), "word");
        assert_eq!(among, ["lion", "piano"], "{command}");
    }
    assert!(sandbox.column("neighbors tiger --min-count 99999", "word").is_empty());
    assert!(sandbox.column("neighbors tiger --percentiles", "percentile")[0].as_f64() > Some(95.0));
}

#[test]
fn context_reorders_senses() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.column("senses bank --context river", "title")[0], "River bank");
    assert_eq!(sandbox.column("senses bank --context money", "title")[0], "Bank");
    assert!(sandbox.ok("senses bank --format csv").starts_with("title,commonness\n"));
}

#[test]
fn an_explanation_is_the_same_in_every_format() {
    let sandbox = Sandbox::new();
    assert!(sandbox.ok("explain jaguar car").contains("jaguar is read as \"Jaguar Cars\""));
    assert_eq!(sandbox.json("explain jaguar car")["links"]["senses"][0], "Jaguar Cars");
    assert!(sandbox.ok("explain jaguar car --format csv").contains("\nwlm,sense1,Jaguar Cars,\n"));
    assert!(sandbox.ok("explain jaguar car").contains("Each links to the other"));
    assert!(sandbox.ok("explain car jaguar --format csv").contains("\nwlm,2_links_to_1,,1\n"));
    assert!(sandbox.ok("explain tigre car").contains("did you mean tiger"));
}

#[test]
fn lists_are_scored_predicted_and_generated() {
    let lists = "sleep,bed,dream,pillow,zzyzx\nmoney,bed,dream,pillow\n";
    let sandbox = Sandbox::new().with("lists.csv", lists).with("lures.txt", "money\nsleep\n");
    let rows = sandbox.json("drm score --lists lists.csv");
    assert!(rows[0]["mode"] == "gist" && rows[1]["mode"] == "activation");
    assert!(rows[0]["w3c3"].as_f64() > rows[2]["w3c3"].as_f64());
    assert_eq!(rows[0]["note"], "\"zzyzx\" is unknown");
    assert_eq!(sandbox.json("drm -i toy.w3c3 score --lure money bed dream pillow")[0], rows[2]);

    let guesses = sandbox.column("drm predict --lists lists.csv --among lures.txt -k 1", "word");
    assert_eq!(guesses, ["sleep", "sleep"]);
    let list = sandbox.column("drm generate sleep", "word");
    assert!(list.len() == 15 && !list.contains(&"sleep".into()));
}

#[test]
fn exports_have_as_many_vectors_as_asked() {
    let sandbox = Sandbox::new();
    sandbox.ok("export --limit 20 -o vectors.txt");
    let dense = sandbox.text("vectors.txt");
    assert!(dense.starts_with("20 ") && dense.lines().count() == 21);
    let sparse: Value = serde_json::from_str(&sandbox.ok("export --sparse --limit 1")).unwrap();
    assert!(sparse["articles"][0][0].is_string());
    sandbox.fails(1, "export -m esa -o vectors.txt", &["--sparse"]);
    sandbox.fails(2, "export -m coals --sparse", &["--sparse"]);
    assert_eq!(sandbox.text("vectors.txt"), dense);
}

#[test]
fn info_names_the_inputs() {
    let info = Sandbox::new().ok("info");
    assert!(info.contains("paper") && info.contains("toy.xml") && info.contains("sha256:"));
}
