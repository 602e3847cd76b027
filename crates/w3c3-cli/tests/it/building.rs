use std::io::{BufRead, BufReader};
use std::process::Stdio;

use w3c3::demo::ENCYCLOPEDIA;

use crate::sandbox::Sandbox;

#[test]
fn the_demo_calls_itself_a_toy_and_keeps_its_index_on_request() {
    let sandbox = Sandbox::new();
    let shown = sandbox.ok("demo");
    assert!(shown.contains("a toy") && shown.contains("language model") && shown.contains("lion"));
    assert_eq!(sandbox.files(), ["toy.w3c3", "toy.xml"]);
    sandbox.ok("demo -o demo.w3c3");
    assert_eq!(sandbox.json("info -i demo.w3c3")["preset"], "default");
}

#[test]
fn every_route_from_a_dump_gives_the_same_scores() {
    let sandbox = Sandbox::new();
    let lines = sandbox.ok("extract toy.xml");
    let sandbox = sandbox.with("toy.jsonl", lines);
    sandbox.ok("ingest toy.xml -o toy.corpus");
    let expected = sandbox.json("score jaguar car lion");
    for input in ["toy.jsonl", "toy.corpus --threads 1 --memory 512M", "-"] {
        let line = format!("build --preset paper -o other.w3c3 {input}");
        assert_eq!(sandbox.run_on(ENCYCLOPEDIA, &line).code, Some(0), "{input}");
        assert_eq!(sandbox.json("score -i other.w3c3 jaguar car lion"), expected, "{input}");
    }
}

#[test]
fn stages_are_plain_lines_unless_quiet() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("build toy.xml -o new.w3c3 --prune 0.05");
    assert!(run.out.is_empty() && !run.err.contains(['\r', '\x1b']));
    assert!(run.err.lines().any(|line| line.starts_with("Reading") && line.ends_with(" s")));
    assert_eq!(sandbox.json("info -i new.w3c3")["params"]["esa"]["pruning"]["threshold"], 0.05);
    let quiet = sandbox.run("build toy.xml -o new.w3c3 --quiet");
    assert!(quiet.err.lines().all(|line| line.starts_with("note: ")), "{}", quiet.err);
}

#[test]
fn bad_input_spares_the_old_index_and_leaves_nothing() {
    let cut = &ENCYCLOPEDIA.as_bytes()[..50_000];
    let sandbox = Sandbox::new().with("cut.xml", cut).with("empty.xml", "").with("a.csv", "a,b\n");
    let (index, files) = (sandbox.read("toy.w3c3"), sandbox.files());
    for (input, cause) in [
        ("cut.xml", "cut off"),
        ("empty.xml", "empty"),
        ("a.csv", "expected a MediaWiki dump"),
        ("absent.xml", "check the path"),
    ] {
        for output in ["toy.w3c3", "new.w3c3"] {
            sandbox.fails(1, &format!("build {input} -o {output}"), &[input, cause]);
        }
    }
    sandbox.fails(1, "build toy.xml -o toy.w3c3 --memory 1M", &["--memory"]);
    assert!(sandbox.read("toy.w3c3") == index);
    assert_eq!(sandbox.files(), files);
}

#[test]
fn a_killed_build_spares_the_old_index_and_resumes() {
    let sandbox = Sandbox::new();
    let line = "build toy.xml -o toy.w3c3";
    sandbox.ok("build toy.xml -o whole.w3c3");
    let (old, whole) = (sandbox.read("toy.w3c3"), sandbox.read("whole.w3c3"));
    // The toy is so small that a build may end before the kill arrives.
    let killed_in_time = (0..50).any(|_| {
        std::fs::write(sandbox.path("toy.w3c3"), &old).unwrap();
        let mut build = sandbox.command(line).stderr(Stdio::piped()).spawn().unwrap();
        let mut stages = BufReader::new(build.stderr.take().unwrap()).lines();
        assert!(stages.any(|stage| stage.unwrap().starts_with("Lexicon")));
        build.kill().and_then(|()| build.wait()).unwrap();
        sandbox.read("toy.w3c3") != whole
    });
    assert!(killed_in_time && sandbox.read("toy.w3c3") == old);

    let resumed = sandbox.run(line);
    assert!(
        resumed.err.contains("resuming") && !resumed.err.contains("Reading"),
        "{}",
        resumed.err
    );
    assert!(sandbox.read("toy.w3c3") == whole);
    assert_eq!(sandbox.files(), ["toy.w3c3", "toy.xml", "whole.w3c3"]);
}

#[test]
fn verify_notices_a_changed_byte() {
    let mut sandbox = Sandbox::new();
    sandbox.ok("ingest toy.xml -o toy.corpus");
    for name in ["toy.w3c3", "toy.corpus"] {
        assert_eq!(sandbox.ok(&format!("verify -i {name}")), format!("{name}: ok\n"));
        let mut bytes = sandbox.read(name);
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        sandbox = sandbox.with(name, bytes);
        sandbox.fails(1, &format!("verify -i {name}"), &[name, "damaged"]);
    }
}
