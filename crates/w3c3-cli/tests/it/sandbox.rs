//! A folder to run the command in.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// It holds `toy.xml` and its `paper` index `toy.w3c3`, which `W3C3_INDEX` names.
pub struct Sandbox(TempDir);

static INDEX: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sandbox = Sandbox::without_index();
    sandbox.ok("build toy.xml --preset paper -o toy.w3c3");
    sandbox.read("toy.w3c3")
});

impl Sandbox {
    pub fn new() -> Self {
        Self::without_index().with("toy.w3c3", &*INDEX)
    }

    fn without_index() -> Self {
        Self(TempDir::new().unwrap()).with("toy.xml", w3c3::demo::ENCYCLOPEDIA)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Arguments are parted by spaces, and `+` is a space within one.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_w3c3"));
        command.args(line.split(' ').map(|argument| argument.replace('+', " ")));
        command.current_dir(&self.0).env("W3C3_INDEX", "toy.w3c3");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.command(line).output().unwrap().into()
    }

    pub fn run_on(&self, input: &str, line: &str) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
        self.command(line).stdin(file).output().unwrap().into()
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.code, Some(0), "{line}: {}", run.err);
        run.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --format json"))).unwrap()
    }

    /// One column of a command's rows.
    #[track_caller]
    pub fn column(&self, line: &str, name: &str) -> Vec<Value> {
        self.json(line).as_array().unwrap().iter().map(|row| row[name].clone()).collect()
    }

    /// Checks that a command exits with `code`, and that its message has each of `parts`.
    #[track_caller]
    pub fn fails(&self, code: i32, line: &str, parts: &[&str]) {
        let run = self.run(line);
        assert_eq!(run.code, Some(code), "{line}: {}", run.err);
        assert!(parts.iter().all(|part| run.err.contains(part)), "{line}: {}", run.err);
    }
}

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: status.code(), out, err }
    }
}
