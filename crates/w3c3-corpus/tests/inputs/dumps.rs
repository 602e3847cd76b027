use w3c3_core::Job;
use w3c3_corpus::Error;

use crate::{articles, build, check_refused, dump, inputs, page, read, redirects};

fn revision(year: u32, content: &str) -> String {
    format!("<revision><timestamp>{year}-01-01T00:00:00Z</timestamp>{content}</revision>")
}

fn modern_page(title: &str, namespace: u32, content: &str) -> String {
    format!("<page><title>{title}</title><ns>{namespace}</ns><id>1</id>{content}</page>\n")
}

#[test]
fn every_schema_gives_the_same_page() {
    let text = dump("en", &[page("Otter", "Otters swim.\n\nThey dive.\n==Diet==\n[[Fish]]")]);
    for version in ["0.3", "0.11", "0.12"] {
        let corpus = read(text.replace("0.11", version)).unwrap();
        assert_eq!(
            articles(&corpus),
            ["Otter: otters swim / they dive // diet / fish -> Fish<fish"]
        );
    }
}

#[test]
fn old_schemas_show_namespaces_and_redirects_only_in_text() {
    let pages =
        [page("Otter", "Swims."), page("Talk:Otter", "Hm."), page("Lutra", "#REDIRECT [[Otter]]")];
    let corpus = read(dump("en", &pages)).unwrap();
    assert_eq!(articles(&corpus), ["Otter: swims"]);
    assert_eq!(redirects(&corpus), [("Lutra", "Otter")]);
}

#[test]
fn only_the_newest_main_wikitext_of_articles_counts() {
    let text = |year, words| revision(year, &format!("<text>{words}</text>"));
    let slots = "<text>main</text><content><role>extra</role><text>slot</text></content>";
    let pages = [
        modern_page(
            "History",
            0,
            &[text(2001, "old"), text(2003, "new"), text(2002, "old")].concat(),
        ),
        modern_page("Slots", 0, &revision(2001, slots)),
        modern_page("Hidden", 0, &revision(2001, r#"<text deleted="deleted" />"#)),
        modern_page("Data", 0, &revision(2001, "<model>json</model><text>{}</text>")),
        modern_page("Unlisted:Page", 100, &text(2001, "words")),
    ];
    assert_eq!(articles(&read(dump("en", &pages)).unwrap()), ["History: new", "Slots: main"]);
}

#[test]
fn redirects_resolve_to_the_end_of_their_chain() {
    let marked = r#"<redirect title="Kalan" />"#.to_owned() + &revision(2001, "<text>#x</text>");
    let pages = [
        page("Kelp", "[[Enhydra]] [[Loop]] [[Lost]]"),
        modern_page("Enhydra", 0, &marked),
        page("Kalan", "#redirect[[Sea_otter#Dens]] {{R to section}}"),
        page("Sea otter", "Floats."),
        page("Loop", "#REDIRECT [[Pool]]"),
        page("Pool", "#REDIRECT [[Loop]]"),
        page("Lost", "#REDIRECT [[Missing]]"),
        page("Shortcut", "#REDIRECT [[Help:Contents]]"),
    ];
    let corpus = read(dump("en", &pages)).unwrap();
    let kelp = "Kelp: enhydra loop lost -> Sea otter<enhydra -> Loop<loop -> Missing<lost";
    assert_eq!(articles(&corpus), [kelp, "Sea otter: floats"]);
    assert_eq!(corpus.links(0)[0].target.index(), 1);
    let resolved = [("Enhydra", "Sea otter"), ("Kalan", "Sea otter"), ("Lost", "Missing")];
    assert_eq!(redirects(&corpus), resolved);
}

#[test]
fn entities_are_decoded_at_two_levels() {
    let text = "salt&amp;nbsp;water [[Salt &amp;amp; Sea]] &amp;lt;ref&amp;gt;x&#33;&lt;ref&gt;y&lt;/ref&gt;";
    let corpus = read(dump("en", &[page("Brine", text)])).unwrap();
    assert_eq!(articles(&corpus), ["Brine: salt water salt sea ref x -> Salt & Sea<salt & sea"]);
}

#[test]
fn no_token_is_lost() {
    let text = "HTML5 and 3D vitamin C internationalisation किताब पानी";
    let corpus = read(dump("en", &[page("A", text)])).unwrap();
    assert_eq!(articles(&corpus), [format!("A: {}", text.to_lowercase())]);
}

#[test]
fn the_dump_chooses_the_language_unless_the_caller_does() {
    let pictures =
        ["Datei", "Bild", "File"].map(|name| format!("[[{name}:O.ogg|mini|Ein [[Otter]]]]"));
    let pages = [page("Otter", &(pictures.concat() + " Er taucht.{{Begriffsklärung}}"))];
    let chosen = build(&inputs(&[dump("en", &pages)]).1.language("de"), &Job::default());
    for corpus in [read(dump("de", &pages)).unwrap(), chosen.unwrap()] {
        assert_eq!(articles(&corpus), ["Otter: er taucht"]);
        assert!(corpus.is_disambiguation(0) && corpus.summary().language == "de");
    }
}

#[test]
fn dumps_in_two_languages_are_refused() {
    let (_folder, inputs) = inputs(&["en", "de"].map(|code| dump(code, &[page(code, "Otter")])));
    assert!(matches!(build(&inputs, &Job::default()), Err(Error::MixedLanguages { .. })));
    assert_eq!(build(&inputs.language("en"), &Job::default()).unwrap().articles(), 2);
}

#[test]
fn unspaced_languages_are_refused_by_name() {
    for (code, name) in [("zh-Hant", "Chinese"), ("ja", "Japanese"), ("th", "Thai")] {
        check_refused(dump(code, &[page("A", "text")]), name);
    }
    assert_eq!(read(dump("ko", &[page("수달", "수달은 헤엄친다")])).unwrap().summary().words, 2);
}

#[test]
fn a_dump_with_nothing_usable_is_refused() {
    for pages in
        [vec![], vec![page("Talk:A", "Hm.")], vec![page("A", "")], vec![page("A", "{{b}}")]]
    {
        check_refused(dump("en", &pages), "no article with text");
    }
}

#[test]
fn broken_xml_is_refused_at_its_line() {
    for text in ["a <b>c</b>", "a &nbsp; b", "a & b", "a</title>"] {
        check_refused(
            dump("en", &[page("A", "fine"), page("B", text)]),
            "line 4: the XML is broken",
        );
    }
}
