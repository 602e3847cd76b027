//! Whether two terms together are an anchor.
//!
//! A matrix asks this of every cell, and nearly always the answer is no. A Bloom filter over each
//! anchor's two halves says so from one word of memory, without joining any strings.

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use crate::Wlm;

/// A term that may be half of a phrase.
#[derive(Clone, Debug)]
pub(crate) struct Half {
    folded: SmallVec<[u8; 24]>,
    hash: u64,
}

impl Half {
    pub fn new(folded: &str) -> Self {
        Self { folded: folded.as_bytes().into(), hash: xxh3_64(folded.as_bytes()) }
    }
}

/// The filter's word for two halves in either order, and the three bits that they set there.
#[inline]
fn bits(a: u64, b: u64, words: usize) -> (usize, u64) {
    let hash = a.wrapping_add(b);
    let word = (u128::from(hash) * words as u128) >> 64;
    (word as usize, 1 << (hash & 63) | 1 << (hash >> 6 & 63) | 1 << (hash >> 12 & 63))
}

/// The filter of all the ways to cut each anchor at a space.
#[cfg(feature = "build")]
pub(crate) fn filter(anchors: &w3c3_store::Strings) -> Vec<u64> {
    let mut filter = vec![0; anchors.len() / 2 + 1];
    let words = filter.len();
    for anchor in anchors.iter().filter(|anchor| anchor.len() <= 2 * crate::senses::LONGEST_ANCHOR)
    {
        let anchor = anchor.as_bytes();
        for space in (0..anchor.len()).filter(|&place| anchor[place] == b' ') {
            let (word, bits) =
                bits(xxh3_64(&anchor[..space]), xxh3_64(&anchor[space + 1..]), words);
            filter[word] |= bits;
        }
    }
    filter
}

impl Wlm {
    /// How often two terms form an anchor, in one order or the other.
    #[inline]
    pub(crate) fn phrase_uses(&self, a: &Option<Half>, b: &Option<Half>) -> u32 {
        let (Some(a), Some(b)) = (a, b) else { return 0 };
        let (word, bits) = bits(a.hash, b.hash, self.phrase_filter.len());
        match self.phrase_filter.at(word) & bits == bits {
            true => self.uses_in_order(a, b).saturating_add(self.uses_in_order(b, a)),
            false => 0,
        }
    }

    #[cold]
    fn uses_in_order(&self, first: &Half, second: &Half) -> u32 {
        let phrase = [&first.folded[..], &second.folded[..]].join(&b' ');
        self.anchors.find(phrase).map_or(0, |anchor| self.uses.at(anchor as usize))
    }
}
