//! The norms, served as made-up stand-ins.

use std::fs;

use w3c3_corpus::download::Error;

use crate::fixture::Fixture;

const ZIP: &[u8] = b"PK\x03\x04 stand-in PK\x05\x06";
const TABLE: &[u8] = b"<PRE>\nCUE, TARGET, NORMED?\nFOO, BAR, YES, 1\nFOO, BAZ, NO, 1\n</PRE>\n";

fn serve_norms(fixture: &Fixture) -> Vec<(String, &'static [u8])> {
    let mut files = vec![
        ("ws353/wordsim353.zip".to_owned(), ZIP),
        ("ws353/ws353simrel.tar.gz".to_owned(), b"\x1f\x8b stand-in"),
        ("mcrae/McRae-BRM-2005.zip".to_owned(), ZIP),
    ];
    let letters = ["A-B", "C", "D-F", "G-K", "L-O", "P-R", "S", "T-Z"];
    files.extend(letters.map(|letters| (format!("usf/Cue_Target_Pairs.{letters}"), TABLE)));
    for (path, content) in &files {
        fixture.server.put(&format!("/{path}"), *content);
    }
    files
}

#[test]
fn norms_arrive_once_in_their_subfolders() {
    let fixture = Fixture::new();
    let files = serve_norms(&fixture);
    for _ in 0..2 {
        let paths = fixture.downloader.norms(&fixture.folder, &fixture.job()).unwrap();
        assert_eq!(paths.len(), files.len());
        for (path, (name, content)) in paths.iter().zip(&files) {
            assert_eq!(*path, fixture.folder.path().join(name));
            assert_eq!(fs::read(path).unwrap(), *content);
            assert_eq!(fixture.server.offsets(&format!("/{name}")), [0]);
        }
    }
}

#[test]
fn differences_from_the_known_release_are_noted() {
    let fixture = Fixture::new();
    serve_norms(&fixture);
    fixture.downloader.norms(&fixture.folder, &fixture.job()).unwrap();
    let notes = fixture.heard().notes.join("\n");
    assert!(notes.contains("wordsim353.zip differs from the known release"), "{notes}");
    assert!(notes.contains("Cue_Target_Pairs.C has 2 pairs, the known release 7590"), "{notes}");
}

#[test]
fn a_web_page_in_place_of_one_norm_spares_the_others() {
    for moved in ["ws353/ws353simrel.tar.gz", "mcrae/McRae-BRM-2005.zip", "usf/Cue_Target_Pairs.S"]
    {
        let fixture = Fixture::new();
        let files = serve_norms(&fixture);
        fixture.server.put(&format!("/{moved}"), "<html>moved</html>");
        let error = fixture.downloader.norms(&fixture.folder, &fixture.job()).unwrap_err();
        assert!(matches!(error, Error::Content { .. }) && error.to_string().contains(moved));
        assert!(!fixture.folder.path().join(moved).exists());
        let mut others = files.iter().filter(|(name, _)| name[..3] != moved[..3]);
        assert!(others.all(|(name, _)| fixture.folder.path().join(name).exists()));
    }
}
