//! Study 3's open protocol, after Griffiths, Steyvers & Tenenbaum (2007): a model ranks all cue
//! words as responses to a cue.

use fastrand::Rng;
use foldhash::HashMap;
use ndarray::{Array2, ArrayView1, Zip, s};
use w3c3_combine::Regression;
use w3c3_core::{Analyser, Term, for_each_token};

use super::{Ranking, ranking::Trial};
use crate::{
    Models, Result, Role,
    evaluation::{check_shape, or_zero, unweighted},
    norms::Cue,
};

/// Cues are scored this many at a time, which bounds memory to tens of megabytes a model.
pub(super) const BLOCK: usize = 1280;

/// The words to rank, and what to look for among them.
pub(super) struct Open<'a> {
    pub(super) candidates: Vec<Term<'a>>,
    /// For each cue; `None` where its first response is not a candidate.
    questions: Vec<Option<Question<'a>>>,
}

pub(super) struct Question<'a> {
    cue: Term<'a>,
    /// The candidate that people gave most often.
    answer: usize,
    /// The cue and its inflections.
    excluded: Vec<usize>,
    /// Breaks ties, in the same way for every model.
    seed: u64,
}

impl<'a> Open<'a> {
    pub(super) fn new(all: &'a [Cue], orders: &[Vec<usize>], rng: &mut Rng) -> Self {
        let places: HashMap<&str, usize> = all.iter().map(|cue| &*cue.word).zip(0..).collect();
        let mut families: HashMap<String, Vec<usize>> = HashMap::default();
        for (at, cue) in all.iter().enumerate() {
            families.entry(stems(&cue.word)).or_default().push(at);
        }
        let question = |(cue, order): (&'a Cue, &Vec<usize>)| {
            let answer = *places.get(&*cue.responses[*order.first()?].0)?;
            let excluded = families.get(&stems(&cue.word))?.clone();
            let (cue, seed) = (Term::new(&cue.word), rng.u64(..));
            (!excluded.contains(&answer)).then_some(Question { cue, answer, excluded, seed })
        };
        Self {
            candidates: all.iter().map(|cue| Term::new(&cue.word)).collect(),
            questions: all.iter().zip(orders).map(question).collect(),
        }
    }

    /// Ranks by each model's relatedness, and by the parts' mean and `regression`.
    pub(super) fn run(
        &self,
        models: &Models,
        regression: Option<&Regression>,
    ) -> Result<Vec<Ranking>> {
        let questions: Vec<_> = self.questions.iter().flatten().collect();
        let mut rows: Vec<(Role, String, Vec<Trial>)> = Vec::new();
        for block in questions.chunks(BLOCK) {
            let cues: Vec<_> = block.iter().map(|question| question.cue).collect();
            let mut at = 0;
            let mut record = |role: Role, name: &str, scores: &Array2<f32>| {
                if at == rows.len() {
                    rows.push((role, role.label(name), Vec::new()));
                }
                rows[at].2.extend(block.iter().zip(scores.rows()).map(|(q, row)| q.trial(row)));
                at += 1;
            };
            let mut parts = Vec::new();
            for (role, model) in models.each() {
                let scores = model.matrix(&cues, &self.candidates)?;
                check_shape(model, scores.shape(), [cues.len(), self.candidates.len()])?;
                record(role, model.name(), &scores);
                parts.extend((role != Role::Other).then_some(scores));
                if let (Role::Wlm, [coals, esa, wlm]) = (role, &parts[..]) {
                    let cells = || Zip::from(coals).and(esa).and(wlm);
                    let means = cells().map_collect(|&c, &e, &w| unweighted([c, e, w]));
                    record(Role::Unweighted, "", &means);
                    if let Some(regression) = regression {
                        let fitted =
                            cells().map_collect(|&c, &e, &w| weighted(regression, [c, e, w]));
                        record(Role::Weighted, "", &fitted);
                    }
                }
            }
        }
        Ok(rows.iter().map(|(role, name, trials)| Ranking::new(name, *role, trials)).collect())
    }

    /// The trial of a cue, from scores that start with the candidates'.
    pub(super) fn trial(&self, cue: usize, scores: ArrayView1<f32>) -> Option<Trial> {
        Some(self.questions[cue].as_ref()?.trial(scores.slice(s![..self.candidates.len()])))
    }
}

impl Question<'_> {
    /// Counts the candidates that beat the answer, which is far cheaper than sorting them.
    fn trial(&self, scores: ArrayView1<f32>) -> Trial {
        let answer = or_zero(scores[self.answer]);
        let tally = |(above, level): (usize, usize), &score: &f32| {
            let score = or_zero(score);
            (above + usize::from(score > answer), level + usize::from(score == answer))
        };
        let all = scores.fold((0, 0), tally);
        let excluded = self.excluded.iter().map(|&at| &scores[at]).fold((0, 0), tally);
        let place_among_ties = Rng::with_seed(self.seed).usize(1..=all.1 - excluded.1);
        let rank = all.0 - excluded.0 + place_among_ties;
        Trial { ranks: vec![rank], covered: scores[self.answer].is_finite() }
    }
}

/// A raw regression's prediction less its intercept. That keeps the order, and lets an unknown
/// pair count as 0.
#[inline]
fn weighted(regression: &Regression, parts: [f32; 3]) -> f32 {
    let terms = regression.coefficients.iter().zip(parts);
    let sum = terms.map(|(part, score)| part.estimate.b as f32 * or_zero(score)).sum();
    if parts.iter().any(|score| score.is_finite()) { sum } else { f32::NAN }
}

/// Equal for words that are inflections of each other.
fn stems(words: &str) -> String {
    let (english, mut stems) = (Analyser::new("en"), String::new());
    for_each_token(words, |token| stems.extend([&english.stem(token), " "]));
    stems
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn counting_agrees_with_sorting(
            scores in prop::collection::vec(prop::option::of(-9i8..9), 3..30),
            seed: u64,
        ) {
            let row: Vec<f32> = scores.iter().map(|s| s.map_or(f32::NAN, f32::from)).collect();
            let question = Question { cue: Term::new(""), answer: 2, excluded: vec![0, 1], seed };
            let rank = question.trial(row[..].into()).ranks[0];
            let mut sorted: Vec<i8> = scores[2..].iter().map(|s| s.unwrap_or(0)).collect();
            sorted.sort_by(|a, b| b.cmp(a));
            prop_assert_eq!(sorted[rank - 1], scores[2].unwrap_or(0));
        }
    }
}
