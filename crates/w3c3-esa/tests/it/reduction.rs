//! With every component kept and none scaled, the reduction only rotates the terms' rows.

use w3c3_corpus::Document;
use w3c3_esa::{Params, Reduction};

use crate::Built;
use crate::plain::cosine;

const WORDS: [&str; 9] = ["ant", "bee", "cod", "doe", "eel", "fox", "gnu", "hen", "jay"];

/// Each word's `sqrt(phi)` with each article, from the square root of its count there.
fn rows(articles: &[Vec<&str>]) -> [Vec<f64>; WORDS.len()] {
    let count =
        |tokens: &[&str], word| tokens.iter().filter(|&&token| token == word).count() as f64;
    let all = articles.concat();
    WORDS.map(|word| {
        let cell = |article: &Vec<&str>| {
            let (v, r) = (count(article, word).sqrt(), count(&all, word));
            let (c, t) = (article.len() as f64, all.len() as f64);
            ((t * v - r * c) / (r * (t - r) * c * (t - c)).sqrt()).max(0.0).sqrt()
        };
        articles.iter().map(cell).collect()
    })
}

#[test]
fn reduced_cosines_are_those_of_the_table_of_terms_by_articles() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut article = |len| (0..len).map(|_| WORDS[random.usize(..WORDS.len())]).collect();
    let articles: Vec<Vec<&str>> = (0..36).map(|number| article(2 + number % 4)).collect();
    let document =
        |(words, number): (&Vec<&str>, u32)| Document::new(number.to_string(), words.join(" "));
    let documents: Vec<Document> = articles.iter().zip(0..).map(document).collect();
    let rows = rows(&articles);

    let (mut params, mut reduction) = (Params::paper(), Reduction::default());
    reduction.exponent = 0.0;
    params.reduction = Some(reduction);
    let built = Built::new(&documents, &params).unwrap();
    for (a, b) in (0..WORDS.len()).flat_map(|a| (0..=a).map(move |b| (a, b))) {
        let got = f64::from(built.cosine(WORDS[a], WORDS[b]).unwrap());
        let expected = cosine(rows[a].clone(), rows[b].clone()).unwrap();
        assert!((got - expected).abs() < 0.01, "{a}, {b}: {got}, not {expected}");
    }
}
