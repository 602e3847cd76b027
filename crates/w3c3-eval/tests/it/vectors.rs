use w3c3_core::{ListMode, Model, Term};
use w3c3_eval::Vectors;

const TEXT: &str = "Elm 0 9\nelm 2 0 \r\noak 0 3\nSea_Otter 3 4\n. . . 1 1\nvoid 0 0\n";

#[test]
fn words_phrases_and_lists_are_cosines() {
    for text in [TEXT.to_owned(), format!("6 2\n{TEXT}")] {
        let vectors = Vectors::read("toy", text.as_bytes()).unwrap();
        let terms = ["ELM", "oak", "sea otter", "an elm, an oak", "void", "emu"].map(Term::new);
        let single = vectors.pairs(&terms.map(|term| (terms[0], term))).unwrap();
        let matrix = vectors.matrix(&terms[..1], &terms).unwrap();
        for scores in [single, matrix.row(0).to_vec()] {
            assert_eq!(format!("{scores:.3?}"), "[1.000, 0.000, 0.600, 0.707, NaN, NaN]");
        }
        let list = |mode| vectors.list_score(&terms[..2], terms[2], mode).unwrap();
        assert!((list(ListMode::Gist) - 1.4 / 2_f32.sqrt()).abs() < 1e-6);
        assert!(list(ListMode::Activation).is_nan());
    }
}

#[test]
fn malformed_files_are_refused_with_their_line() {
    for (text, start) in [
        ("elm 1 2\noak 1\n", "v.txt, line 2: expected a word and 2"),
        ("elm 1 2\noak 1 2 3\n", "v.txt, line 2: expected a word and 2"),
        ("1 2\nelm nan 2\n", "v.txt, line 2: expected a word and 2"),
        ("1 99999999999999\nelm \u{1}\u{2}\n", "v.txt, line 2: expected a word"),
        (
            "99999999999999 2\nelm 1 2\n",
            "v.txt, line 1: expected 99999999999999 words, and found 1",
        ),
        ("", "v.txt: there are no rows"),
    ] {
        let message = Vectors::read("v.txt", text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
