//! Draws the ranks of words and link targets, and bends them towards topics.

use fastrand::Rng;

/// Pairs of a rank, counted from 1, and the share of draws at or beyond it, joined by power laws.
/// The head follows Zipf's law, and the tail sets the growth of the vocabulary (Heaps' law):
/// about 500,000 distinct words in 35M, and 20M in 5 billion.
const WORD_SHARES: [(f64, f64); 9] = [
    (1.0, 1.0),
    (2.0, 0.93),
    (10.0, 0.76),
    (1e2, 0.55),
    (1e3, 0.33),
    (1e4, 0.115),
    (1e5, 0.017),
    (1e6, 0.0062),
    (1e12, 0.00016),
];

const QUANTILES: usize = 1 << 14;

/// Page `n` belongs to topic `n % TOPICS`, and so does the word of rank `n`.
pub(super) const TOPICS: u64 = 256;

/// The distribution of word ranks, as a table of quantiles, which spares a power for every word.
pub(super) struct WordRanks {
    quantiles: Vec<f64>,
}

impl WordRanks {
    pub(super) fn new() -> Self {
        let shares = (0..=QUANTILES).map(|step| 1.0 - step as f64 / QUANTILES as f64);
        Self { quantiles: shares.map(|share| rank_with_share_beyond(share) - 1.0).collect() }
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> u64 {
        let step = rng.usize(..QUANTILES);
        let (low, high) = (self.quantiles[step], self.quantiles[step + 1]);
        (low + (high - low) * rng.f64()) as u64
    }
}

fn rank_with_share_beyond(share: f64) -> f64 {
    for &[(low, from), (high, to)] in WORD_SHARES.array_windows() {
        if share >= to {
            return low * (high / low).powf((share / from).ln() / (to / from).ln());
        }
    }
    WORD_SHARES[WORD_SHARES.len() - 1].0
}

/// Draws a page below `pages`, page `n` with probability proportional to `(n + 1)^(-2/3)`.
pub(super) fn draw_page(rng: &mut Rng, pages: u64) -> u64 {
    let root = 1.0 + rng.f64() * ((pages as f64 + 1.0).cbrt() - 1.0);
    (root.powi(3) - 1.0) as u64
}

/// The member of `topic` that is near `rank`, and so about as frequent.
pub(super) fn in_topic(rank: u64, topic: u64) -> u64 {
    let mask = topic_stride(rank) - 1;
    (rank & !mask) | (topic & mask)
}

/// The word that forms a phrase with `rank`: another of its topic and frequency.
pub(super) fn phrase_partner(rank: u64) -> u64 {
    rank ^ topic_stride(rank)
}

/// The distance between a topic's members near `rank`. It is a power of two that shrinks
/// towards the head, where many topics share a word.
fn topic_stride(rank: u64) -> u64 {
    (1 << (rank / 4).max(1).ilog2()).min(TOPICS)
}
