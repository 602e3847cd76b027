//! The formula of association. Its constants were fitted to the USF norms' cues A to F.
//!
//! A response's *pull* is the product of how related it is to the cue, how often it stands near
//! the cue, and how readily it comes to mind at all. Its *strength* is its pull, with the pulls of
//! all responses scaled to length 1.

use w3c3_core::{Absent, Part, Query, WordId};
use w3c3_linalg::SparseVec;

use crate::{Index, Measure};

/// A cue's pulls are scaled by those of this many frequent words, which take nearly all answers.
const RIVALS: usize = 10_000;

/// What association needs to know of a response.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Response {
    /// Frequent and short words come to mind first.
    readiness: f32,
    column: Option<u32>,
}

impl Response {
    fn of_word(index: &Index, word: WordId) -> Self {
        let (lexicon, coals) = (&index.0.lexicon, &index.0.parts.coals);
        let letters = lexicon.word(word).chars().count();
        Self {
            readiness: (0.16 * (lexicon.entry(word).count as f32).ln() - 0.125 * letters as f32)
                .exp(),
            column: coals.vocabulary().row(word).map(|row| row as u32),
        }
    }

    /// A phrase answers as its rarest word does.
    pub fn of(index: &Index, query: &Query<'_>) -> Self {
        let rarest = query.tokens().iter().filter_map(|token| token.nearest_word()).max();
        rarest.map_or(Self { readiness: 1.0, column: None }, |word| Self::of_word(index, word))
    }
}

impl Index {
    /// The response that names each COALS row, worked out on first use.
    pub(super) fn responses(&self) -> &[Response] {
        // On one thread: a pool thread that waited here could be handed a task that waits too.
        self.0.responses.get_or_init(|| {
            let names = self.0.parts.coals.vocabulary().names();
            names.iter().map(|&word| Response::of_word(self, word)).collect()
        })
    }
}

/// What association needs to know of a cue.
pub(super) struct Cue {
    /// By column, the factor for standing near the cue.
    nearness: Vec<f32>,
    /// The sum of the rivals' squared pulls.
    competition: f32,
}

impl Cue {
    /// The competition is measured by COALS whatever the measure, since it must scan many words.
    pub fn new(index: &Index, measure: Measure, query: &Query<'_>) -> Result<Self, Absent> {
        let coals = &index.0.parts.coals;
        let rivals = coals.vocabulary().names();
        let mut related = vec![f32::NAN; rivals.len().min(RIVALS)];
        coals.bounds(&coals.prepare(query)?, &rivals[..related.len()], &mut related);
        for own in coals.vocabulary().rows_of(query) {
            related.get_mut(own).into_iter().for_each(|related| *related = f32::NAN);
        }
        let mut cue = Self { nearness: nearness(&coals.contexts(query)), competition: 0.0 };
        let pulls =
            related.into_iter().zip(index.responses()).map(|(r, &rival)| cue.pull(r, rival));
        cue.competition = pulls.filter(|pull| !pull.is_nan()).map(|pull| pull * pull).sum();
        if matches!(measure, Measure::Esa | Measure::Wlm) {
            cue.nearness.clear();
        }
        Ok(cue)
    }

    /// From 0 to 1, rising with `related`; NaN if that is.
    #[inline]
    pub fn strength(&self, related: f32, response: Response) -> f32 {
        let pull = self.pull(related, response);
        pull / (self.competition + pull * pull).sqrt()
    }

    #[inline]
    fn pull(&self, related: f32, Response { readiness, column }: Response) -> f32 {
        let related = related.clamp(0.0, 1.0) + 0.03;
        let nearness = column.and_then(|column| self.nearness.get(column as usize));
        related * related.sqrt() * nearness.unwrap_or(&1.0) * readiness
    }
}

fn nearness(contexts: &SparseVec) -> Vec<f32> {
    let mut factors =
        vec![1.0; contexts.row().ids.iter().max().map_or(0, |&last| last as usize + 1)];
    for (column, root_phi) in contexts.row().iter() {
        factors[column as usize] = (1.0 + root_phi / 0.02).powf(0.65);
    }
    factors
}
