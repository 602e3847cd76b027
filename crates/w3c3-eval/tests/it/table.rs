use std::io::{self, Read};

use proptest::{prelude::*, test_runner::RngSeed};
use w3c3_eval::{Result, table::*};

fn rows(bytes: &[u8], shape: Shape, options: &Options) -> Result<Vec<Row>> {
    Reader::new("in.csv", bytes, shape, options)?.collect()
}

/// Each row's terms and rating, as `a+b=1 c+d=2`; or the error.
fn read_with(text: impl AsRef<[u8]>, shape: Shape, options: &Options) -> String {
    let show = |row: Row| row.terms.join("+") + &row.rating.map_or("".into(), |r| format!("={r}"));
    match rows(text.as_ref(), shape, options) {
        Ok(rows) => rows.into_iter().map(show).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

fn read(text: impl AsRef<[u8]>, shape: Shape) -> String {
    read_with(text, shape, &Options::default())
}

#[test]
fn every_form_of_rated_pairs_gives_the_clean_result() {
    for text in [
        "owl,barn,6.5\nelm,oak,-2\n",
        "word1,word2,score\r\nowl,barn,6.5\r\n\r\n,,\r\nelm,oak,-2",
        "owl\tbarn\t6,5\relm\toak\t-2\r",
        "owl;barn;6,5\nelm;oak;-2,0\n",
        "owl,barn,\"6,5\"\nelm,oak,-2\n",
        "owl-n  barn-n 6.5\nelm-n oak-j   -2\n",
        "\u{feff}sep=;\nowl;barn;6.5\nelm;oak;-2\n",
        "Pilot 2, ratings\nBy;me\n\nItem;PRIME ;Target;Mean rating;SD\n7; owl ;barn;6,5;1\n3;elm;oak;-2;1\n",
        "A title\nLinks,Rechts,Urteil\nowl,barn,6.5\nelm,oak,-2\n",
        "Rating,Word 2,Word 1\n6.5,barn,owl\n-2,oak,elm\n",
        "12,owl,barn,6.5\n5,elm,oak,-2\n",
        "S01,owl,barn,6.5\nS02,elm,oak,-2\n",
        "# t = topical, as in: a, b\n#\nt\towl\tbarn\t6.5\nS\telm\toak\t-2\n",
        "# Word 1\tWord 2\tHuman (mean)\t1\t2\nowl\tbarn\t6.5\t6\t7\nelm\toak\t-2\t-1\t-3\n",
        "owl\tbarn\tN\t6.5\tTOPIC\nelm\toak\tN\t-2\tSIBLING\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",\"owl\",\"barn\",6.5\n\"2\",\"elm\",\"oak\",-2\n",
        "\"cue\" \"target\" \"x\"\n\"1\" \"owl\" \"barn\" 6.5\n\"2\" \"elm\" \"oak\" -2\n",
        "```\nowl, \"barn\", 6.5,\nelm, \"oak\", -2,\n```\n",
    ] {
        assert_eq!(read(text, Shape::RatedPairs), "owl+barn=6.5 elm+oak=-2", "{text:?}");
    }
}

#[test]
fn pairs_need_no_numbers_to_show_their_header() {
    for text in [
        "owl,barn\nelm,oak\n",
        "owl barn\nelm oak\n",
        "Prime,Target\nowl,barn\nelm,oak\n",
        "Stimulus A;Stimulus B\nowl;barn\nelm;oak\n",
        "Wort1;Wort2\nowl;barn\nelm;oak\n",
        "item,stimulus\nowl,barn\nelm,oak\n",
        "target,distractor\nowl,barn\nelm,oak\n",
        "word.x,word.y\nowl,barn\nelm,oak\n",
        "Stimuli\nDate:,2020-01-01\ncue,response\nowl,barn\nelm,oak\n",
        "Condition,Links,Rechts,Nr\nrelated,owl,barn,1\ncontrol,elm,oak,2\n",
        "owl,barn,a remark\nelm,oak\n",
    ] {
        assert_eq!(read(text, Shape::Pairs), "owl+barn elm+oak", "{text:?}");
    }
}

#[test]
fn a_data_frames_own_header_is_no_data() {
    for text in
        ["0\nowl\nelm\n", ",0\n0,owl\n1,elm\n", "\"\",\"x\"\n\"1\",\"owl\"\n\"2\",\"elm\"\n"]
    {
        assert_eq!(read(text, Shape::Terms), "owl elm", "{text:?}");
    }
    for text in ["0,1,2\nowl,barn,6\nelm,oak,2\n", ",0,1,2\n0,owl,barn,6\n1,elm,oak,2\n"] {
        assert_eq!(read(text, Shape::RatedPairs), "owl+barn=6 elm+oak=2", "{text:?}");
    }
    assert_eq!(read("0\n7\n3\n", Shape::Terms), "0 7 3");
    assert_eq!(read(",owl,barn\n7,elm,oak\n", Shape::Pairs), "owl+barn elm+oak");
}

#[test]
fn a_first_row_that_only_its_words_decide_is_a_guess() {
    let guess = |text: &str, header| {
        let options = Options { header, ..Options::default() };
        let reader = Reader::new("", text.as_bytes(), Shape::Terms, &options).unwrap();
        reader.guess().map(Guess::to_string).unwrap_or_default()
    };
    assert!(guess("birds\nowl\nwren\n", None).starts_with("line 1, \"birds\", is read as data"));
    assert!(guess("prime\nowl\nwren\n", None).ends_with("pass --no-header"));
    assert_eq!(guess("birds\nowl\nwren\n", Some(false)), "");
    assert_eq!(guess("word\nowl\nwren\n", None), "");
    assert_eq!(guess("owl,3\nwren,5\n", None), "");
}

#[test]
fn a_title_above_data_is_skipped() {
    for title in ["Pairs for the pilot\n", "Stimuli,\n", "pairs\n\n", "Pilot 2, final\n\n"] {
        assert_eq!(read(format!("{title}owl,barn\nelm,oak\n"), Shape::Pairs), "owl+barn elm+oak");
        let rated = read(format!("{title}owl,barn,1\nelm,oak,2\n"), Shape::RatedPairs);
        assert_eq!(rated, "owl+barn=1 elm+oak=2", "{title:?}");
    }
    assert_eq!(read("Words for the pilot\n\nowl\nelm\n", Shape::Terms), "owl elm");
    assert_eq!(read("owl\n\nelm\noak\n", Shape::Terms), "owl elm oak");
    assert_eq!(
        read("New York,city\nelm,oak\nowl,barn\n", Shape::Pairs),
        "New York+city elm+oak owl+barn"
    );
}

#[test]
fn a_doubtful_first_row_is_never_read_in_silence() {
    let body = "owl,barn\nelm,oak\n";
    let header = |header| Options { header: Some(header), ..Options::default() };
    for first in
        ["left,right", "Links,Rechts", "reiz_a,reiz_b", "noun,verb", "stim_left,stim_right"]
    {
        let text = format!("{first}\n{body}");
        assert!(read(&text, Shape::Pairs).ends_with("--header or --no-header"), "{first}");
        assert_eq!(read_with(&text, Shape::Pairs, &header(true)), "owl+barn elm+oak");
        assert!(
            read_with(&text, Shape::Pairs, &header(false)).starts_with(&first.replace(',', "+"))
        );
    }
    assert_eq!(read("left,right,8\nelm,oak,2\n", Shape::RatedPairs), "left+right=8 elm+oak=2");
    assert!(read("Animals\nowl\nfox\n", Shape::Terms).contains("--header"));

    let skip = Options { skip: Some(1), ..Options::default() };
    for title in ["pairs\r\n", "Pilot 2, final\r"] {
        assert!(read(format!("{title}{body}"), Shape::Pairs).contains("--skip 1"), "{title:?}");
        let read = rows(format!("{title}{body}").as_bytes(), Shape::Pairs, &skip).unwrap();
        assert_eq!((read.len(), read[0].line, &*read[0].terms[0]), (2, 2, "owl"));
    }
}

#[test]
fn data_is_not_taken_for_a_header_or_a_mark() {
    assert_eq!(read("prime,target,3\nelm,oak,2\n", Shape::RatedPairs), "prime+target=3 elm+oak=2");
    assert_eq!(read("owl,barn,NA\nelm,oak,2\n", Shape::RatedPairs), "owl+barn elm+oak=2");
    assert_eq!(read("word,owl\nnull,NA\n", Shape::Pairs), "word+owl null+NA");
    assert_eq!(read("#metoo,1999\nx-ray,rock-n\n", Shape::Pairs), "#metoo+1999 x-ray+rock-n");
    assert_eq!(read("A\nB\nC\nD\nWord\n", Shape::Terms), "A B C D Word");
    assert_eq!(read("owl\nword\nelm\n", Shape::Terms), "owl word elm");
    assert!(read("a,b,1\nc,d,2\ne,f,3\ng,h,4\ni,j,5\n", Shape::RatedPairs).ends_with("i+j=5"));
    assert_eq!(
        read("Oh, no, a fox;Yes\nHm;Well, no\n", Shape::Pairs),
        "Oh, no, a fox+Yes Hm+Well, no"
    );
}

#[test]
fn a_line_of_a_term_list_is_one_term() {
    let terms = |text: &str| {
        let reader = Reader::new("", text.as_bytes(), Shape::Terms, &Options::default());
        reader.unwrap().into_terms().unwrap()
    };
    assert_eq!(terms("sea otter\nParis, Texas\nelm\n"), ["sea otter", "Paris, Texas", "elm"]);
    assert_eq!(terms("My list\n\nWords\nsea otter\nelm\n"), ["sea otter", "elm"]);
    assert_eq!(terms("Item,Word,Frequency\n1,sea otter,30\n2,,\n3,elm,4\n"), ["sea otter", "elm"]);
    assert_eq!(terms("Word,\nsea otter,\nelm,\n"), ["sea otter", "elm"]);
    assert_eq!(terms("1;sea otter;3,5\n2;elm;4,5\n"), ["sea otter", "elm"]);
}

#[test]
fn lists_come_in_rows_or_in_columns() {
    let list = |lure: &str, words: &[&str]| WordList {
        lure: lure.into(),
        words: words.iter().map(|&word| word.into()).collect(),
    };
    for text in [
        "tree,elm,oak,ash\nbird,owl\n",
        "tree elm oak ash\nbird owl\n",
        "Lure,Word 1,Word 2\ntree,elm,oak,ash\nbird,owl\n",
        "lure\tposition\tassociate\tsource\ntree\t1\telm\tus\ntree\t2\toak\tus\nbird\t1\towl\tus\nTREE.\t3\tash\tus\n",
        "Critical lure;Word\ntree;elm\n;oak\n;ash\nbird;owl\n",
    ] {
        let reader = Reader::new("", text.as_bytes(), Shape::Lists, &Options::default()).unwrap();
        let expected = [list("tree", &["elm", "oak", "ash"]), list("bird", &["owl"])];
        assert_eq!(reader.into_lists().unwrap(), expected, "{text:?}");
    }
}

#[test]
fn encodings_are_decoded_wherever_the_first_accent_is() {
    let utf16 = "\u{feff}café\tnaïve\r\n".encode_utf16();
    let little: Vec<u8> = utf16.clone().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = utf16.flat_map(u16::to_be_bytes).collect();
    for bytes in [&little[..], &big, b"caf\xe9,na\xefve", "café,naïve".as_bytes()] {
        assert_eq!(read(bytes, Shape::Pairs), "café+naïve");
    }
    for word in ["naïve", "señor", "£5", "crème", "Müller", "o’clock", "smørrebrød"] {
        let text = format!("{}elm,{word}\n", "owl,barn\n".repeat(8000));
        let bytes = encoding_rs::WINDOWS_1252.encode(&text).0;
        assert!(read(bytes, Shape::Pairs).ends_with(&format!("elm+{word}")), "{word}");
    }
    let russian = "кошка,собака\nмолоко,корова\n".repeat(10);
    assert!(read(encoding_rs::WINDOWS_1251.encode(&russian).0, Shape::Pairs).starts_with("кошка"));
}

#[test]
fn every_row_comes_back_with_its_line_and_cells() {
    let text = "Title\r\n\r\nid,word1,word2\r\n1,owl,\r\n\r\n2,\"two\r\nlines\",oak\r\n3\r\n";
    let read = rows(text.as_bytes(), Shape::Pairs, &Options::default()).unwrap();
    let got: Vec<_> = read.iter().map(|row| (row.line, row.cells.join("|"))).collect();
    assert_eq!(got, [(4, "1|owl|".into()), (6, "2|two\nlines|oak".into()), (8, "3||".into())]);
}

#[test]
fn errors_name_the_line_the_cause_and_the_flag() {
    for (text, shape, start, remedy) in [
        ("a,b;c\nd;e,f\n", Shape::Pairs, "in.csv: both ';' and ','", "--delimiter"),
        ("Owl,Barn\ncue,target\n", Shape::Pairs, "in.csv, line 2: \"cue target\"", "--no-header"),
        (
            "Condition,Left,Right\non,owl,barn\n",
            Shape::Pairs,
            "in.csv, line 1: \"Condition",
            "--header",
        ),
        ("owl\nelm\n", Shape::Pairs, "in.csv, line 1: expected 2", "--delimiter"),
        ("sea otter kelp\n", Shape::Pairs, "in.csv, line 1: the terms could", "--columns"),
        ("on,aa,bb\non,cc,dd\non,ee,ff\n", Shape::Pairs, "in.csv, line 1: the terms", "--columns"),
        ("owl,barn,6,5\n", Shape::RatedPairs, "in.csv, line 1: the ratings could", "--rating"),
        ("owl,barn\n", Shape::RatedPairs, "in.csv, line 1: no column holds", "--rating"),
        ("w1,w2,sim\nowl,barn,6,5\n", Shape::RatedPairs, "in.csv, line 2: this row has 4", "quote"),
        (
            "aa,bb,1\ncc,dd,x\nee,ff,2\n",
            Shape::RatedPairs,
            "in.csv, line 2: the rating",
            "--rating",
        ),
        ("a,b\n\n\"c,d\ne,f\n", Shape::Pairs, "in.csv, line 3: a quote opens", "close it"),
        (
            "aa,bb,#DIV/0!\ncc,dd,1\nee,ff,2\n",
            Shape::RatedPairs,
            "in.csv, line 1: the rating",
            "--header",
        ),
        (
            "aa,bb,ca 6.5\ncc,dd,1\nee,ff,2\n",
            Shape::RatedPairs,
            "in.csv, line 1: the rating",
            "--header",
        ),
        (
            "word1,POS,sim\nowl,noun,1\n",
            Shape::RatedPairs,
            "in.csv, line 1: expected 2",
            "--columns",
        ),
        ("Paris, Texas\nRome, Ohio\n", Shape::Terms, "in.csv: the commas could", "--delimiter"),
        (&"a\t".repeat(20_000), Shape::Terms, "in.csv, line 1: this row has more", "--delimiter"),
        ("PK\x03\x04", Shape::Pairs, "in.csv: this is a workbook", "CSV"),
        ("o\0w\0l\0,\0e\0l\0m\0", Shape::Pairs, "in.csv: this is not text", "UTF-8"),
        ("\n \n", Shape::Terms, "in.csv: there are no rows", "check"),
    ] {
        let message = read(text, shape);
        assert!(message.starts_with(start) && message.contains(remedy), "{text:?}: {message}");
    }
}

#[test]
fn options_settle_what_is_ambiguous() {
    let delimiter = Options { delimiter: "comma".parse().ok(), ..Options::default() };
    assert_eq!(read_with("a,b;c\nd;e,f\n", Shape::Pairs, &delimiter), "a+b;c d;e+f");

    let header = |header| Options { header: Some(header), ..Options::default() };
    let text = "owl,barn\ncue,target\nelm,oak\n";
    assert_eq!(read_with(text, Shape::Pairs, &header(true)), "elm+oak");
    assert_eq!(read_with(text, Shape::Pairs, &header(false)), "owl+barn cue+target elm+oak");
    assert_eq!(read_with("Title\nLinks,Rechts\nelm,oak\n", Shape::Pairs, &header(true)), "elm+oak");

    let chosen = |a: &str, b: &str, rating: &str| {
        let (columns, rating) = (vec![a.into(), b.into()], Some(rating.into()));
        let options = Options { columns, rating, ..Options::default() };
        read_with("x,y,z,old,new\nowl,elm,oak,1,2\n", Shape::RatedPairs, &options)
    };
    assert_eq!(chosen("Z", "1", "new"), "oak+owl=2");
    assert!(chosen("x", "q", "4").contains("no column \"q\" among 1 (\"x\"), 2 (\"y\")"));
    assert!(chosen("1", "2", "0").contains("no column 0"));
}

/// Repeats some bytes for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(slot, byte)| *slot = byte);
        Ok(buffer.len())
    }
}

