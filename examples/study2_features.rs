//! Study 2: do the models find concepts related when they share features?
//!
//! `cargo run --release -p w3c3-examples --example study2_features [-- INDEX NORMS]`

use w3c3::eval::{norms::Folder, study};
use w3c3_examples::stand_ins;

fn main() -> anyhow::Result<()> {
    let index = w3c3_examples::index()?;
    let norms = w3c3_examples::norms(Folder::mcrae, stand_ins::features)?;

    let findings = index.with_models(&[], |models| study::features(&norms, models))?;
    println!("{}", findings.section());
    Ok(())
}
