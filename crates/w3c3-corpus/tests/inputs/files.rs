use std::fs;

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use w3c3_corpus::{Error, Inputs, MAX_RECORD_BYTES};

use crate::{articles, bzip, check_refused, dump, gzip, header, page, read};

fn parts() -> [String; 4] {
    [header("en"), page("Otter", "Café"), page("Heron", "Wades."), "</mediawiki>".into()]
}

#[test]
fn content_decides_how_a_file_is_read() {
    let text = parts().concat();
    let marked = format!("\u{feff}{text}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let joined = parts()[..2].concat() + "</mediawiki>" + &dump("en", &parts()[2..3]);
    let streams = [parts().map(bzip).concat(), parts().map(gzip).concat()];
    let others = [bzip(&text), gzip(&text), bzip(little), big, marked.into(), joined.into()];
    for bytes in others.into_iter().chain(streams) {
        let corpus = read(&bytes).unwrap();
        assert_eq!(articles(&corpus), ["Otter: café", "Heron: wades"]);
        let source = &corpus.summary().sources[0];
        assert_eq!((source.name.as_str(), source.bytes), ("input0", bytes.len() as u64));
        assert_eq!(source.checksum, format!("sha256:{:x}", Sha256::digest(&bytes)));
    }
}

#[test]
fn a_cut_file_is_refused() {
    let text = parts().concat();
    for whole in [bzip(&text), gzip(&text), text.clone().into()] {
        for missing in [1, 20, 100] {
            check_refused(&whole[..whole.len() - missing], "cut off");
        }
    }
    check_refused(parts().map(bzip)[..3].concat(), "cut off");
    check_refused(&text[..40], "cut off");
}

#[test]
fn a_damaged_file_is_refused() {
    for mut bytes in [bzip(parts().concat()), gzip(parts().concat())] {
        let middle = bytes.len() / 2;
        bytes[middle] ^= 4;
        check_refused(bytes, "damaged");
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    check_refused("", "an empty file");
    check_refused("<html>moved</html>", "a web page");
    check_refused(bzip("600:12:Otter\n"), "the index of a multistream dump");
    check_refused(r#"[{"title": "A"}]"#, "a JSON array");
    check_refused("Otters swim.", "other text");
    let unmarked: Vec<u8> = parts().concat().encode_utf16().flat_map(u16::to_le_bytes).collect();
    check_refused(unmarked, "UTF-16 without a byte order mark");
}

#[test]
fn a_page_or_line_past_the_limit_is_refused() {
    let filler = "a".repeat(MAX_RECORD_BYTES);
    check_refused(dump("en", &[page("A", "a"), page("B", &filler)]), "past the limit of 64 MiB");
    check_refused(format!("\n{{{filler}{filler}"), "line 2: a page or line is past the limit");
}

#[test]
fn a_folder_stands_for_its_shards() {
    let folder = TempDir::new().unwrap();
    assert!(matches!(Inputs::new([folder.path()]), Err(Error::EmptyFolder { .. })));
    let shards = ["a.shard1.jsonl", "b.xml-p1p9.bz2", "c.xml", "d.xml.bz2.part", "e.xml.gz"];
    let others = ["SHA256SUMS", "dumpstatus.json", "b-multistream-index1.txt-p1p9.bz2", "._c.xml"];
    for name in shards.iter().chain(&others).chain(&["c.xml.sha256", "page.sql.gz", "c.xml.w3c3"]) {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let expected = shards.map(|name| folder.path().join(name));
    assert_eq!(Inputs::new([folder.path()]).unwrap().files(), expected);
}

#[test]
fn missing_inputs_are_refused_before_any_is_read() {
    let error = Inputs::new(["-", "no-such-dump.xml"]).unwrap_err();
    assert!(error.to_string().starts_with("no-such-dump.xml: "), "{error}");
    assert!(matches!(Inputs::new([""; 0]), Err(Error::NoInputs)));
}