#[test]
fn an_endless_file_streams_and_an_endless_row_is_refused() {
    let open = |text: &'static str| {
        Reader::new("in", Endless(text.bytes().cycle()), Shape::Pairs, &Options::default())
    };
    assert_eq!(open("owl,barn\n").unwrap().nth(150_000).unwrap().unwrap().line, 150_001);
    let message = open("owl").err().unwrap().to_string();
    assert!(message.starts_with("in, line 1: this row is longer than"), "{message}");
}

#[test]
fn a_cell_may_be_a_whole_document() {
    let document = "Owls hunt, mostly; at night. ".repeat(50_000);
    let text = format!("{document}\tbarn\nelm\toak\n");
    let read = rows(text.as_bytes(), Shape::Pairs, &Options::default()).unwrap();
    assert_eq!((read.len(), &*read[0].terms[0]), (2, document.trim()));
}

#[test]
fn formulas_stay_text_and_numbers_stay_numbers() {
    let mut tsv = Vec::new();
    let mut writer = Writer::new(&mut tsv, Delimiter::TAB);
    writer
        .write_row(["=1+1", "+a", "@b", "-1+2", " =c", "-inf", "-1.5", "-1e-7", "+2", ""])
        .unwrap();
    writer.finish().unwrap();
    assert_eq!(tsv, b"'=1+1\t'+a\t'@b\t'-1+2\t' =c\t'-inf\t-1.5\t-1e-7\t+2\t\n");
}

