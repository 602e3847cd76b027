use crate::{Measure, Scorer};

/// Where scores fall among random pairs of an index's 20,000 most frequent words. Raw scales differ
/// between measures and between indexes; percentiles do not.
///
/// ```
/// # let index = w3c3::demo::index()?;
/// let score = index.w3c3().score("tiger", "lion")?.unwrap();
/// assert!(index.w3c3().percentiles().of(score).unwrap() > 95.0);
/// # Ok::<(), w3c3::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Percentiles {
    sorted: Vec<f32>,
}

impl Percentiles {
    /// The percentage of random pairs that score lower, ties counting half. `None` for NaN, and
    /// from an index too small to have random pairs.
    pub fn of(&self, score: f32) -> Option<f32> {
        let below = self.sorted.partition_point(|&other| other < score);
        let not_above = self.sorted.partition_point(|&other| other <= score);
        let known = !score.is_nan() && !self.sorted.is_empty();
        known.then(|| 50.0 * (below + not_above) as f32 / self.sorted.len() as f32)
    }
}

impl Scorer<'_> {
    /// This measure's distribution over random pairs. Keep it, for more than a few scores.
    pub fn percentiles(&self) -> Percentiles {
        let index = &self.index.0;
        let scores = index.random_pairs.iter().map(|&sample| match self.measure {
            Measure::W3c3 => {
                index.parts.combine(sample.scores, index.parts.calibration.levels(sample.evidence))
            }
            part => sample.scores[part as usize],
        });
        let mut sorted: Vec<f32> = scores.filter(|score| !score.is_nan()).collect();
        sorted.sort_unstable_by(f32::total_cmp);
        Percentiles { sorted }
    }
}
