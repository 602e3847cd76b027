use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::page::Article;
use crate::wiki::Site;

fn scan(wikitext: &str) -> Article {
    super::scan(&Site::new("en"), String::new(), wikitext)
}

/// Checks the text, and the links written as `target<anchor`.
#[track_caller]
fn check(wikitext: &str, text: &str, links: &[&str]) {
    let article = scan(wikitext);
    let found: Vec<_> = article.links.iter().map(|(to, anchor)| format!("{to}<{anchor}")).collect();
    assert_eq!(article.text, text);
    assert_eq!(found, links);
}

#[test]
fn links_keep_their_anchors_and_trails() {
    check(
        "[[otter]]s, [[Elm|old ''elm'']]s",
        "otters, old elms",
        &["Otter<otters", "Elm<old elms"],
    );
    check("[[otter]]<nowiki/>s", "otters", &["Otter<otter"]);
    check("[[выдра|выдр]]ы", "выдры", &["Выдра<выдры"]);
    check("[[[Oak]]] [[#Diet|diet]]", "[Oak] diet", &["Oak<Oak"]);
    check("[[Oak|an\nold tree]]", "an old tree", &["Oak<an old tree"]);
    check("[[{{PAGENAME}} bark|bark]]", "bark", &[]);
}

#[test]
fn other_namespaces_and_wikis_are_not_links() {
    let wikitext = "[[Category:Otters]] [[de:Otter]] [[wikt:holt|holt]] [[:Category:Otters|these]]";
    check(wikitext, "holt these", &[]);
}

#[test]
fn captions_are_dropped_and_glue_nothing() {
    let picture = "[[File:O.jpg|thumb|90px|alt=wet|An [[otter]] on [[ice]]]]";
    check(&format!("Otters{picture} swim."), "Otters swim.", &[]);
    check(&format!("Otters{picture}swim."), "Otters swim.", &[]);
    check("[[Image:O.jpg|From\n[http://example.org here]]]Otters", "Otters", &[]);
}

#[test]
fn addresses_are_dropped_and_their_labels_kept() {
    check("See [https://example.org/a?b the [[Oak]] page].", "See the Oak page.", &["Oak<Oak"]);
    check("At http://example.org/oak today[//example.org] [sic]", "At today [sic]", &[]);
    check("[[http://example.org oaks]]", "[ oaks]", &[]);
}

#[test]
fn entities_are_text_and_never_markup() {
    let wikitext = "salt&nbsp;water [[Salt &amp; Sea]] &lt;ref&gt;x &#91;&#x5b;y R&D &no;";
    check(wikitext, "salt water Salt & Sea <ref>x [[y R&D &no;", &["Salt & Sea<Salt & Sea"]);
    check("hyphen&shy;ation", "hyphenation", &[]);
}

#[test]
fn quotes_are_dropped_and_apostrophes_kept() {
    check("{{box|a=''[[Oak]]'}}\n\n'''''Oak''''' grows.", "Oak grows.", &[]);
    check("'''Oak''''s and ''Elm'''s bark", "Oak's and Elm's bark", &[]);
    check("'''O'''ld '''a'''sh", "Old ash", &[]);
}

#[test]
fn footnotes_comments_and_formulas_are_dropped() {
    check("Owls<ref>see<nowiki/>page nine</ref> hunt<ref name=a/> mice.", "Owls hunt mice.", &[]);
    check("Owls<REF name=\"a\">[[Book]] }}</Ref >hunt<!-- {{ -->ed", "Owls hunted", &[]);
    check("Owls<ref>x hunt<ref>y</ref> <math>{{a}</math>mice", "Owls x hunt mice", &[]);
    check("H<sub>2</sub>O<br>ice, a <b and c < d", "H2O ice, a <b and c < d", &[]);
    check("<nowiki>[[Oak]] {{x}} ''</nowiki>", "[[Oak]] {{x}} ''", &[]);
}

#[test]
fn only_templates_of_prose_leave_text() {
    let wikitext = "It is {{convert|12|km|mi}} long and {{nowrap|very cold}}.";
    check(wikitext, "It is 12 km long and very cold.", &[]);
    check("{{Convert|3|to|5|m|ft|abbr=on}} {{lang|fr|l'eau}}", "3 to 5 m l'eau", &[]);
    check("{{nowrap|1={{small|[[Oak|oak]]}} = tree}}", "oak = tree", &["Oak<oak"]);
    check("{{Infobox\n|a={{nowrap|[[Elm]]}}\n\n|b=c\n|}}Oak{{cn}}grows", "Oak grows", &[]);
}

