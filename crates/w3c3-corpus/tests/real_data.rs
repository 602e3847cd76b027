//! Real dumps, from the folder that `W3C3_DATA` names. The counts of articles are those that
//! Python's `xml.etree` finds in the same files.

use std::path::PathBuf;

use w3c3_core::Job;
use w3c3_corpus::{Corpus, Inputs, Result, extract, ingest};
use w3c3_store::{Format, Writer};

fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("W3C3_DATA").expect("W3C3_DATA is not set")).join(name)
}

fn read(path: impl Into<PathBuf>) -> Result<Corpus> {
    let mut writer = Writer::temporary(Format::CORPUS)?;
    ingest(&Inputs::new([path])?, &mut writer, &Job::default())?;
    Ok(Corpus::checked(writer.checkpoint()?)?)
}

/// Checks all but the record of the inputs.
fn check_same(first: &Corpus, second: &Corpus) {
    for (name, _) in first.store().sections().filter(|(name, _)| *name != "corpus") {
        let [first, second] = [first, second].map(|corpus| corpus.store().array::<u8>(name));
        assert!(*first.unwrap() == *second.unwrap(), "{name} differs");
    }
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn dumps_of_every_format_are_read() {
    for (name, language, articles) in [
        ("article-pear.xml", "en", 1),
        ("bgwiki-latest-pages-articles-shortened.xml.bz2", "bg", 1),
        ("elwikivoyage.xml.bz2", "el", 1310),
        ("enwiki-20140102.tiny.xml.gz", "en", 1),
        ("enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2", "en", 106),
        ("enwiki-table-markup.xml.bz2", "en", 5),
        ("itwiki-schema-0.5.xml.bz2", "it", 3),
        ("itwiki-schema-0.8.xml.gz", "it", 608),
        ("pages-articles-p2566p2583.xml.bz2", "el", 16),
    ] {
        let corpus = read(data("dump-formats").join(name)).unwrap();
        let summary = corpus.summary();
        assert_eq!((summary.language.as_str(), summary.articles), (language, articles), "{name}");
        assert!(summary.words > 50 * articles && summary.links > articles, "{name}");
    }
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn unusable_dumps_are_refused_for_the_right_reason() {
    for (name, cause) in [
        ("aawiki-20260101-pages-meta-current.xml.bz2", "no article with text"),
        ("article-pyrus.xml", "no article with text"),
        ("article-pyrus-utf16.xml", "UTF-16 without a byte order mark"),
        ("enwiki-2006-schema-0.3-cut-off.xml.bz2", "is cut off"),
        ("jawiki-cut-off.bz2", "Japanese"),
        ("pages-articles-p2566p2583.multistream-index.xml.bz2", "the index of a multistream dump"),
        ("stubs-without-text.xml.gz", "no article with text"),
    ] {
        let message = read(data("dump-formats").join(name)).unwrap_err().to_string();
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn one_stream_and_six_give_the_same_corpus() {
    let [one, six] = ["xml.bz2", "multistream.xml.bz2"]
        .map(|ending| read(data(&format!("dump-formats/pages-articles-p2566p2583.{ending}"))));
    check_same(&one.unwrap(), &six.unwrap());
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn the_sample_gives_the_same_corpus_through_json_lines() {
    let sample = data("enwiki-sample");
    let corpus = read(&sample).unwrap();
    let summary = corpus.summary();
    assert_eq!(summary.articles, 19_168);
    assert!((34_000_000..37_000_000).contains(&summary.words), "{summary:?}");
    assert!((1_700_000..1_900_000).contains(&summary.links), "{summary:?}");

    let lines = tempfile::NamedTempFile::new().unwrap();
    extract(&Inputs::new([sample]).unwrap(), lines.as_file(), &Job::default()).unwrap();
    check_same(&corpus, &read(lines.path()).unwrap());
}
