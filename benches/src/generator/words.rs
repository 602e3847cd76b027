//! Spells the word of each frequency rank, so that no vocabulary has to be stored.

/// The most frequent words, in order. Every later rank is a made-up content word.
#[rustfmt::skip]
pub const FUNCTION_WORDS: [&str; 64] = [
    "the", "of", "and", "in", "to", "a", "was", "is", "as", "for", "on", "by", "with", "that",
    "he", "from", "at", "his", "it", "an", "were", "are", "which", "this", "be", "had", "or",
    "has", "their", "not", "but", "its", "they", "after", "have", "who", "her", "she", "been",
    "other", "when", "during", "into", "all", "there", "more", "most", "some", "only", "over",
    "such", "than", "between", "while", "about", "him", "up", "out", "can", "these", "then",
    "where", "no", "them",
];

/// The rank of the most frequent content word.
pub(super) const FIRST_CONTENT: u64 = FUNCTION_WORDS.len() as u64;

// Consonants and vowels alternate, so different syllables never spell the same stem.
#[rustfmt::skip]
const ONSETS: [&str; 32] = [
    "b", "c", "d", "f", "g", "h", "j", "k", "l", "m", "n", "p", "r", "s", "t", "v",
    "z", "bl", "br", "ch", "cl", "cr", "dr", "fl", "fr", "gl", "gr", "pl", "pr", "sh", "st", "tr",
];
const VOWELS: [&str; 8] = ["a", "e", "i", "o", "u", "ai", "oo", "ea"];
// Without `s` and `g`, so that no stem looks like another's inflection.
const FINALS: [char; 8] = ['b', 'k', 'f', 'm', 'n', 'p', 'v', 't'];

/// A final consonant and two syllables.
const SHORT_STEMS: u64 = 8 * 256 * 256;

/// The word with this frequency rank, counted from 0. Each rank has a word of its own.
///
/// Content words start at rank [`FUNCTION_WORDS`]`.len()`, and one in four is the plural or the
/// `-ing` form of a more frequent one. In the default dump, rank 1,000 occurs a few thousand
/// times, rank 10,000 a few hundred times and rank 100,000 a few times.
pub fn word(rank: u64) -> String {
    let mut word = String::new();
    push_word(&mut word, rank);
    word
}

pub(super) fn push_word(text: &mut String, rank: u64) {
    let Some(number) = rank.checked_sub(FIRST_CONTENT) else {
        return text.push_str(FUNCTION_WORDS[rank as usize]);
    };
    if number % 4 == 3 {
        push_stem(text, number / 8 * 4);
        text.push_str(if number % 8 == 3 { "s" } else { "ing" });
    } else {
        push_stem(text, number);
    }
}

fn push_stem(text: &mut String, number: u64) {
    // Both steps permute the short stems, so that near ranks and topics do not look alike.
    let short = (number % SHORT_STEMS + 1) * 324_029 % SHORT_STEMS;
    let short = short ^ (short >> 10);
    push_syllable(text, short as u8);
    push_syllable(text, (short >> 8) as u8);
    let mut rest = number / SHORT_STEMS;
    while rest > 0 {
        push_syllable(text, rest as u8);
        rest >>= 8;
    }
    text.push(FINALS[(short >> 16) as usize]);
}

fn push_syllable(text: &mut String, syllable: u8) {
    text.push_str(ONSETS[usize::from(syllable / 8)]);
    text.push_str(VOWELS[usize::from(syllable % 8)]);
}

/// Capitalises the word that starts at byte `start`.
pub(super) fn capitalize(text: &mut str, start: usize) {
    if let Some(letter) = text.get_mut(start..=start) {
        letter.make_ascii_uppercase();
    }
}
