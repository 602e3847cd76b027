//! The combination that an index works out for itself, with no human data.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::pearson;

/// What the three parts make of one pair.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    /// Each part's score, or NaN.
    pub scores: [f32; 3],
    /// The observations that each score rests on.
    pub evidence: [f32; 3],
}

/// The level of evidence that a term or a pair reaches in each part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Levels([u8; 3]);

impl Levels {
    /// A pair has as much evidence as the term that has less.
    #[inline]
    pub fn lesser(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part].min(other.0[part])))
    }
}

/// What each part's word counts for, where all agree equally well. COALS and ESA read the same
/// text and share its errors, so their agreement alone cannot tell that COALS is the better.
const PRIORS: [f32; 3] = [4.0, 1.0, 2.0];
/// The most levels of evidence that are told apart.
const LEVELS: usize = 8;
/// The fewest pairs that a level is measured on.
const LEVEL_PAIRS: usize = 500;

/// How one part behaves on pairs with a certain amount of evidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Level {
    /// The least evidence that belongs here.
    evidence: f32,
    /// The part's mean score for unrelated words.
    baseline: f32,
    weight: f32,
}

/// A weighted mean of the parts that are present, set from the index's own scores.
///
/// At each level of evidence, a part's mean score for random pairs becomes its zero, and its
/// weight grows with how well it agrees there with the other two. A part that the corpus starves
/// so counts for little, and for more on a larger wiki.
///
/// ```
/// let calibration = w3c3_combine::Calibration::fit(&[], &[]);
/// let levels = calibration.levels([0.0, 0.0, 9.0]);
/// assert_eq!(calibration.score([f32::NAN, f32::NAN, 0.5], levels), Some(0.5));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// By part, from little evidence to much. Weights never fall along the way.
    levels: [Vec<Level>; 3],
}

impl Calibration {
    /// Measures the parts on `random` pairs, and on `related` ones so that they have something to
    /// agree about.
    pub fn fit(random: &[Sample], related: &[Sample]) -> Self {
        Self { levels: std::array::from_fn(|part| levels(part, random, related)) }
    }

    /// Each part's share of the score for a pair with plenty of evidence.
    pub fn shares(&self) -> [f32; 3] {
        let weights = self.levels.each_ref().map(|levels| levels.last().map_or(0.0, |l| l.weight));
        weights.map(|weight| weight / weights.iter().sum::<f32>())
    }

    /// The level that each part's evidence reaches.
    #[inline]
    pub fn levels(&self, evidence: [f32; 3]) -> Levels {
        Levels(std::array::from_fn(|part| {
            let above_first = self.levels[part].iter().skip(1);
            above_first.filter(|level| level.evidence <= evidence[part]).count() as u8
        }))
    }

    /// The combined score, within [−1, 1], unless every part is NaN.
    #[inline]
    pub fn score(&self, scores: [f32; 3], reached: Levels) -> Option<f32> {
        let (mut sum, mut total) = (0.0, 0.0);
        for ((score, levels), reached) in scores.into_iter().zip(&self.levels).zip(reached.0) {
            if let (false, Some(level)) = (score.is_nan(), levels.get(usize::from(reached))) {
                sum += level.weight * ((score - level.baseline) / (1.0 - level.baseline));
                total += level.weight;
            }
        }
        (total > 0.0).then(|| (sum / total).clamp(-1.0, 1.0))
    }
}

fn levels(part: usize, random: &[Sample], related: &[Sample]) -> Vec<Level> {
    let scored = |sample: &&Sample| !sample.scores[part].is_nan();
    let mut evidence: Vec<f32> =
        random.iter().chain(related).filter(scored).map(|s| s.evidence[part]).collect();
    evidence.sort_unstable_by(f32::total_cmp);
    let count = (evidence.len() / LEVEL_PAIRS).clamp(1, LEVELS);
    let mut bounds: Vec<f32> =
        (1..count).map(|level| evidence[level * evidence.len() / count]).collect();
    bounds.retain(|&bound| bound > evidence[0]);
    bounds.dedup();
    let bounds = [&[0.0], &bounds[..], &[f32::INFINITY]].concat();

    let mut weight = 0.0f32;
    let level = |bounds: &[f32]| {
        let inside = |sample: &&Sample| {
            scored(sample) && (bounds[0]..bounds[1]).contains(&sample.evidence[part])
        };
        let unrelated: Vec<f32> = random.iter().filter(inside).map(|s| s.scores[part]).collect();
        // The pairs granted at zero keep a thinly measured baseline small.
        let baseline = unrelated.iter().sum::<f32>() / (unrelated.len() + 20) as f32;
        let r = agreement(part, random.iter().chain(related).filter(inside));
        weight = weight.max(PRIORS[part] * factor_weight(r));
        Level { evidence: bounds[0], baseline: baseline.min(0.5), weight }
    };
    bounds.windows(2).map(level).collect()
}

/// The correlation of a part with the mean of the others that are present.
fn agreement<'a>(part: usize, samples: impl Iterator<Item = &'a Sample>) -> f32 {
    let against_others = |sample: &Sample| {
        let others = [1, 2].map(|step| f64::from(sample.scores[(part + step) % 3]));
        let mean = others[0].min(others[1]).midpoint(others[0].max(others[1]));
        (!mean.is_nan()).then_some((f64::from(sample.scores[part]), mean))
    };
    let (own, others): (Vec<f64>, Vec<f64>) = samples.filter_map(against_others).unzip();
    pearson(&own, &others).unwrap_or(0.0) as f32
}

/// `r / (1 − r²)`, the weight of a noisy measure in a factor score, kept off zero and infinity.
fn factor_weight(r: f32) -> f32 {
    let r = r.clamp(0.05, 0.9);
    r / (1.0 - r * r)
}
