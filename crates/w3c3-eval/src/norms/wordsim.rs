//! WordSimilarity-353 (Finkelstein et al. 2002), with the categories of Agirre et al. (2009).

use foldhash::HashMap;
use serde::Serialize;
use w3c3_core::fold;

use super::{Folder, RatedPair, RatedPairs, folder::Found};
use crate::Result;

const RATINGS: &str = "download https://gabrilovich.com/resources/data/wordsim353/wordsim353.zip \
                       into the norms folder";
const CATEGORIES: &str =
    "download http://alfonseca.org/pubs/ws353simrel.tar.gz into the norms folder";

/// How the two words of a pair are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "`Category::ALL` describes each")]
pub enum Category {
    Identical,
    Synonyms,
    Antonyms,
    Hyponym,
    Hypernym,
    Siblings,
    FirstIsPart,
    SecondIsPart,
    Topical,
}

impl Category {
    /// Each category, its code in Agirre's file, and its meaning.
    pub(crate) const ALL: [(Self, &str, &str); 9] = [
        (Self::Identical, "i", "Identical"),
        (Self::Synonyms, "s", "Synonyms"),
        (Self::Antonyms, "a", "Antonyms"),
        (Self::Hyponym, "h", "First is a hyponym"),
        (Self::Hypernym, "H", "First is a hypernym"),
        (Self::Siblings, "S", "Siblings"),
        (Self::FirstIsPart, "m", "First is a part"),
        (Self::SecondIsPart, "M", "Second is a part"),
        (Self::Topical, "t", "Topically related"),
    ];

    /// Its meaning, for a table.
    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

/// The norms of Study 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WordSim {
    /// The rated pairs.
    pub pairs: RatedPairs,
    /// The category of each pair that has one; empty if Agirre's file is absent.
    pub categories: Vec<Option<Category>>,
}

impl Folder {
    /// Reads WordSimilarity-353, with Agirre's categories if they are here too.
    pub fn wordsim(&self) -> Result<WordSim> {
        let ratings = self.require("combined.tab", RATINGS);
        let ratings = ratings.or_else(|error| self.find("combined.csv", RATINGS)?.ok_or(error))?;
        let rows = ratings.rows(&["Word 1", "Word 2"], "Human (mean)")?;
        let pairs: Vec<_> = rows.into_iter().map(RatedPair::from_row).collect();
        let agirre = self.find("wordsim353_agreed.txt", CATEGORIES)?;
        let categories = agirre.map_or(Ok(Vec::new()), |file| categories(&file, &pairs))?;
        Ok(WordSim { pairs: RatedPairs::new("WordSimilarity-353", pairs), categories })
    }
}

/// Matched by words and not by row: money–cash is rated twice and labelled once.
fn categories(file: &Found, pairs: &[RatedPair]) -> Result<Vec<Option<Category>>> {
    let key = |terms: &[String]| [0, 1].map(|side| fold(&terms[side]).into_owned());
    let mut labelled = HashMap::default();
    for (row, _) in file.rows(&["2", "3"], "4")? {
        let known = Category::ALL.iter().find(|(_, code, _)| *code == row.cells[0]);
        let unknown = || file.malformed(Some(row.line), "a category: i, s, a, h, H, S, m, M or t");
        labelled.insert(key(&row.terms), known.ok_or_else(unknown)?.0);
    }
    Ok(pairs.iter().map(|pair| labelled.get(&key(&pair.terms)).copied()).collect())
}
