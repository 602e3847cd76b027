use std::io::{self, ErrorKind, Write};

use serde_json::{Value, json};
use w3c3_core::Job;
use w3c3_corpus::{Corpus, Document, Error, extract};

use crate::{articles, check_refused, dump, gzip, inputs, page, read, redirects};

const OTTER: &str = r#"{"title": "Otter", "text": "Eats fish."}"#;

fn wiki() -> String {
    let pages = [
        page("Lutra", "#REDIRECT [[Otter]]"),
        page("Otter", "Eats [[fish]]es.\n\nDives.\n== Den ==\nA holt."),
        page("Fish", "Flees [[Lutra]].{{dab}}"),
        page("Pisces", "#REDIRECT [[Fish]]"),
    ];
    dump("en", &pages)
}

#[test]
fn extract_writes_a_line_an_article_and_loses_nothing() {
    let mut lines = Vec::new();
    extract(&inputs(&[wiki()]).1, &mut lines, &Job::default()).unwrap();
    let parsed = str::from_utf8(&lines).unwrap().lines().map(|line| line.parse().unwrap());
    let [otter, _]: [Value; 2] = parsed.collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(otter["title"], "Otter");
    assert_eq!(otter["text"], "Eats fishes.\nDives.\n\nDen\nA holt.");
    assert_eq!(otter["links"], json!([{"target": "Fish", "anchor": "fishes"}]));

    let (direct, indirect) = (read(wiki()).unwrap(), read(lines).unwrap());
    assert_eq!(articles(&indirect), articles(&direct));
    assert_eq!(redirects(&indirect), [("Lutra", "Otter"), ("Pisces", "Fish")]);
    assert_eq!([0, 1].map(|article| indirect.is_disambiguation(article)), [false, true]);
}

#[test]
fn a_write_error_keeps_its_kind() {
    struct ClosedPipe;

    impl Write for ClosedPipe {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(ErrorKind::BrokenPipe.into())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let result = extract(&inputs(&[wiki()]).1, ClosedPipe, &Job::default());
    assert!(matches!(result, Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe));
}

#[test]
fn lines_are_read_as_people_save_them() {
    let fish = r#"{"id": 7, "text": "Swims.\r\n \r\nFast.", "title": " Fish", "links": [{"target": "Otter"}]}"#;
    let without_links = OTTER.replace('}', r#", "links": null}"#);
    for text in [
        format!("{OTTER}\n{fish}\n"),
        format!("\u{feff}\r\n{without_links}\r\n \r\n\u{feff}{fish}"),
        format!("{OTTER}{fish}"),
    ] {
        for corpus in [read(&text).unwrap(), read(gzip(&text)).unwrap()] {
            assert_eq!(
                articles(&corpus),
                ["Otter: eats fish", "Fish: swims // fast -> Otter<otter"]
            );
            assert_eq!(corpus.summary().language, "en");
        }
    }
}

#[test]
fn errors_name_the_line() {
    let after_two = |line: &[u8]| [OTTER.as_bytes(), b"\n\n", line, b"\n"].concat();
    check_refused(after_two(br#"{"title": "A"}"#), "line 3: missing field `text`");
    check_refused(after_two(br#"{"title": "A", "te"#), "line 3: EOF while parsing");
    check_refused(after_two(br#"{"title": 7, "text": ""}"#), "line 3: invalid type");
    check_refused(after_two(b"{\"title\": \"caf\xe9\"}"), "line 3: the text is not UTF-8");
    check_refused(format!("{OTTER}\n").repeat(300_000) + "x", "line 300001:");
}

#[test]
fn unspaced_text_is_refused_by_name() {
    let texts = [("Chinese", "水獭在河里游泳"), ("Japanese", "獺は川を泳ぐ"), ("Thai", "นากว่ายน้ำ")];
    for (name, text) in texts {
        let line = json!({"title": "A", "text": text}).to_string();
        check_refused(&line, name);
        let error = Corpus::from_documents([Document::new("A", text)], "en").unwrap_err();
        assert!(matches!(error, Error::Unspaced { language, .. } if language == name));
        assert!(read(OTTER.replace("fish", "fish, crabs and frogs") + &line).is_ok());
    }
}

#[test]
fn documents_that_share_a_title_are_kept_unless_they_repeat() {
    let pairs = [("A", "one"), ("A (2)", "two"), ("A", "three"), ("A", "one"), ("A", "three")];
    let documents = pairs.map(|(title, text)| Document::new(title, text));
    let lines = documents.iter().map(|document| json!(document).to_string() + "\n");
    let from_file = read(lines.collect::<String>()).unwrap();
    for corpus in [from_file, Corpus::from_documents(documents, "en").unwrap()] {
        assert_eq!(articles(&corpus), ["A: one", "A (2): two", "A (3): three"]);
    }
}

#[test]
fn no_documents_make_no_corpus() {
    assert!(matches!(Corpus::from_documents([], "en"), Err(Error::NoArticles { .. })));
    check_refused("\n\n", "no article with text");
}
