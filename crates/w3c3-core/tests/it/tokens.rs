use w3c3_core::{Analyser, fold, for_each_token};

fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for_each_token(text, |token| tokens.push(token.to_owned()));
    tokens
}

#[test]
fn no_token_is_lost_for_its_digits_length_or_marks() {
    assert_eq!(
        tokens("HTML5 and 3D vitamin C internationalisation"),
        ["html5", "and", "3d", "vitamin", "c", "internationalisation"]
    );
    assert_eq!(tokens("किताब पानी"), ["किताब", "पानी"]);
}

#[test]
fn punctuation_and_spaces_of_any_script_part_tokens() {
    let text = "l’été—«ВОДА»\u{a0}sea_otter's 1.5 🦦";
    assert_eq!(tokens(text), ["l", "été", "вода", "sea", "otter", "s", "1", "5"]);
    assert!(tokens("").is_empty() && tokens(" \0…").is_empty());
}

#[test]
fn tokens_do_not_depend_on_where_they_lie() {
    let long = "x".repeat(130);
    for indent in 0..130 {
        let text = format!("{:indent$}CAFE\u{301} É{long} Otter", "");
        assert_eq!(tokens(&text), ["café", &format!("é{long}"), "otter"], "indent {indent}");
    }
}

#[test]
fn folding_ignores_case_spacing_and_composition_but_keeps_punctuation() {
    for text in ["Café_au lait!", " CAFE\u{301}\u{a0}au__lait!\n", "café au lait!"] {
        assert_eq!(fold(text), "café au lait!");
    }
    assert_eq!(fold(" _ "), "");
    assert_eq!(fold("ΟΔΟΣ"), tokens("ΟΔΟΣ")[0]);
}

#[test]
fn stems_follow_the_language() {
    for (language, inflected, plain) in [
        ("en", "ponies", "pony"),
        ("de", "häuser", "haus"),
        ("fr", "chevaux", "cheval"),
        ("es", "canciones", "canción"),
        ("it", "gatti", "gatto"),
        ("nl", "katten", "kat"),
        ("pt", "meninas", "menino"),
        ("ru", "книгами", "книга"),
    ] {
        let analyser = Analyser::new(language);
        assert_eq!(analyser.stem(inflected), analyser.stem(plain), "{language}");
        assert_eq!(Analyser::new("eo").stem(inflected), inflected);
    }
}

#[test]
fn a_run_of_letters_too_long_for_a_word_is_not_stemmed() {
    let run = "y".repeat(1_000_000) + "ings";
    assert!(Analyser::new("en").stem(&run) == run);
}
