//! Inputs of every kind, from files to a corpus.

mod dumps;
mod files;
mod jobs;
mod json_lines;

use std::fs;
use std::io::Read;

use tempfile::TempDir;
use w3c3_core::Job;
use w3c3_corpus::{Corpus, Inputs, Result, ingest};
use w3c3_store::{Format, Writer};

/// Files named `input0`, `input1` and so on, which last as long as the folder.
fn inputs(contents: &[impl AsRef<[u8]>]) -> (TempDir, Inputs) {
    let folder = TempDir::new().unwrap();
    let paths = contents.iter().enumerate().map(|(number, content)| {
        let path = folder.path().join(format!("input{number}"));
        fs::write(&path, content).unwrap();
        path
    });
    let inputs = Inputs::new(paths).unwrap();
    (folder, inputs)
}

fn build(inputs: &Inputs, job: &Job) -> Result<Corpus> {
    let mut writer = Writer::temporary(Format::CORPUS)?;
    ingest(inputs, &mut writer, job)?;
    Ok(Corpus::checked(writer.checkpoint()?)?)
}

fn read(content: impl AsRef<[u8]>) -> Result<Corpus> {
    build(&inputs(&[content]).1, &Job::default())
}

/// Checks that the error names the file and says `cause`.
#[track_caller]
fn check_refused(content: impl AsRef<[u8]>, cause: &str) {
    let message = read(content).unwrap_err().to_string();
    assert!(message.contains("input0") && message.contains(cause), "{message}");
}

/// Each article as `title: words -> target<anchor`, with `/` and `//` for the breaks.
fn articles(corpus: &Corpus) -> Vec<String> {
    let describe = |article| {
        let mut line = format!("{}:", corpus.titles().get(article));
        for token in corpus.tokens(article).iter().map(|&token| token as usize) {
            line += " ";
            line += ["/", "//"].get(token).copied().unwrap_or(corpus.words().get(token / 2));
        }
        for link in corpus.links(article) {
            let target = corpus.titles().get(link.target.index());
            line += &format!(" -> {target}<{}", corpus.anchors().get(link.anchor as usize));
        }
        line
    };
    (0..corpus.articles()).map(describe).collect()
}

fn redirects(corpus: &Corpus) -> Vec<(&str, &str)> {
    corpus.redirects().map(|(title, target)| (title, corpus.titles().get(target.index()))).collect()
}

fn header(language: &str) -> String {
    format!(
        r#"<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="{language}">
<siteinfo><case>first-letter</case><namespaces><namespace key="0" /></namespaces></siteinfo>
"#
    )
}

/// A page as the oldest schemas have it. The text is already escaped.
fn page(title: &str, text: &str) -> String {
    format!("<page><title>{title}</title><revision><text>{text}</text></revision></page>\n")
}

fn dump(language: &str, pages: &[String]) -> String {
    header(language) + &pages.concat() + "</mediawiki>\n"
}

fn bzip(text: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = bzip2::read::BzEncoder::new(text.as_ref(), bzip2::Compression::fast());
    encoder.read_to_end(&mut packed).unwrap();
    packed
}

fn gzip(text: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = flate2::read::GzEncoder::new(text.as_ref(), flate2::Compression::fast());
    encoder.read_to_end(&mut packed).unwrap();
    packed
}
