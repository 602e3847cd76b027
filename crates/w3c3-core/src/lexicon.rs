use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use w3c3_store::{Array, Dictionary, Store, Writer};

use crate::{Analyser, Result, WordId};

/// Which words are left out, and how the others are gathered into families.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LexiconParams {
    /// A function word is a stop word only if it is at least this share of the corpus. The rarer
    /// ones, such as *above* and *won*, have a meaning to learn.
    pub min_stop_share: f64,
    /// Words that share a stem part ways if they meet less than this many times as often as chance
    /// would have it, as *university* and *universe* do (after Xu & Croft 1998). 0 keeps every
    /// stem whole.
    pub min_family_lift: f64,
}

impl LexiconParams {
    /// The recipe of the paper.
    pub fn paper() -> Self {
        Self { min_stop_share: 0.0, min_family_lift: 0.0 }
    }
}

impl Default for LexiconParams {
    fn default() -> Self {
        Self { min_stop_share: 0.001, min_family_lift: 3.0 }
    }
}

/// What the lexicon knows of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct WordEntry {
    /// How often the word occurs in the corpus.
    pub count: u64,
    /// The most frequent word of its family: the inflections and derivations that share its stem.
    pub head: WordId,
    flags: u32,
}

impl WordEntry {
    const STOP: u32 = 1;
    const DIGIT: u32 = 2;
    const FUNCTION: u32 = 4;

    /// The entry for `word`.
    pub fn new(word: &str, count: u64, head: WordId) -> Self {
        Self { count, head, flags: if word.contains(char::is_numeric) { Self::DIGIT } else { 0 } }
    }

    /// The same entry for a function word, which is a stop word if it occurs this often.
    pub fn function_word(self, min_stop_count: u64) -> Self {
        let stop = if self.count >= min_stop_count { Self::STOP } else { 0 };
        Self { flags: self.flags | Self::FUNCTION | stop, ..self }
    }

    /// Whether this is a function word, which says little of the words around it.
    pub fn is_function_word(&self) -> bool {
        self.flags & Self::FUNCTION != 0
    }

    /// Whether this is a function word that the models leave out.
    pub fn is_stop(&self) -> bool {
        self.flags & Self::STOP != 0
    }

    /// Whether the word holds a digit.
    pub fn has_digit(&self) -> bool {
        self.flags & Self::DIGIT != 0
    }

    /// Whether this is neither a stop word nor a number.
    pub fn is_content(&self) -> bool {
        self.flags & (Self::STOP | Self::DIGIT) == 0
    }
}

/// The words of a corpus, most frequent first, with their counts and families.
#[derive(Clone, Debug)]
pub struct Lexicon {
    analyser: Analyser,
    words: Dictionary,
    entries: Array<WordEntry>,
    stems: Dictionary,
    stem_heads: Array<WordId>,
}

impl Lexicon {
    /// Writes a lexicon. `stems` gives the family that an unseen word with each stem joins.
    pub fn write(
        writer: &mut Writer,
        language: &str,
        words: &[&str],
        entries: &[WordEntry],
        stems: &[(&str, WordId)],
    ) -> Result<()> {
        writer.json("lexicon.language", &language)?;
        writer.dictionary("lexicon.words", words.iter().copied())?;
        writer.array("lexicon.entries", entries)?;
        writer.dictionary("lexicon.stems", stems.iter().map(|stem| stem.0))?;
        let heads: Vec<WordId> = stems.iter().map(|stem| stem.1).collect();
        Ok(writer.array("lexicon.stem_heads", &heads)?)
    }

    /// Opens the lexicon of an index.
    pub fn open(store: &Store) -> Result<Self> {
        Ok(Self {
            analyser: Analyser::new(&store.json::<String>("lexicon.language")?),
            words: store.dictionary("lexicon.words")?,
            entries: store.array("lexicon.entries")?,
            stems: store.dictionary("lexicon.stems")?,
            stem_heads: store.array("lexicon.stem_heads")?,
        })
    }

    /// The analyser that the corpus was read with.
    pub fn analyser(&self) -> Analyser {
        self.analyser
    }

    /// Every word's entry, by id.
    pub fn entries(&self) -> &[WordEntry] {
        &self.entries
    }

    /// Every word's id, most frequent first.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = WordId> + use<> {
        (0..self.entries.len() as u32).map(WordId)
    }

    /// The id of a token.
    #[inline]
    pub fn find(&self, token: &str) -> Option<WordId> {
        self.words.find(token).map(WordId)
    }

    /// Starts to [`find`](Self::find) a token, so that many searches can wait for memory at once.
    #[inline]
    pub fn prefetch(&self, token: &str) {
        self.words.prefetch(token.as_bytes());
    }

    /// A word's spelling.
    pub fn word(&self, id: WordId) -> &str {
        self.words.strings().get(id.index())
    }

    /// A word's entry.
    #[inline]
    pub fn entry(&self, id: WordId) -> WordEntry {
        self.entries.at(id.index())
    }

    /// The head of the family that has this token's stem, whether or not the token was seen.
    pub fn head_by_stem(&self, token: &str) -> Option<WordId> {
        let stem = self.stems.find(&*self.analyser.stem(token))?;
        Some(self.stem_heads.at(stem as usize))
    }
}
