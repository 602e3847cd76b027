//! Going on from a checkpoint.

use std::fs;
use std::path::Path;

use w3c3_store::{Format, Writer};

use crate::{file_count, numbers, open, target, writer_of};

/// Leaves a draft with one checkpoint and a section after it, and lets `edit` change its bytes.
fn interrupt(path: &Path, edit: impl FnOnce(&mut Vec<u8>)) {
    let mut writer = writer_of(path, &[1, 2]);
    writer.checkpoint().unwrap();
    writer.array("lost", &[9u8; 5000]).unwrap();
    drop(writer);
    let draft = path.with_added_extension("partial");
    let mut bytes = fs::read(&draft).unwrap();
    edit(&mut bytes);
    fs::write(draft, bytes).unwrap();
}

fn complete(mut writer: Writer, path: &Path) -> Vec<u8> {
    writer.array("later", &[3u8]).unwrap();
    writer.finish().unwrap();
    fs::read(path).unwrap()
}

#[test]
fn resuming_gives_the_bytes_of_an_unbroken_run() {
    let (folder, path) = target();
    let mut unbroken = writer_of(&path, &[1, 2]);
    unbroken.checkpoint().unwrap();
    let expected = complete(unbroken, &path);

    interrupt(&path, |bytes| bytes.extend(b"trailing garbage"));
    drop(Writer::resume(&path, Format::INDEX).unwrap());
    let (writer, earlier) = Writer::resume(&path, Format::INDEX).unwrap();
    let earlier = earlier.expect("a second interruption keeps the checkpoint");
    assert!(!earlier.contains("lost"));
    assert_eq!(complete(writer, &path), expected);
    assert_eq!((numbers(&earlier), file_count(&folder)), (vec![1, 2], 1));
}

#[test]
fn a_damaged_or_foreign_draft_is_started_over() {
    let edits: [fn(&mut Vec<u8>); 6] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(150),
        |bytes| bytes[..8].copy_from_slice(b"W3C3CORP"),
        |bytes| bytes[20] ^= 1,
        |bytes| bytes[64] ^= 1,
        |bytes| bytes[130] ^= 1,
    ];
    for edit in edits {
        let (_folder, path) = target();
        interrupt(&path, edit);
        let (writer, earlier) = Writer::resume(&path, Format::INDEX).unwrap();
        assert!(earlier.is_none());
        complete(writer, &path);
        assert!(open(&path).sections().eq([("later", 1)]));
    }
}

#[test]
fn creating_or_discarding_removes_an_earlier_draft() {
    let (folder, path) = target();
    interrupt(&path, |_| {});
    drop(Writer::create(&path, Format::INDEX).unwrap());
    assert_eq!(file_count(&folder), 0);

    interrupt(&path, |_| {});
    Writer::resume(&path, Format::INDEX).unwrap().0.discard();
    assert_eq!(file_count(&folder), 0);
}
