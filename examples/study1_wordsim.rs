//! Study 1: do the models agree with people's ratings of relatedness?
//!
//! `cargo run --release -p w3c3-examples --example study1_wordsim [-- INDEX NORMS]`

use w3c3::eval::{Role, norms::Folder, study};
use w3c3_examples::stand_ins;

fn main() -> anyhow::Result<()> {
    let index = w3c3_examples::index()?;
    let norms = w3c3_examples::norms(Folder::wordsim, stand_ins::wordsim)?;

    let findings = index.with_models(&[], |models| study::wordsim(&norms, models))?;
    println!("{}", findings.section());

    // Each figure of the tables is a value too.
    if let Some(rho) = findings.evaluation.correlation(Role::Unweighted) {
        println!("Unweighted W3C3 correlates {rho:.2} with the ratings.");
    }
    Ok(())
}
