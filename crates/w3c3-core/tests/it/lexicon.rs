use w3c3_core::*;
use w3c3_store::{Format, Writer};

/// Each word with its count and the id of its family's head.
const WORDS: [(&str, u64, u32); 8] = [
    ("the", 90, 0),
    ("otter", 20, 1),
    ("pony", 15, 2),
    ("outer", 12, 3),
    ("ponies", 10, 2),
    ("1990", 8, 5),
    ("otters", 3, 1),
    ("ottr", 1, 7),
];

fn lexicon() -> Lexicon {
    let mut writer = Writer::temporary(Format::INDEX).unwrap();
    let entries = WORDS.map(|(word, count, head)| {
        let entry = WordEntry::new(word, count, WordId(head));
        if word == "the" { entry.function_word(0) } else { entry }
    });
    let stems = [("otter", WordId(1)), ("poni", WordId(2))];
    Lexicon::write(&mut writer, "en", &WORDS.map(|word| word.0), &entries, &stems).unwrap();
    Lexicon::open(&writer.checkpoint().unwrap()).unwrap()
}

#[test]
fn a_token_is_seen_inflected_or_unknown() {
    let query = lexicon().query("Ponies, ponied herons".into()).unwrap();
    let expected = [Token::Seen(WordId(4)), Token::Inflection(WordId(2)), Token::Unknown];
    assert_eq!(query.tokens(), expected);
}

#[test]
fn families_pool_their_counts_and_leave_out_numbers() {
    let lexicon = lexicon();
    let counts = Forms::Families.counts(&lexicon);
    assert_eq!(counts, [(2, 25), (1, 23), (3, 12), (7, 1)].map(|(id, n)| (WordId(id), n)));
    assert!(Forms::Surface.counts(&lexicon).iter().map(|row| row.0.0).eq(1..8));

    let names = [WordId(2), WordId(1)];
    let rows = [NO_ROW, 1, 0, NO_ROW, 0, NO_ROW, 1, NO_ROW];
    assert_eq!(Forms::Families.rows(&lexicon, &names), rows);
}

#[test]
fn the_reason_for_an_absence_is_the_most_telling_one() {
    let lexicon = lexicon();
    for (text, reason) in [
        ("?!", Absent::Empty),
        ("The", Absent::StopWord),
        ("the 1990", Absent::Number),
        ("the heron", Absent::Unknown),
        ("the ottr", Absent::TooRare),
    ] {
        assert_eq!(Absent::of(&lexicon.query(text.into()).unwrap(), &lexicon, false), reason);
    }
}

#[test]
fn spellings_come_nearest_first_then_most_frequent() {
    let lexicon = lexicon();
    assert_eq!(lexicon.spellings("Ottesr", 9), ["otter", "otters", "outer"]);
    assert_eq!(lexicon.spellings("otter", 9), ["outer", "otters"], "never itself, nor a rarity");
    assert_eq!(lexicon.spellings("otterss", 1), ["otters"]);
    assert_eq!(lexicon.spellings("pnoy", 9), ["pony"], "a swap is one typo");
    for hopeless in ["", "pn", "heron", &"o".repeat(10_000)] {
        assert!(lexicon.spellings(hopeless, 9).is_empty());
    }
}

#[test]
fn a_term_or_context_past_the_limit_is_refused() {
    let text = " ".repeat(MAX_TERM_BYTES + 1);
    for term in [Term::new(&text), Term::new("otter").near(&text)] {
        let error = lexicon().query(term).map(drop).unwrap_err();
        assert!(matches!(error, Error::TermTooLong { got, .. } if got == text.len()));
    }
}
