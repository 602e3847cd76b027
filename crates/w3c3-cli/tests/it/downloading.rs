use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use sha2::{Digest, Sha256};
use w3c3::demo::ENCYCLOPEDIA;

use crate::sandbox::Sandbox;

const WIKI: &str = "/other/mediawiki_content_current/toywiki/";
const SHARD: &str = "toywiki-2026-02-01-p1p200.xml.bz2";

/// Serves one export of the toy on the loopback interface. Returns its URL and the requests.
fn mirror() -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, (log, requests)) =
        (format!("http://{}", listener.local_addr().unwrap()), mpsc::channel());
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    let shard = encoder.write_all(ENCYCLOPEDIA.as_bytes()).and_then(|()| encoder.finish()).unwrap();
    let sums = format!("{:x}  {SHARD}\n", Sha256::digest(&shard));
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
            let path = request.split(' ').nth(1).and_then(|path| path.strip_prefix(WIKI));
            let (status, body) = match path.map(|p| p.trim_start_matches("2026-02-01/xml/bzip2/")) {
                Some("") => (200, &br#"<a href="2026-02-01/">2026-02-01/</a>"#[..]),
                Some("SHA256SUMS") => (200, sums.as_bytes()),
                Some(SHARD) => (200, &shard[..]),
                _ => (404, &b""[..]),
            };
            let (length, is_head) = (body.len(), request.starts_with("HEAD"));
            let head = format!(
                "HTTP/1.1 {status} -\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
            );
            let _ = log.send(request);
            let _ = stream.write_all(&[head.as_bytes(), if is_head { b"" } else { body }].concat());
        }
    });
    (url, requests)
}

#[test]
fn a_wiki_is_downloaded_once_and_built() {
    let (sandbox, (url, requests)) = (Sandbox::new(), mirror());
    let wiki = format!("--wiki toywiki --mirror {url} --cache cache --contact me@example.org");
    sandbox.ok(&format!("build {wiki} --preset paper -o wiki.w3c3"));
    assert_eq!(sandbox.json("score -i wiki.w3c3 jaguar car"), sandbox.json("score jaguar car"));
    let first: Vec<_> = requests.try_iter().collect();
    assert!(!first.is_empty() && first.iter().all(|request| request.contains("me@example.org")));

    let again = sandbox.run(&format!("download {wiki} --date 2026-02"));
    assert!(again.err.contains("CC BY-SA") && sandbox.path(again.out.trim()).ends_with(SHARD));
    assert_eq!(requests.try_iter().count(), 0);
    sandbox.fails(1, &format!("download {wiki} --date 2026-03"), &["2026-03-01", "another date"]);
}

#[test]
fn a_build_that_must_fail_downloads_nothing() {
    let (sandbox, (url, requests)) = (Sandbox::new(), mirror());
    let line = format!("build --wiki toywiki --mirror {url} --cache cache -o toy.xml");
    sandbox.fails(1, &line, &["toy.xml", "not replaced"]);
    assert_eq!(requests.try_iter().count(), 0);
}

#[test]
fn the_terms_of_norms_come_before_their_files() {
    let line = format!("download --quiet --norms norms --norms-mirror {}", mirror().0);
    Sandbox::new().fails(1, &line, &["non-commercial", "Nelson", "HTTP 404"]);
}
