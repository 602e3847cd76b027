//! Choosing an export, and refusing what a server or a user must not name.

use std::fs;

use w3c3_corpus::download::{Error, ExportDate};

use crate::fixture::{DATE, Fixture, INDEX, SHARD_BYTES, served};

fn index_of(dates: &[&str]) -> String {
    dates.iter().map(|date| format!("<a href=\"{date}/\">{date}/</a> 03-Mar-2026 -\n")).collect()
}

#[test]
fn the_newest_complete_month_is_taken() {
    let fixture = Fixture::new();
    fixture.server.put(INDEX, index_of(&["2025-12-01", "2026-03-01", DATE]));
    fixture.publish("2025-12-01", &[1]);
    let shards = fixture.publish(DATE, &[100, 9, 20]);
    fixture.server.put(&served("2026-03-01", "toywiki-2026-03-01-p1p2.xml.bz2"), "unfinished");

    let paths = fixture.downloader.wiki("toywiki", None, &fixture.job()).unwrap();
    assert_eq!(paths, [1, 2, 0].map(|shard| fixture.cached(&shards[shard])));
    let bytes = 3 * SHARD_BYTES as u64;
    assert_eq!(fixture.heard().stages, [(format!("Downloading toywiki {DATE}"), bytes, bytes)]);
}

#[test]
fn an_unfinished_month_or_unknown_wiki_is_named() {
    let fixture = Fixture::new();
    fixture.server.put(INDEX, index_of(&[DATE]));
    let error = fixture.fetch().unwrap_err();
    assert!(matches!(error, Error::Unfinished { .. }) && error.to_string().contains(DATE));
    for name in ["toywiki", "otherwiki"] {
        let error = fixture.downloader.wiki(name, None, &fixture.job()).unwrap_err();
        assert!(matches!(error, Error::NoExport { .. }) && error.to_string().contains(name));
    }
}

#[test]
fn a_cached_export_needs_no_request() {
    let (fixture, _) = Fixture::with_shard();
    let first = fixture.fetch().unwrap();
    let requests = fixture.server.requests().len();
    assert_eq!(fixture.fetch().unwrap(), first);
    assert_eq!(fixture.server.requests().len(), requests);
}

#[test]
fn only_lost_and_damaged_shards_are_fetched_again() {
    let fixture = Fixture::new();
    let shards = fixture.publish(DATE, &[1, 3, 5]);
    let paths = fixture.fetch().unwrap();
    fs::remove_file(&paths[0]).unwrap();
    fs::write(&paths[1], "damaged").unwrap();
    fixture.fetch().unwrap();
    let gets: Vec<_> = shards.iter().map(|shard| fixture.server.offsets(shard).len()).collect();
    assert_eq!(gets, [2, 2, 1]);
}

#[test]
fn a_bad_checksum_list_is_refused_before_anything_is_written() {
    let fixture = Fixture::new();
    let sum = "0".repeat(64);
    let outside = fixture.folder.path().join("outside.bz2");
    let names = ["../a.bz2", "a/b.bz2", "a\\b.bz2", "C:a.bz2", "..", "%2e%2e.bz2", "GOOD.bz2"];
    let names = names.into_iter().chain(outside.to_str());
    for entry in names.map(|name| format!("{sum}  {name}")).chain(["<html>moved</html>".into()]) {
        fixture.server.put(&served(DATE, "SHA256SUMS"), format!("{sum} *./good.bz2\r\n{entry}\n"));
        assert!(matches!(fixture.fetch(), Err(Error::ChecksumList { line: 2, .. })), "{entry}");
    }
    assert_eq!(fs::read_dir(fixture.folder.path()).unwrap().count(), 0);
}

#[test]
fn bad_options_are_refused_without_a_request() {
    let Fixture { downloader, server, .. } = Fixture::new();
    let job = Default::default();
    for name in ["", "../toywiki", "en.wikipedia.org"] {
        assert!(matches!(downloader.wiki(name, None, &job), Err(Error::WikiName(_))));
    }
    let two_lines = downloader.clone().contact("a\r\nb");
    assert!(matches!(two_lines.wiki("toywiki", None, &job), Err(Error::Contact(_))));
    let no_scheme = downloader.mirror(server.url().trim_start_matches("http://"));
    assert!(matches!(no_scheme.wiki("toywiki", None, &job), Err(Error::Url(_))));
    assert!(server.requests().is_empty());
}

#[test]
fn dates_are_months() {
    for text in [DATE, "2026-02", "20260201"] {
        assert_eq!(text.parse::<ExportDate>().unwrap().to_string(), DATE);
    }
    for text in ["", "latest", "2026-02-20", "2026-13-01", "2026-2-1", "2026-é-01"] {
        assert!(matches!(text.parse::<ExportDate>(), Err(Error::Date(_))), "{text}");
    }
}

#[test]
fn every_request_names_the_client_and_the_contact() {
    let (mut fixture, _) = Fixture::with_shard();
    fixture.downloader = fixture.downloader.contact("user@example.org");
    fixture.fetch().unwrap();
    let expected = format!("w3c3/{} (user@example.org)", env!("CARGO_PKG_VERSION"));
    let agents: Vec<_> = fixture.server.requests().into_iter().map(|r| r.user_agent).collect();
    assert_eq!(agents, [expected.as_str(); 3]);
}
