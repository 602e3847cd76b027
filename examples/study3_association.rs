//! Study 3: do the models predict what people say to a cue?
//!
//! `cargo run --release -p w3c3-examples --example study3_association [-- INDEX NORMS]`

use w3c3::eval::{norms::Folder, study};
use w3c3_examples::stand_ins;

fn main() -> anyhow::Result<()> {
    let index = w3c3_examples::index()?;
    let norms = w3c3_examples::norms(Folder::usf, stand_ins::associations)?;

    let options = study::Options::default();
    let findings = index.with_models(&[], |models| study::association(&norms, models, &options))?;
    println!("{}", findings.section());

    let responses = index.w3c3().associate(["bread"], &w3c3::Search::top(5))?;
    let words: Vec<_> = responses.iter().map(|hit| &hit.word).collect();
    println!("To \"bread\" this index says {words:?}.");
    Ok(())
}
