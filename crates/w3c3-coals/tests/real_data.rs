//! The SVD's accuracy on a real COALS matrix, whose flat spectrum is the hard case.

use std::path::PathBuf;

use w3c3_coals::{Coals, Params};
use w3c3_core::{Job, Lexicon, LexiconParams};
use w3c3_corpus::{Corpus, Inputs, build_lexicon, ingest};
use w3c3_linalg::{SparseVec, Svd, Tiled};
use w3c3_store::{Format, Writer};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn sample() -> Result<Corpus> {
    let data = PathBuf::from(std::env::var_os("W3C3_DATA").ok_or("W3C3_DATA is not set")?);
    let mut writer = Writer::temporary(Format::CORPUS)?;
    ingest(&Inputs::new([data.join("enwiki-sample")])?, &mut writer, &Job::default())?;
    Ok(Corpus::from_store(writer.checkpoint()?)?)
}

/// The rows that the paper's recipe factors.
fn factored_rows(corpus: &Corpus) -> Result<Tiled> {
    let (mut writer, job) = (Writer::temporary(Format::INDEX)?, Job::default());
    build_lexicon(corpus, &LexiconParams::paper(), &mut writer, &job)?;
    let lexicon = Lexicon::open(&writer.checkpoint()?)?;
    let mut params = Params::paper();
    // Only the unreduced rows are wanted from this build.
    let factored = std::mem::replace(&mut params.factored_rows, 1);
    params.contexts = params.columns;
    w3c3_coals::build(corpus, &params, &mut writer, &job)?;
    let coals = Coals::open(&writer.checkpoint()?)?;
    let words = coals.vocabulary().names()[..factored].iter();
    let rows: Vec<SparseVec> = words.map(|&w| coals.contexts(&lexicon.word_query(w))).collect();
    Ok(Tiled::new(&rows, params.columns))
}

#[test]
#[ignore = "needs W3C3_DATA"]
fn the_svd_captures_nearly_all_that_a_converged_one_does() -> Result<()> {
    let (matrix, rank) = (factored_rows(&sample()?)?, Params::paper().dimensions);
    let svd = |rank| Svd::new(&matrix, rank, &Job::default(), "");
    let squares = |values: &[f32]| values.iter().map(|&v| f64::from(v).powi(2)).sum::<f64>();

    let converged = squares(&svd(2 * rank)?.values()[..rank]);
    // Measured on the vectors, so that wrong ones cannot hide behind right values.
    let reduced = matrix.times(&svd(rank)?.into_projection(0.0));
    let captured: f64 = (0..matrix.height()).map(|row| squares(&reduced.row(row))).sum();

    let share = captured / converged;
    println!("captured {share:.5}");
    assert!((0.995..=1.0001).contains(&share), "captured {share}");
    Ok(())
}