#[test]
fn a_failed_write_keeps_its_kind() {
    let mut full = [0; 4];
    let error = Writer::new(&mut full[..], Delimiter::COMMA).write_row(["x".repeat(100_000)]);
    assert_eq!(error.unwrap_err().kind(), io::ErrorKind::WriteZero);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_is_written_is_read_back(
        pairs in prop::collection::vec(["[a-zé][a-z,;\"\t\n ]{0,9}[a-z]"; 2], 1..9),
        delimiter in prop::sample::select(vec![Delimiter::COMMA, Delimiter::SEMICOLON, Delimiter::TAB]),
    ) {
        let mut bytes = Vec::new();
        let mut writer = Writer::new(&mut bytes, delimiter);
        writer.write_row(["word1", "word2"]).unwrap();
        pairs.iter().for_each(|pair| writer.write_row(pair).unwrap());
        writer.finish().unwrap();
        let read = rows(&bytes, Shape::Pairs, &Options::default()).unwrap();
        prop_assert_eq!(read.into_iter().map(|row| row.terms).collect::<Vec<_>>(), pairs);
    }

    #[test]
    fn any_bytes_give_even_rows_in_order_or_an_error(
        pieces in prop::collection::vec("word|lure|cue|target|sep=|1|2|[a-c,;\t\"# é\r\n]", 0..40),
        shape in prop::sample::select(vec![Shape::Terms, Shape::Pairs, Shape::RatedPairs, Shape::Lists]),
        header: Option<bool>,
    ) {
        let options = Options { header, ..Options::default() };
        let read = rows(pieces.concat().as_bytes(), shape, &options).unwrap_or_default();
        prop_assert!(read.is_sorted_by(|a, b| a.line < b.line && a.cells.len() == b.cells.len()));
    }
}
