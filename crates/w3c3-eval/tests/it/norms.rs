//! The publishers' formats, filled with made-up rows.

use std::{fs, io::Write, path::Path};

use flate2::{Compression, write::GzEncoder};
use tempfile::TempDir;
use w3c3_core::Term;
use w3c3_eval::{norms::*, table::Options};

const COMBINED: &str =
    "Word 1\tWord 2\tHuman (mean)\r\nelm\tOak\t8\r\nowl\tbird\t7\r\nelm\tOak\t9\r\n";
const AGREED: &str = "# S = siblings (as in: a, b)\n#\nS\telm\toak\t8\nh\towl\tbird\t7\n";

fn folder(files: &[(&str, &[u8])]) -> (TempDir, Folder) {
    let temporary = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = temporary.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let folder = Folder::open(&temporary).unwrap();
    (temporary, folder)
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(content.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

fn tarred(name: &str, content: &str) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    let mut header = tar::Header::new_gnu();
    header.set_size(content.len() as u64);
    tar.append_data(&mut header, Path::new(name), content.as_bytes()).unwrap();
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn wordsim_is_found_flat_nested_or_packed() {
    let (zip, tar) = (zipped("combined.tab", COMBINED), tarred("x/wordsim353_agreed.txt", AGREED));
    let (combined, agreed) = (COMBINED.as_bytes(), AGREED.as_bytes());
    for files in [
        [("combined.tab", combined), ("wordsim353_agreed.txt", agreed)],
        [("ws353/Combined.CSV", combined), ("a/b/wordsim353_agreed.txt", agreed)],
        [("wordsim353.zip", &zip), ("ws353/ws353simrel.tar.gz", &tar)],
    ] {
        let (_guard, norms) = folder(&files);
        let WordSim { pairs, categories } = norms.wordsim().unwrap();
        assert_eq!(pairs.ratings(), [8.0, 7.0, 9.0]);
        assert_eq!(
            categories,
            [Category::Siblings, Category::Hyponym, Category::Siblings].map(Some)
        );
    }
}

#[test]
fn missing_and_malformed_norms_name_the_file_the_line_and_the_remedy() {
    let (zip, broken) = (zipped("combined.tab", COMBINED), COMBINED.replace("\t7", ""));
    for (file, cause) in [
        (("other.txt", &b""[..]), "combined.tab is not in this folder"),
        (("combined.tab", broken.as_bytes()), "combined.tab, line 3: expected a row with"),
        (("combined.tab", b"<html>Not found</html>"), "combined.tab, line 1: expected a row with"),
        (("ws.zip", &zip[..zip.len() / 2]), "ws.zip: cannot look for combined"),
    ] {
        let (_guard, norms) = folder(&[file]);
        let message = norms.wordsim().unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("download"), "{message}");
    }
}

#[test]
fn mcrae_keeps_the_first_of_a_repeated_row_and_passes_on_senses() {
    let text = "Concept\tFeature\tProd_Freq\nash_(tree)\ttall\t3\nash_(tree)\tgreen\t4\n\
                ash_(tree)\tgreen\t40\nmoss\tgreen\t9\n";
    let (_guard, norms) = folder(&[("CONCS_FEATS_concstats_brm.txt", text.as_bytes())]);
    let concepts = norms.mcrae().unwrap().concepts;
    assert_eq!(concepts[0].cosine(&concepts[1]), 0.8);
    assert_eq!(concepts[0].term(), Term::new("ash").near("tree"));
}

#[test]
fn usf_is_unwrapped_and_keeps_words_that_look_like_marks() {
    let text = b"<HTML>\n<PRE>\nCUE, TARGET, #G, FSG, BSG\nCUE, TARGET, 9, .5, \xa5\nNULL, NONE, 9, .25, ?\n</pre>\n";
    let names = ["A-B", "C", "D-F", "G-K", "L-O", "P-R", "S", "T-Z.html"];
    let names = names.map(|letters| format!("Cue_Target_Pairs.{letters}"));
    let (_guard, norms) = folder(&names.each_ref().map(|name| (name.as_str(), &text[..])));
    let cues = norms.usf().unwrap().cues;
    assert_eq!(cues[0], Cue { word: "cue".into(), responses: vec![("target".into(), 0.5); 8] });
    assert_eq!(cues[1], Cue { word: "null".into(), responses: vec![("none".into(), 0.25); 8] });
}

#[test]
fn drm_means_are_given_or_else_computed() {
    let words = b"lure\tassociate\tbas\ntree\tash_tree\t.5\ntree\telm\t.25\nbird\towl\t.1\n";
    let (_guard, norms) = folder(&[
        ("roediger2001_associates.tsv", words),
        ("roediger2001_lists.tsv", b"lure\tmean_bas\nbird\t.2\n"),
    ]);
    let lists = norms.drm().unwrap();
    assert_eq!([lists[0].mean_bas, lists[1].mean_bas], [0.2, 0.375]);
    assert_eq!(lists[1].words, ["ash tree", "elm"]);
}

#[test]
fn lee_pairs_are_the_upper_triangle() {
    let read = |matrix: &[u8]| {
        let (_guard, norms) =
            folder(&[("lee.cor", b"a \xa35\nb\nc"), ("similarities0-1.txt", matrix)]);
        norms.lee50()
    };
    let pairs = read(b"1 .2 .3\n0 1 .4\n0 0 1\n").unwrap();
    assert_eq!(pairs.ratings(), [0.2, 0.3, 0.4]);
    assert_eq!(pairs.pairs[1].terms, ["a £5", "c"]);
    assert!(read(b"1 .2 .3\n0 1\n0 0 1\n").unwrap_err().to_string().contains("line 2"));
}

#[test]
fn incomplete_rows_are_counted() {
    let text = "elm,oak,1\nowl,,2\nowl,barn,NA\nash,elm,3\n";
    let pairs = RatedPairs::read("", text.as_bytes(), &Options::default()).unwrap();
    assert_eq!((pairs.ratings(), pairs.incomplete), (vec![1.0, 3.0], vec![2, 3]));
}
