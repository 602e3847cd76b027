use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use w3c3_store::{Array, Store, Writer};

use crate::{Lexicon, Query, Result, Token, WordId};

/// The row of a word that a model leaves out.
pub const NO_ROW: u32 = u32::MAX;

/// What one row of a model stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forms {
    /// Each spelling, numbers included.
    Surface,
    /// Each family of words that share a stem, numbers left out.
    Families,
}

impl Forms {
    /// The word that names the row of `word`, unless these forms leave it out.
    fn row_name(self, lexicon: &Lexicon, word: WordId) -> Option<WordId> {
        let entry = lexicon.entry(word);
        match self {
            Self::Surface => (!entry.is_stop()).then_some(word),
            Self::Families => entry.is_content().then_some(entry.head),
        }
    }

    /// The word that names each possible row, with that row's count, most frequent first.
    pub fn counts(self, lexicon: &Lexicon) -> Vec<(WordId, u64)> {
        let mut counts: Vec<_> = lexicon.ids().map(|word| (word, 0)).collect();
        for word in lexicon.ids() {
            if let Some(name) = self.row_name(lexicon, word) {
                counts[name.index()].1 += lexicon.entry(word).count;
            }
        }
        counts.retain(|row| row.1 > 0);
        counts.sort_by_key(|row| Reverse(row.1));
        counts
    }

    /// Each word's row, or [`NO_ROW`], when the rows are named by `names`.
    pub fn rows(self, lexicon: &Lexicon, names: &[WordId]) -> Vec<u32> {
        let mut named = vec![NO_ROW; lexicon.entries().len()];
        names.iter().zip(0..).for_each(|(name, row)| named[name.index()] = row);
        let row_of = |word| self.row_name(lexicon, word).map_or(NO_ROW, |name| named[name.index()]);
        lexicon.ids().map(row_of).collect()
    }
}

/// Which row of a model each word has, and which word names each row.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    forms: Forms,
    rows: Array<u32>,
    names: Array<WordId>,
}

impl Vocabulary {
    /// Writes the vocabulary of `model`, whose rows are named by `names`.
    pub fn write(
        writer: &mut Writer,
        model: &str,
        lexicon: &Lexicon,
        forms: Forms,
        names: &[WordId],
    ) -> Result<()> {
        writer.array(&format!("{model}.word_rows"), &forms.rows(lexicon, names))?;
        Ok(writer.array(&format!("{model}.row_words"), names)?)
    }

    /// Opens the vocabulary of `model`.
    pub fn open(store: &Store, model: &str, forms: Forms) -> Result<Self> {
        Ok(Self {
            forms,
            rows: store.array(&format!("{model}.word_rows"))?,
            names: store.array(&format!("{model}.row_words"))?,
        })
    }

    /// The word that names each row.
    pub fn names(&self) -> &Array<WordId> {
        &self.names
    }

    /// A word's row.
    #[inline]
    pub fn row(&self, word: WordId) -> Option<usize> {
        let row = self.rows.at(word.index());
        (row != NO_ROW).then_some(row as usize)
    }

    /// The row of each token that has one.
    #[inline]
    pub fn rows_of(&self, query: &Query<'_>) -> impl Iterator<Item = usize> {
        query.tokens().iter().filter_map(|token| match (*token, self.forms) {
            (Token::Seen(word), _) | (Token::Inflection(word), Forms::Families) => self.row(word),
            _ => None,
        })
    }

    /// Each distinct row among a query's tokens, and how often it occurs there.
    pub fn tally(&self, query: &Query<'_>) -> Vec<(usize, f32)> {
        let mut rows: Vec<usize> = self.rows_of(query).collect();
        rows.sort_unstable();
        rows.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as f32)).collect()
    }
}
