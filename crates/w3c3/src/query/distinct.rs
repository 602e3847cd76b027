//! Finding the distinct terms of a batch, which for dense parts costs as much as scoring it.

use foldhash::HashMap;
use rayon::prelude::*;
use w3c3_core::Term;

/// Fewer terms than this are not worth a thread of their own.
const MIN_SHARE: usize = 8192;

/// Distinct terms, numbered as first seen.
#[derive(Default)]
struct Numbering<'a> {
    terms: Vec<Term<'a>>,
    /// Most terms are short words, and are told apart without following a pointer.
    words: HashMap<(u64, u64), u32>,
    others: HashMap<Term<'a>, u32>,
}

impl<'a> Numbering<'a> {
    #[inline(always)]
    fn number(&mut self, term: Term<'a>) -> u32 {
        let (word, next) = (packed(term), self.terms.len() as u32);
        let known = match word {
            Some(word) => self.words.get(&word),
            None => self.others.get(&term),
        };
        // `entry` would read back what it has just written, and wait for that cold line.
        known.copied().unwrap_or_else(|| {
            match word {
                Some(word) => self.words.insert(word, next),
                None => self.others.insert(term, next),
            };
            self.terms.push(term);
            next
        })
    }
}

/// The bytes and the length of a plain term of 1 to 15 bytes.
#[inline(always)]
fn packed(term: Term<'_>) -> Option<(u64, u64)> {
    let (bytes, len) = (term.text().as_bytes(), term.text().len());
    if term.is_article() || term.context().is_some() || !(1..16).contains(&len) {
        return None;
    }
    if len < 4 {
        return Some((
            u32::from_le_bytes([0, bytes[0], bytes[len / 2], bytes[len - 1]]).into(),
            len as u64,
        ));
    }
    // Overlapping reads cover every length without a branch on it.
    let four = |start: usize| {
        let start = start.min(len - 4);
        u64::from(u32::from_le_bytes(bytes[start..start + 4].try_into().unwrap_or_default()))
    };
    Some((four(0) << 32 | four(4), four(8) << 32 | four(12) & !0xFF | len as u64))
}

/// The distinct terms among `term(0)` to `term(count − 1)`, and each one's place among them.
pub fn distinct<'a>(
    count: usize,
    term: impl Fn(usize) -> Term<'a> + Sync,
) -> (Vec<Term<'a>>, Vec<u32>) {
    let mut places = vec![0; count];
    let share = count.div_ceil(rayon::current_num_threads()).max(MIN_SHARE);
    let number_share = |(first, places): (usize, &mut [u32])| {
        let mut numbering = Numbering::default();
        numbering.words.reserve(places.len().min(3 * MIN_SHARE));
        numbering.terms.reserve(places.len().min(3 * MIN_SHARE));
        places
            .iter_mut()
            .zip(first * share..)
            .for_each(|(place, at)| *place = numbering.number(term(at)));
        numbering
    };
    let shares: Vec<_> = places.par_chunks_mut(share).enumerate().map(number_share).collect();
    let mut shares = shares.into_iter();
    let mut all = shares.next().unwrap_or_default();
    for (own, places) in shares.zip(places.chunks_mut(share).skip(1)) {
        let renumbered: Vec<u32> = own.terms.into_iter().map(|term| all.number(term)).collect();
        places.iter_mut().for_each(|place| *place = renumbered[*place as usize]);
    }
    (all.terms, places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_that_differ_anywhere_stay_apart() {
        let with_b =
            |len: usize, at: usize| (0..len).map(|i| if i == at { 'b' } else { 'a' }).collect();
        let texts: Vec<String> =
            (0..20).flat_map(|len| (0..=len).map(move |at| with_b(len, at))).collect();
        let kinds = |text| [Term::new(text), Term::article(text), Term::new(text).near("a")];
        let terms: Vec<Term<'_>> = texts.iter().flat_map(|text| kinds(text.as_str())).collect();
        let given = |at: usize| terms[at * 11 % terms.len()];

        let (found, places) = distinct(5 * MIN_SHARE, given);
        assert_eq!(found.len(), terms.len());
        assert!(places.iter().enumerate().all(|(at, &place)| found[place as usize] == given(at)));
    }
}
