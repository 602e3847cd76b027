//! Study 4: do the models predict which word lists bring on a false memory?
//!
//! `cargo run --release -p w3c3-examples --example study4_drm [-- INDEX NORMS]`

use w3c3::eval::{norms::Folder, study};
use w3c3_examples::stand_ins;

fn main() -> anyhow::Result<()> {
    let index = w3c3_examples::index()?;
    let lists = w3c3_examples::norms(Folder::drm, stand_ins::drm)?;

    let findings = index.with_models(&[], |models| study::drm(&lists, models))?;
    println!("{}", findings.section());

    for list in lists.iter().take(3) {
        let guesses = index.w3c3().associate(&list.words, &w3c3::Search::top(3))?;
        let words: Vec<_> = guesses.iter().map(|hit| &hit.word).collect();
        println!("The list for {:?} calls up {words:?}.", list.lure);
    }
    Ok(())
}
