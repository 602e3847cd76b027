use crate::sandbox::{Run, Sandbox};

#[test]
fn no_output_replaces_an_input_or_an_index() {
    let ratings = "Word 1,Word 2,Human (mean)\ntiger,lion,9\n";
    let sandbox = Sandbox::new().with("norms/combined.csv", ratings).with("v.txt", "cat 1 0\n");
    std::fs::copy(sandbox.path("toy.w3c3"), sandbox.path("other")).unwrap();
    for (line, file) in [
        ("export -o", "toy.w3c3"),
        ("export -o", "other"),
        ("fit norms/combined.csv -o", "norms/../norms/combined.csv"),
        ("eval norms/combined.csv --vectors v.txt --report", "v.txt"),
        ("study 1 --norms norms --report", "norms/combined.csv"),
        ("build toy.xml -o", "toy.xml"),
        ("ingest toy.xml -o", "toy.w3c3"),
        ("demo -o", "toy.xml"),
    ] {
        let before = sandbox.read(file);
        sandbox.fails(1, &format!("{line} {file}"), &[file, "not replaced"]);
        assert!(sandbox.read(file) == before, "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sandbox = Sandbox::new().with("terms.txt", "word\ncat\ndog\n");
    for line in [
        "score cat dog",
        "matrix --terms terms.txt",
        "explain cat dog",
        "export",
        "extract toy.xml",
        "completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(sandbox.command(line).stdout(writer).output().unwrap());
        assert_eq!((run.code, &*run.err), (Some(0), ""), "{line}");
    }
}

#[test]
fn control_characters_do_not_reach_a_table_or_a_message() {
    let sandbox = Sandbox::new();
    for line in
        ["score a\x1b[2Jb cat", "explain a\x1b[2Jb cat", "senses a\x1b[2Jb", "info -i \x1b[2J"]
    {
        let run = sandbox.run(line);
        let shown = run.out + &run.err;
        assert!(shown.contains("[2J") && !shown.contains('\x1b'), "{shown:?}");
    }
}

#[test]
fn json_keeps_columns_of_the_same_name_apart() {
    let sandbox = Sandbox::new().with("terms.txt", "cat\ndog\ncat\n");
    assert_eq!(sandbox.json("matrix --terms terms.txt")[0].as_object().unwrap().len(), 4);
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    let sandbox = Sandbox::new();
    sandbox.fails(2, "score cat", &["two or more terms"]);
    sandbox.fails(2, "score cat dog -m glove", &["coals, esa, wlm, w3c3"]);
    sandbox.fails(2, "build -o new.w3c3", &["INPUT"]);
    sandbox.fails(2, "build toy.xml -o new.w3c3 --memory lots", &["8G"]);
    sandbox.fails(2, "drm score bed dream", &["--lure"]);
    let unset = Run::from(sandbox.command("info").env_remove("W3C3_INDEX").output().unwrap());
    assert!(unset.code == Some(2) && unset.err.contains("W3C3_INDEX"));

    sandbox.fails(1, "info -i absent.w3c3", &["absent.w3c3", "w3c3 build"]);
    sandbox.fails(1, "info -i toy.xml", &["toy.xml", "expected a w3c3 index"]);
    sandbox.fails(1, "score --pairs absent.csv", &["absent.csv", "check the path"]);
}

#[test]
fn completions_know_the_commands_and_their_values() {
    let script = Sandbox::new().ok("completions bash");
    assert!(script.contains("neighbors") && script.contains("coals esa wlm w3c3"));
}
