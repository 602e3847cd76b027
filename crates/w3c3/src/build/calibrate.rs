//! The last stage: the three parts, tried on pairs of the index's own words.

use fastrand::Rng;
use rayon::prelude::*;
use w3c3_coals::Coals;
use w3c3_combine::{Calibration, Sample};
use w3c3_core::{Lexicon, WordId};
use w3c3_esa::Esa;
use w3c3_store::Writer;
use w3c3_wlm::Wlm;

use crate::combined::Combined;
use crate::{Combination, Job, Result};

/// Percentiles are among pairs of this many of the most frequent words.
const COMMON_WORDS: usize = 20_000;
/// How many pairs of each kind are drawn.
const PAIRS: usize = 20_000;
/// A related pair is a word and one of this many of its strongest contexts.
const CONTEXTS: usize = 30;
/// Pairs scored before the mapped pages are let go.
const BATCH: usize = 500;

pub(super) fn write(writer: &mut Writer, job: &Job) -> Result<()> {
    let store = writer.checkpoint()?;
    let lexicon = Lexicon::open(&store)?;
    let parts = Combined {
        coals: Coals::open(&store)?,
        esa: Esa::open(&store)?,
        wlm: Wlm::open(&store)?,
        calibration: Calibration::fit(&[], &[]),
        combination: Combination::Mean,
        row_levels: None,
    };
    let names = parts.coals.vocabulary().names();
    let words: Vec<WordId> =
        names.iter().copied().filter(|&word| lexicon.entry(word).is_content()).collect();
    let pairs = PAIRS.min(words.len() * words.len().saturating_sub(1) / 2);
    job.stage("Calibrating", 2 * pairs as u64);

    let measure = |seed: usize, draw: &(dyn Fn(&mut Rng) -> Option<[WordId; 2]> + Sync)| {
        let mut samples: Vec<Sample> = Vec::new();
        for first in (0..pairs).step_by(BATCH) {
            let batch = first..pairs.min(first + BATCH);
            job.advance(batch.len() as u64)?;
            samples.par_extend(batch.into_par_iter().filter_map(|pair| {
                let drawn = draw(&mut Rng::with_seed((seed + pair) as u64).fork());
                let [a, b] = drawn
                    .filter(|[a, b]| a != b)?
                    .map(|word| parts.points(&lexicon.word_query(word)));
                let evidence = std::array::from_fn(|part| a.evidence[part].min(b.evidence[part]));
                Some(Sample { scores: parts.scores(&a, &b), evidence })
            }));
            store.release();
        }
        Result::Ok(samples)
    };
    let common = words.len().min(COMMON_WORDS) as u32;
    let random =
        measure(0, &|random| Some([(); 2].map(|()| words[random.u32(..common) as usize])))?;
    let related = measure(PAIRS, &|random| {
        // Frequent words are drawn more often, but rare ones too, for the low levels of evidence.
        let word = words[(random.f64().powi(3) * words.len() as f64) as usize];
        let contexts = parts.coals.strongest_contexts(word, CONTEXTS);
        Some([word, random.choice(contexts)?])
    })?;
    let calibration = Calibration::fit(&random, &related);
    let reached = |&word| calibration.levels(parts.points(&lexicon.word_query(word)).evidence);
    let mut levels = Vec::new();
    for batch in names.chunks(8 * BATCH) {
        levels.par_extend(batch.par_iter().map(reached));
        store.release();
    }
    writer.array("w3c3.row_levels", &levels)?;
    writer.array("w3c3.random_pairs", &random)?;
    Ok(writer.json("w3c3.calibration", &calibration)?)
}
