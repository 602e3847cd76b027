//! Several downloads at once. Locks belong to open files, so threads contend as processes do.

use std::fs::{self, File};
use std::thread;

use w3c3_corpus::download::{Downloader, Error};

use crate::fixture::{DATE, Fixture};
use crate::server::Fault;

#[test]
fn shards_arrive_two_at_a_time() {
    let fixture = Fixture::new();
    for shard in fixture.publish(DATE, &[1, 3, 5, 7, 9, 11]) {
        fixture.server.fail(&shard, &[Fault::AwaitCompany]);
    }
    assert_eq!(fixture.fetch().unwrap().len(), 6);
    assert_eq!(fixture.server.most_open(), 2);
}

#[test]
fn downloads_into_one_cache_fetch_each_shard_once() {
    fn shareable<T: Send + Sync>() {}
    shareable::<(Downloader, Error)>();

    let fixture = Fixture::new();
    let shards = fixture.publish(DATE, &[1, 3, 5]);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(fixture.fetch().unwrap().len(), 3));
        }
    });
    for shard in shards {
        assert_eq!(fixture.server.offsets(&shard), [0]);
    }
}

#[test]
fn a_held_lock_stops_fetching_but_not_the_use_of_cached_shards() {
    let (fixture, shard) = Fixture::with_shard();
    let paths = fixture.fetch().unwrap();
    let lock = File::create(fixture.folder.path().join("cache/.lock")).unwrap();
    lock.lock().unwrap();
    fixture.heard().cancel_on_note = true;
    assert_eq!(fixture.fetch().unwrap(), paths);

    fs::remove_file(&paths[0]).unwrap();
    assert!(matches!(fixture.fetch(), Err(Error::Cancelled)));
    assert!(fixture.heard().notes[0].starts_with("waiting for another download"));
    assert_eq!(fixture.server.offsets(&shard), [0]);
}