#[test]
fn tables_are_dropped() {
    let table = "{| class=a\n| style=\"color:red\" | [[Elm]]\n\nmore\n:{|\n|x\n|}\nmore\n|}";
    check(&format!("Oak\n{table}\nAsh"), "Oak\nAsh", &[]);
    check("{{start}}\n|-\n! Tree\n| [[Elm]]\n|}\nAsh", "Ash", &[]);
    check("{|\n| [[Elm]]\n{{end}}\nAsh", "Ash", &[]);
    check("<table><tr><td>[[Elm]]</td></tr></table>Ash", "Ash", &[]);
}

#[test]
fn paragraphs_are_lines_and_sections_follow_a_blank_one() {
    let wikitext =
        "__NOTOC__One\r\ntwo.\n\n\nThree.\n== Diet ==\n* fish\n*# crabs\nFour.\n----\n==A==";
    check(wikitext, "One two.\nThree.\n\nDiet\nfish\ncrabs\nFour.\n\nA", &[]);
}

#[test]
fn disambiguation_pages_are_known_by_their_templates() {
    let marks = ["{{Disambiguation|geo}}", "{{hndis|Reed, Ann}}", "__DISAMBIG__"];
    for wikitext in marks.into_iter().chain(["{{ Airport_disambiguation\n}}"]) {
        assert!(scan(wikitext).is_disambiguation, "{wikitext}");
    }
    let others = ["Reed{{disambiguation needed}}", "It may refer to a plant.", "<!--{{dab}}-->"];
    for wikitext in others.into_iter().chain(["{{Italic disambiguation}}", "{{dp}}"]) {
        assert!(!scan(wikitext).is_disambiguation, "{wikitext}");
    }
}

#[test]
fn prose_after_unclosed_markup_is_kept() {
    let skipped = ["{{a|b=", "[[a|", "<ref>", "{|", "{|\n", "[[File:a|", "<!--", "<nowiki>", "}}"];
    for markup in skipped {
        check(&format!("{}\n\nHerons wade.", markup.repeat(100_000)), "Herons wade.", &[]);
    }
    for markup in ["<ref ", "[", "[http://", "a'''", "&a", "__A", "_", "<b ", "="] {
        let text = scan(&format!("{}\n\nHerons wade.", markup.repeat(100_000))).text;
        assert_eq!(text.lines().last(), Some("Herons wade."), "{markup}");
    }
    check("Oak {{box\n|a=b\n|c=d\nElm {{cn}} grows.", "Oak Elm grows.", &[]);
}

#[test]
fn prose_after_deep_markup_is_kept() {
    for (open, close) in [("{{nowrap|a", "}}"), ("[[File:a|", "]]"), ("{|\n", "|}\n")] {
        let nest = open.repeat(100_000) + &close.repeat(100_000);
        assert!(scan(&format!("{nest} Herons wade.")).text.ends_with("Herons wade."));
    }
}

const PIECES: &str = "{{,}},[[,]],[,],{|,|},|,<ref>,</ref>,<nowiki>,</nowiki>,<!--,-->,<,>,'',',\
    =,*,:,://,http,&,&#10;,;,__,É,é,a, ,\n,\n\n,\t,File:,nowrap|,convert|,#,%C3,\u{1f}";

/// Markup that hides whatever it encloses, nested at will.
fn hidden() -> impl Strategy<Value = String> {
    let wrappers = [("{{box|a=", "}}"), ("[[File:a.jpg|", "]]"), ("", "<ref>[[a</ref>")];
    select(&["x", "[[y]]", "''", "<!-- ]] -->"][..]).prop_map(String::from).prop_recursive(
        4,
        16,
        3,
        move |inner| {
            (select(wrappers.to_vec()), vec(inner, 0..3))
                .prop_map(|((open, close), parts)| format!("{open}{} {close}", parts.join(" ")))
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_markup_gives_well_formed_prose(
        pieces in vec(select(PIECES.split(',').collect::<Vec<_>>()), 0..30),
    ) {
        crate::fuzzing::wikitext(&pieces.concat());
    }

    #[test]
    fn templates_leave_just_the_words_between_them(parts in vec(("[a-z]{1,5}", hidden()), 1..4)) {
        let wikitext: String = parts.iter().map(|(word, hidden)| format!("{word}{{{{t|{hidden}}}}}")).collect();
        let words: Vec<&str> = parts.iter().map(|(word, _)| word.as_str()).collect();
        check(&wikitext, &words.join(" "), &[]);
    }
}
