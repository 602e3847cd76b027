//! A path holds the old file or the whole new one.

use w3c3_store::{Error, Format, Writer};

use crate::{file_count, numbers, open, target, writer_of};

#[test]
fn a_dropped_writer_spares_the_old_file_and_leaves_nothing() {
    let (folder, path) = target();
    writer_of(&path, &[1]).finish().unwrap();
    let writer = writer_of(&path, &[2]);
    writer.spool().unwrap().push(&[3u8]).unwrap();
    assert_eq!(numbers(&open(&path)), [1]);
    drop(writer);
    assert_eq!((numbers(&open(&path)), file_count(&folder)), (vec![1], 1));
}

#[test]
fn a_reader_survives_replacement() {
    let (folder, path) = target();
    let many: Vec<u32> = (0..50_000).collect();
    let from_writer = writer_of(&path, &many).finish().unwrap();
    let opened = open(&path);
    writer_of(&path, &[2]).finish().unwrap();
    for old in [from_writer, opened] {
        old.release();
        assert_eq!(numbers(&old), many);
    }
    assert_eq!((numbers(&open(&path)), file_count(&folder)), (vec![2], 1));
}

#[test]
fn a_second_writer_is_refused_and_harms_nothing() {
    let (_folder, path) = target();
    let first = writer_of(&path, &[1]);
    assert!(matches!(Writer::create(&path, Format::INDEX), Err(Error::Busy { .. })));
    assert!(matches!(Writer::resume(&path, Format::INDEX), Err(Error::Busy { .. })));
    first.finish().unwrap();
    assert_eq!(numbers(&open(&path)), [1]);
}

#[test]
fn racing_writers_publish_only_whole_files() {
    let (folder, path) = target();
    let race = |own: u32| {
        for _ in 0..100 {
            match Writer::create(&path, Format::INDEX) {
                Ok(mut writer) => {
                    writer.array("numbers", &[own; 100]).unwrap();
                    assert_eq!(numbers(&writer.finish().unwrap()), [own; 100]);
                    open(&path);
                }
                Err(error) => assert!(matches!(error, Error::Busy { .. }), "{error}"),
            }
        }
    };
    std::thread::scope(|scope| (0..3).for_each(|own| drop(scope.spawn(move || race(own)))));
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn an_abandoned_section_is_not_published() {
    let (_folder, path) = target();
    let mut writer = writer_of(&path, &[1]);
    writer.section("abandoned").unwrap().push(&vec![7u8; 3 << 20]).unwrap();
    writer.finish().unwrap();
    assert!(open(&path).sections().eq([("numbers", 4)]));
}

#[test]
fn a_path_that_cannot_be_written_is_refused_at_once() {
    let (folder, path) = target();
    for path in [folder.path(), &path.join("inside")] {
        assert!(matches!(Writer::create(path, Format::INDEX), Err(Error::Io { .. })));
    }
    assert_eq!(file_count(&folder), 0);
}
