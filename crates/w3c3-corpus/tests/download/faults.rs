//! Failures of the connection, the server and the disk.

use std::fs;
use std::time::Duration;

use w3c3_corpus::download::Error;

use crate::fixture::{DATE, Fixture, RETRIES, SHARD_BYTES, served};
use crate::server::Fault::{self, *};

/// The offsets that a download asks for on its way through these faults.
fn offsets_through(faults: &[Fault]) -> Vec<usize> {
    let (fixture, shard) = Fixture::with_shard();
    fixture.server.fail(&shard, faults);
    fixture.fetch().unwrap();
    assert_eq!(fixture.heard().stages[0].2, SHARD_BYTES as u64, "every byte counts once");
    fixture.server.offsets(&shard)
}

#[test]
fn drops_are_resumed_for_as_long_as_bytes_arrive() {
    assert_eq!(offsets_through(&[Drop(100); 2 * RETRIES]), [0, 100, 200, 300, 400, 500, 600]);
}

#[test]
fn a_server_may_ignore_or_mistake_the_range() {
    assert_eq!(offsets_through(&[Drop(100), IgnoreRange]), [0, 100]);
    assert_eq!(offsets_through(&[Drop(100), RangeFrom(50)]), [0, 100]);
    assert_eq!(offsets_through(&[Drop(100), RangeFrom(150)]), [0, 100, 0]);
}

#[test]
fn a_busy_or_failing_server_is_asked_again() {
    assert_eq!(offsets_through(&[Busy("0"), Status(500), Status(503)]), [0; 4]);
}

#[test]
fn a_damaged_file_gets_one_fresh_start() {
    assert_eq!(offsets_through(&[Drop(100), Corrupt]), [0, 100, 0]);

    let (fixture, shard) = Fixture::with_shard();
    fixture.server.fail(&shard, &[Corrupt; 2]);
    let error = fixture.fetch().unwrap_err();
    assert!(matches!(error, Error::Checksum { .. }) && error.to_string().contains(&shard));
    assert_eq!(fs::read_dir(fixture.cached(&shard).parent().unwrap()).unwrap().count(), 0);
}

#[test]
fn a_stall_times_out_and_is_resumed() {
    let (mut fixture, shard) = Fixture::with_shard();
    let impatient = fixture.downloader.timeout(Duration::from_millis(100));
    // On a loaded machine, healthy requests may time out too.
    fixture.downloader = impatient.retries(100, Duration::ZERO);
    fixture.server.fail(&shard, &[Stall(100)]);
    fixture.fetch().unwrap();
    assert!(fixture.server.offsets(&shard).len() > 1);
}

#[test]
fn the_next_run_resumes_after_retries_run_out() {
    let (fixture, shard) = Fixture::with_shard();
    fixture.server.fail(&shard, &[Drop(100), Drop(0), Drop(0), Drop(0)]);
    assert!(matches!(fixture.fetch(), Err(Error::Network { .. })));
    assert!(!fixture.cached(&shard).exists());
    fixture.fetch().unwrap();
    assert_eq!(fixture.server.offsets(&shard), [0, 100, 100, 100, 100]);
}

#[test]
fn a_part_that_is_whole_is_kept_and_one_too_long_is_not() {
    let (fixture, shard) = Fixture::with_shard();
    let path = fixture.fetch().unwrap().remove(0);
    let part = path.with_added_extension("part");
    fs::rename(&path, &part).unwrap();
    fixture.fetch().unwrap();
    fs::remove_file(&path).unwrap();
    fs::write(&part, [0; SHARD_BYTES + 1]).unwrap();
    fixture.fetch().unwrap();
    assert_eq!(fixture.server.offsets(&shard), [0, SHARD_BYTES, SHARD_BYTES + 1, 0]);
}

#[test]
fn retry_after_sets_the_wait_and_cancelling_ends_it() {
    let (fixture, shard) = Fixture::with_shard();
    fixture.server.fail(&shard, &[Busy("900")]);
    fixture.heard().cancel_on_note = true;
    assert!(matches!(fixture.fetch(), Err(Error::Cancelled)));
    assert!(fixture.heard().notes[0].ends_with("HTTP 429; retrying in 900 s"));
    assert_eq!(fixture.server.offsets(&shard), [0]);
}

#[test]
fn a_refusal_or_a_very_long_pause_is_not_retried() {
    for (fault, expected) in [(Status(403), 403), (Status(404), 404), (Busy("86400"), 429)] {
        let (fixture, shard) = Fixture::with_shard();
        fixture.server.fail(&shard, &[fault]);
        assert!(matches!(fixture.fetch(), Err(Error::Status { status, .. }) if status == expected));
    }
}

#[test]
fn an_outage_is_not_taken_for_an_unfinished_month() {
    let (fixture, _) = Fixture::with_shard();
    fixture.server.fail(&served(DATE, "SHA256SUMS"), &[Status(503); RETRIES + 1]);
    assert!(matches!(fixture.fetch(), Err(Error::Status { status: 503, .. })));
}

#[test]
fn a_cut_checksum_list_is_fetched_again() {
    let fixture = Fixture::new();
    let name = fixture.publish(DATE, &[1, 3])[0].rsplit('/').next().unwrap().len();
    fixture.server.fail(&served(DATE, "SHA256SUMS"), &[Drop(64 + 2 + name + 1)]);
    assert_eq!(fixture.fetch().unwrap().len(), 2);
}

#[test]
fn a_disk_error_names_the_file() {
    let (fixture, shard) = Fixture::with_shard();
    let part = fixture.cached(&shard).with_added_extension("part");
    fs::create_dir_all(&part).unwrap();
    assert!(matches!(fixture.fetch(), Err(Error::Disk { path, .. }) if path == part));
}
