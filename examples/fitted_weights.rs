//! Fits weights for the three parts to ratings, saves them, and scores a new pair with them.
//!
//! `cargo run --release -p w3c3-examples --example fitted_weights [-- INDEX NORMS]`

use w3c3::eval::{norms::Folder, report::Section};
use w3c3::{Scale, Weights};
use w3c3_examples::stand_ins;

fn main() -> anyhow::Result<()> {
    let index = w3c3_examples::index()?;
    let rated = w3c3_examples::norms(Folder::wordsim, stand_ins::wordsim)?.pairs;

    let pairs = rated.pairs.iter().map(|pair| (&pair.terms[0], &pair.terms[1], pair.rating));
    let fit = index.fit(pairs, Scale::Ranks)?;
    println!("{}", Section::from(&fit));

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("weights.json");
    fit.weights.save(&path)?;

    // Any other index would refuse these weights.
    let weighted = index.with_combination(Weights::load(&path)?)?;
    for (name, index) in [("own combination", &index), ("fitted weights", &weighted)] {
        println!("guitar and jazz, by {name}: {:.3?}", index.w3c3().score("guitar", "jazz")?);
    }
    Ok(())
}
