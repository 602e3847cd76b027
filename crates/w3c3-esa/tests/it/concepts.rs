//! Which articles are concepts, and which words are terms.

use w3c3_core::Absent;
use w3c3_corpus::Document;
use w3c3_esa::Params;

use crate::Built;

/// An article with this many words besides its stop words, and links to this many missing pages.
fn article(number: usize, words: usize, links: usize) -> Document {
    let text = format!("the {}\nof the", "otter ".repeat(words));
    let link = |document: Document, target| document.link(format!("Missing {target}"), "");
    (0..links).fold(Document::new(number.to_string(), text), link)
}

fn concepts(sizes: &[(usize, usize)], edit: impl Fn(&mut [Document])) -> u64 {
    let numbered = sizes.iter().enumerate();
    let mut documents: Vec<_> = numbered.map(|(n, size)| article(n, size.0, size.1)).collect();
    edit(&mut documents);
    Built::new(&documents, &Params::paper()).unwrap().1.concepts()
}

#[test]
fn stubs_are_no_concepts() {
    assert_eq!(concepts(&[(100, 5), (100, 5), (100, 5), (99, 5), (100, 4)], |_| {}), 3);
}

#[test]
fn links_in_count_and_repeated_links_do_not() {
    let linking = |from: usize, to: &'static str| {
        move |documents: &mut [Document]| documents[from] = documents[from].clone().link(to, "")
    };
    let sizes = [(100, 5), (100, 5), (100, 4)];
    assert_eq!(concepts(&sizes, linking(0, "2")), 3);
    assert_eq!(concepts(&sizes, linking(2, "Missing 0")), 2);
}

#[test]
fn a_filter_that_would_remove_most_is_not_applied() {
    assert_eq!(concepts(&[(9, 5), (9, 5), (100, 5), (9, 0)], |_| {}), 3);
    assert_eq!(concepts(&[(100, 0), (100, 0), (100, 5), (9, 0)], |_| {}), 3);
    assert_eq!(concepts(&[(9, 0), (9, 0), (9, 0), (100, 5)], |_| {}), 4);
}

#[test]
fn a_stub_adds_no_weight_and_no_frequency() {
    let mut params = Params::paper();
    params.min_words = 3;
    let texts = ["cat dog elk", "cat elk fox", "fox cat dog", "fox gnu elk", "cat dog"];
    let documents = texts.map(|text| Document::new(text, text));
    let built = Built::new(&documents, &params).unwrap();
    assert_eq!(built.1.weights(&built.query("cats")).unwrap().indices(), [0, 1, 2]);
    assert_eq!(built.point("dog").err(), Some(Absent::TooRare));
}

#[test]
fn a_word_in_every_concept_is_absent_but_not_called_rare() {
    let documents: Vec<Document> = (0..4).map(|number| article(number, 9, 0)).collect();
    let reason = Built::new(&documents, &Params::paper()).unwrap().point("otter").err().unwrap();
    assert_ne!(reason, Absent::TooRare);
}
