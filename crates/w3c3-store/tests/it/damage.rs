//! Cut, altered and foreign files give typed errors.

use std::fs;

use w3c3_store::{Error, Format, Result, Store};

use crate::{stored, target, writer_of};

/// A file with padding, an empty section and a superseded manifest.
fn valid_file() -> Vec<u8> {
    let (_folder, path) = target();
    let mut writer = writer_of(&path, &[1, 2, 3]);
    writer.checkpoint().unwrap();
    writer.array::<u8>("empty", &[]).unwrap();
    writer.dictionary("words", ["otter", "heron"]).unwrap();
    writer.finish().unwrap();
    fs::read(path).unwrap()
}

fn read(bytes: &[u8]) -> Result<Store> {
    Store::from_bytes(bytes, Format::INDEX)
}

/// The file with one 64-bit field replaced, and the manifest's and header's checksums to match.
fn forged(mut file: Vec<u8>, place: usize, value: u64) -> Vec<u8> {
    let manifest = u64::from_le_bytes(*file[16..].first_chunk().unwrap()) as usize;
    file[place..place + 8].copy_from_slice(&value.to_le_bytes());
    for (covered, field) in [(manifest..file.len(), 12), (0..60, 60)] {
        let checksum = crc32fast::hash(&file[covered]);
        file[field..field + 4].copy_from_slice(&checksum.to_le_bytes());
    }
    file
}

#[test]
fn any_changed_byte_is_noticed() {
    let file = valid_file();
    read(&file).unwrap().verify().unwrap();
    for place in 0..file.len() {
        for flip in [0x01, 0x80, 0xff] {
            let mut changed = file.clone();
            changed[place] ^= flip;
            assert!(read(&changed).and_then(|store| store.verify()).is_err(), "byte {place}");
        }
    }
}

#[test]
fn an_added_byte_is_noticed() {
    let longer = read(&[valid_file(), vec![0]].concat()).unwrap();
    assert!(matches!(longer.verify(), Err(Error::Damaged { .. })));
}

#[test]
fn a_file_cut_anywhere_does_not_open() {
    let file = valid_file();
    for len in 0..file.len() {
        match read(&file[..len]) {
            Err(Error::WrongKind { .. }) if len < 8 => {}
            Err(Error::Damaged { .. }) => {}
            other => panic!("{len} bytes gave {other:?}"),
        }
    }
}

#[test]
fn huge_offsets_and_lengths_are_damage() {
    let file = valid_file();
    let last_entry = file.len() - 64;
    read(&forged(file.clone(), 32, 0)).expect("a forgery that changes nothing opens");
    for field in [16, 24, last_entry + 48, last_entry + 56] {
        for value in [1 << 32, 1 << 63, u64::MAX - 63, u64::MAX] {
            let result = read(&forged(file.clone(), field, value));
            assert!(matches!(result, Err(Error::Damaged { .. })), "{value} at {field}");
        }
    }
}

#[test]
fn a_newer_version_is_named() {
    let (mut file, current) = (valid_file(), Format::INDEX.version());
    file[8] += 1;
    let Err(Error::Version { expected, got, .. }) = read(&file) else { panic!("not refused") };
    assert_eq!((expected, got), (current, current + 1));
}

#[test]
fn other_files_are_refused_by_name() {
    let (folder, path) = target();
    assert!(matches!(Store::open(&path, Format::CORPUS), Err(Error::Io { .. })));
    assert!(matches!(Store::open(folder.path(), Format::CORPUS), Err(Error::Io { .. })));
    for (content, kind) in
        [(vec![], "an empty file"), (b"<html>".into(), "another kind"), (valid_file(), "an index")]
    {
        fs::write(&path, content).unwrap();
        let error = Store::open(&path, Format::CORPUS).unwrap_err();
        assert!(matches!(error, Error::WrongKind { got, .. } if got.starts_with(kind)), "{error}");
        assert!(error.to_string().contains("test.w3c3") && !Format::CORPUS.matches(&path));
    }
}

#[test]
fn a_missing_or_misshapen_section_is_damage() {
    let store = stored(|writer| writer.array("three", b"{1,"));
    assert!(matches!(store.array::<u8>("four"), Err(Error::Damaged { .. })));
    assert!(matches!(store.array::<u32>("three"), Err(Error::Damaged { .. })));
    assert!(matches!(store.json::<u32>("three"), Err(Error::Damaged { .. })));
}

#[test]
fn a_bad_row_is_empty_and_marks_the_store() {
    let outside = [[0, 9], [2, 1], [0, u64::MAX]];
    let not_utf8 = [0, 3];
    for offsets in outside.into_iter().chain([not_utf8]) {
        let store = stored(|writer| {
            writer.array("text", b"ab\xff")?;
            writer.array::<u64>("text.offsets", &offsets)
        });
        store.check().unwrap();
        assert_eq!(store.strings("text").unwrap().get(0), "");
        assert!(matches!(store.check(), Err(Error::Damaged { .. })), "{offsets:?}");
    }
}

#[test]
fn a_look_up_ends_in_a_table_without_an_empty_slot() {
    let store = stored(|writer| {
        writer.strings("words", ["otter"])?;
        writer.array("words.slots", &[0u32; 4])
    });
    assert_eq!(store.dictionary("words").unwrap().find("heron"), None);
}
