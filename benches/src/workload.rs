//! The words and texts that benchmarks ask about, drawn from the index itself.

use std::fmt;

use w3c3::{Index, Result};

/// Frequent words come from this many of the most frequent, as stimuli mostly do.
const FREQUENT: usize = 20_000;
/// How many words of each kind are drawn: too many for their vectors to stay in a core's cache.
const WORDS: usize = 4_096;
const TEXTS: usize = 64;
const TEXT_WORDS: usize = 80;

/// What is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Among the 20,000 most frequent content words.
    Frequent,
    /// In the rarest quarter of the words that COALS knows.
    Rare,
    /// Frequent, and naming several articles.
    Ambiguous,
    /// Not in the corpus.
    Unknown,
    /// Eighty frequent words.
    Text,
}

impl Kind {
    /// The kinds of single words.
    pub const WORDS: [Self; 4] = [Self::Frequent, Self::Rare, Self::Ambiguous, Self::Unknown];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Terms of each [`Kind`]. The same index gives the same terms.
#[derive(Clone, Debug)]
pub struct Workload([Vec<String>; 5]);

impl Workload {
    /// Draws terms at random, with replacement.
    pub fn draw(index: &Index) -> Result<Self> {
        let (words, _) = index.coals().vectors()?;
        let frequent = &words[..words.len().min(FREQUENT)];
        let is_ambiguous = |word: &&str| index.senses(*word).is_ok_and(|senses| senses.len() > 1);
        let ambiguous: Vec<&str> = frequent.iter().copied().filter(is_ambiguous).collect();

        let mut random = fastrand::Rng::with_seed(0);
        let mut draw = |from: &[&str], count: usize| -> Vec<String> {
            (0..count).filter_map(|_| random.choice(from)).map(|&word| word.into()).collect()
        };
        Ok(Self([
            draw(frequent, WORDS),
            draw(&words[words.len() * 3 / 4..], WORDS),
            draw(&ambiguous, WORDS),
            draw(frequent, WORDS).into_iter().map(|word| word + "qzx").collect(),
            draw(frequent, TEXTS * TEXT_WORDS).chunks(TEXT_WORDS).map(|t| t.join(" ")).collect(),
        ]))
    }

    /// The terms of one kind; none if the index has no such words.
    pub fn terms(&self, kind: Kind) -> &[String] {
        &self.0[kind as usize]
    }
}
