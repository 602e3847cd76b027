//! One index shared by the threads of a small search service.
//!
//! It needs none of w3c3's features, so depend on it with `default-features = false`:
//!
//! `cargo run -p w3c3-examples --no-default-features --example embedding -- INDEX`

use std::thread;

use w3c3::Index;

const DOCUMENTS: [&str; 4] = [
    "The orchestra played a concert for violin and piano.",
    "The bank raised the interest on every loan.",
    "Lions and leopards hunt at night.",
    "Bake the bread in a hot oven.",
];

fn main() -> anyhow::Result<()> {
    let index = w3c3_examples::index()?;

    // A clone shares the mapped file, and queries take no lock.
    let workers = ["jazz", "money", "tiger", "cake"].map(|query| {
        let index = index.clone();
        (query, thread::spawn(move || best_document(&index, query)))
    });
    for (query, worker) in workers {
        let best = worker.join().expect("queries do not panic")?;
        println!("{query}: {}", best.unwrap_or("nothing is related"));
    }
    Ok(())
}

fn best_document(index: &Index, query: &str) -> w3c3::Result<Option<&'static str>> {
    let scores = index.w3c3().against(query, DOCUMENTS)?;
    let known = DOCUMENTS.into_iter().zip(scores).filter(|(_, score)| !score.is_nan());
    Ok(known.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(document, _)| document))
}
