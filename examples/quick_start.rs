//! The everyday queries: a score, its reasons, neighbours and senses.
//!
//! `cargo run --release -p w3c3-examples --example quick_start [-- INDEX]`

use w3c3::{Search, Term};

fn main() -> anyhow::Result<()> {
    // In your own program: `w3c3::Index::open("simplewiki.w3c3")?`.
    let index = w3c3_examples::index()?;

    for (a, b) in [("tiger", "lion"), ("tiger", "piano"), ("tiger", "zzyzxq")] {
        let score = index.relatedness(a, b)?;
        match score.w3c3 {
            Some(w3c3) => println!("{a} and {b}: {w3c3:.3}"),
            None => println!("{a} and {b}: no score, as {}", score.note(a, b)),
        }
    }

    let why = index.explain("bread", "butter", 3)?;
    let articles: Vec<_> = why.articles.iter().map(|article| &article.name).collect();
    println!("bread and butter meet in {articles:?}");

    let near = index.w3c3().neighbors("violin", &Search::top(5))?;
    let words: Vec<_> = near.iter().map(|hit| &hit.word).collect();
    println!("violin is near {words:?}");

    for context in ["river", "money"] {
        if let Some(sense) = index.senses(Term::new("bank").near(context))?.first() {
            println!("bank beside {context} is the article {:?}", sense.title);
        }
    }
    Ok(())
}
