//! The generator is repeatable, and its dumps have the promised shape.

use std::collections::{HashMap, HashSet};

use w3c3_benches::generator::{Generator, Totals, word};

const SMALL: Generator =
    Generator { articles: 1_000, words_per_article: 200, links_per_article: 12, seed: 1 };

fn generate(generator: Generator) -> (String, Totals) {
    let mut xml = Vec::new();
    let totals = generator.write(&mut xml).unwrap();
    (String::from_utf8(xml).unwrap(), totals)
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).map(move |rest| rest.split_once(close).unwrap().0)
}

fn articles(xml: &str) -> impl Iterator<Item = &str> {
    between(xml, "\"preserve\">", "</text>").filter(|text| !text.starts_with("#REDIRECT"))
}

fn words(article: &str) -> Vec<String> {
    let shown = article.split("[[").map(|part| part.split_once('|').map_or(part, |link| link.1));
    let words = shown.flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn the_seed_decides_the_dump() {
    let tiny = Generator { articles: 20, ..SMALL };
    assert_eq!(generate(tiny), generate(tiny));
    assert_ne!(generate(tiny).0, generate(Generator { seed: 2, ..tiny }).0);
}

#[test]
fn every_rank_has_its_own_word() {
    let ranks = (0..100_000).chain((1..1_000).map(|step| step << 19));
    let words: HashSet<_> = ranks.clone().map(word).collect();
    assert_eq!(words.len(), ranks.count());
    assert!(words.iter().all(|word| word.bytes().all(|letter| letter.is_ascii_lowercase())));
    assert!(words.contains(&(word(64) + "s")) && words.contains(&(word(64) + "ing")));
}

#[test]
fn words_are_counted_and_zipfian() {
    let (xml, totals) = generate(SMALL);
    let mut counts = HashMap::<String, u64>::new();
    for word in articles(&xml).flat_map(words) {
        *counts.entry(word).or_default() += 1;
    }
    assert_eq!(totals.bytes, xml.len() as u64);
    assert_eq!(totals.words, counts.values().sum::<u64>());
    assert!((180_000..220_000).contains(&totals.words), "{totals:?}");
    assert!(counts[&word(0)] > 4 * counts[&word(10)]);
    assert!(counts[&word(10)] > 4 * counts[&word(200)]);
    assert!(counts.values().filter(|&&count| count == 1).count() > counts.len() / 3);
}

#[test]
fn articles_of_a_topic_share_more_words() {
    let (xml, _) = generate(SMALL);
    let vocabularies: Vec<HashSet<_>> =
        articles(&xml).map(|text| words(text).into_iter().collect()).collect();
    let shared = |distance: usize| -> usize {
        let pairs = vocabularies.iter().zip(&vocabularies[distance..]).take(700);
        pairs.map(|(a, b)| a.intersection(b).filter(|word| word.len() > 5).count()).sum()
    };
    assert!(shared(256) > 2 * shared(255));
}

#[test]
fn links_reach_articles_redirects_and_missing_pages() {
    let (xml, totals) = generate(SMALL);
    let titles: HashSet<_> = between(&xml, "<title>", "<").map(str::to_lowercase).collect();
    assert_eq!((titles.len(), totals.redirects), (1_200, 200));

    let mut senses = HashMap::<&str, HashSet<String>>::new();
    let mut targets = Vec::new();
    for link in articles(&xml).flat_map(|text| between(text, "[[", "]]")) {
        let (target, anchor) = link.split_once('|').unwrap_or((link, link));
        targets.push(target.to_lowercase());
        if !target.starts_with("The ") {
            senses.entry(anchor).or_default().insert(target.to_lowercase());
        }
    }
    assert_eq!(totals.links, targets.len() as u64);
    assert!((10_800..13_200).contains(&totals.links), "{totals:?}");
    let missing = targets.iter().filter(|&target| !titles.contains(target)).count();
    assert!((10..20).contains(&(100 * missing / targets.len())));
    assert!(targets.iter().any(|target| target.starts_with("the ")));
    assert!(senses.values().filter(|targets| targets.len() > 1).count() > 100);
}

#[test]
fn degenerate_shapes_still_give_a_whole_dump() {
    for (articles, words_per_article, links_per_article) in [(0, 9, 9), (1, 0, 9), (3, 2, 50)] {
        let (xml, _) =
            generate(Generator { articles, words_per_article, links_per_article, seed: 0 });
        assert_eq!(self::articles(&xml).count(), articles as usize);
        assert!(xml.ends_with("</mediawiki>\n"));
    }
}
