//! The last stage: the three parts, tried on pairs of the index's own words.

use rayon::prelude::*;
use w3c3_coals::Coals;
use w3c3_combine::{Calibration, Sample};
use w3c3_core::{Lexicon, WordId};
use w3c3_esa::Esa;
use w3c3_store::Writer;
use w3c3_wlm::Wlm;

use crate::combined::Combined;
use crate::{Combination, Job, Result};

/// Pairs are drawn from this many of the most frequent words.
const WORDS: usize = 20_000;
const PAIRS: usize = 20_000;
/// Pairs scored before the mapped pages are let go.
const BATCH: usize = 500;

pub(super) fn write(writer: &mut Writer, job: &Job) -> Result<()> {
    let store = writer.checkpoint()?;
    let lexicon = Lexicon::open(&store)?;
    let parts = Combined {
        coals: Coals::open(&store)?,
        esa: Esa::open(&store)?,
        wlm: Wlm::open(&store)?,
        calibration: Calibration::default(),
        combination: Combination::Mean,
    };
    let names = parts.coals.vocabulary().names().iter().copied();
    let words: Vec<WordId> =
        names.filter(|&word| lexicon.entry(word).is_content()).take(WORDS).collect();
    let pairs = random_pairs(&words);

    job.stage("Calibrating", pairs.len() as u64);
    let points = |word| parts.points(&lexicon.word_query(word));
    let mut samples: Vec<Sample> = Vec::new();
    for batch in pairs.chunks(BATCH) {
        samples.par_extend(batch.par_iter().map(|&(a, b)| parts.sample(&points(a), &points(b))));
        store.release();
        job.advance(batch.len() as u64)?;
    }
    writer.array("w3c3.random_pairs", &samples)?;
    Ok(writer.json("w3c3.calibration", &Calibration::fit(&samples))?)
}

fn random_pairs(words: &[WordId]) -> Vec<(WordId, WordId)> {
    let (mut random, n) = (fastrand::Rng::with_seed(1), words.len() as u32);
    let mut draw = |_| {
        let first = random.u32(..n);
        (words[first as usize], words[((first + random.u32(1..n)) % n) as usize])
    };
    (0..PAIRS.min(words.len() * words.len().saturating_sub(1) / 2)).map(&mut draw).collect()
}
