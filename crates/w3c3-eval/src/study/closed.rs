//! Study 3's closed protocol: a model sorts a cue's own human responses.

use fastrand::Rng;

use super::ranking::Trial;
use crate::norms::Cue;

/// How many of the model's best responses to each cue are pooled.
const TOP: usize = 5;

/// Each cue's responses from people's strongest to their weakest.
pub(super) fn human_orders(cues: &[Cue], rng: &mut Rng) -> Vec<Vec<usize>> {
    let order = |cue: &Cue| descending(cue.responses.len(), |at| cue.responses[at].1, rng);
    cues.iter().map(order).collect()
}

/// The human ranks of the model's top five for each cue (Olney, Dale & D'Mello 2012, Study 3).
///
/// `scores` and `covered` hold all the cues' responses, one cue after another.
pub(super) fn trials(
    orders: &[Vec<usize>],
    scores: &[f64],
    covered: &[bool],
    mut rng: Rng,
) -> Vec<Trial> {
    let mut start = 0;
    let trial = |order: &Vec<usize>| {
        let responses = start..start + order.len();
        start = responses.end;
        let best = descending(order.len(), |rank| scores[responses.start + order[rank]], &mut rng);
        let ranks = best.into_iter().take(TOP).map(|rank| rank + 1).collect();
        Trial { ranks, covered: covered[responses].contains(&true) }
    };
    orders.iter().map(trial).collect()
}

/// Ties fall at random. Left in the files' order, which is by strength, they would give a model
/// that knows nothing a perfect score.
fn descending(count: usize, value: impl Fn(usize) -> f64, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut order);
    // Adding 0 turns −0 into 0, so that the two tie.
    order.sort_by(|&a, &b| (value(b) + 0.0).total_cmp(&(value(a) + 0.0)));
    order
}
