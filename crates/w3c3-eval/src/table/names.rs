//! The names that people give to columns.

use super::Shape;

/// Names for a column of terms, also in the plural, or numbered as in `word1` and `Word B`.
const TERM: &[&str] = &[
    "word",
    "term",
    "stimulus",
    "stimuli",
    "concept",
    "text",
    "sentence",
    "phrase",
    "document",
    "cue",
    "prime",
    "target",
    "associate",
    "item",
    "stim",
    "lemma",
    "wordlist",
];

/// Those of them that a list of words hardly ever starts with.
const SURE: &[&str] = &["word", "term", "stimulus", "stimuli", "item", "stim", "lemma", "wordlist"];

/// In a table of two columns, one of these beside any other name makes a header.
const LEADING: &[&str] = &["target", "cue", "stimulus", "item"];

/// Names for the two terms of a pair.
const PAIR: &[[&str; 2]] = &[
    ["prime", "target"],
    ["cue", "target"],
    ["cue", "response"],
    ["cue", "associate"],
    ["stimulus", "response"],
    ["source", "target"],
    ["word", "associate"],
    ["word", "target"],
    ["lure", "associate"],
    ["first", "second"],
];

/// Words that are seen in the names of columns of terms, but that are plausible items too.
#[rustfmt::skip]
const DOUBTFUL: &[&str] = &[
    "left", "right", "first", "second", "from", "to", "source", "probe", "response", "query",
    "label", "name", "token", "entry", "column", "col", "a", "b", "x", "y", "src", "dst", "lure",
    "foil", "distractor", "competitor", "context", "feature", "category", "exemplar", "synonym",
    "related", "pair", "noun", "verb", "adjective",
];

const LURE: &[&str] = &["lure", "criticallure", "criticalitem"];

const RATING: &[&str] = &[
    "rating",
    "ratings",
    "score",
    "human",
    "mean",
    "average",
    "gold",
    "similarity",
    "sim",
    "relatedness",
    "simlex",
    "strength",
    "fsg",
];

/// Words that name a column of neither terms nor ratings.
const OTHER: &[&str] = &[
    "id",
    "no",
    "nr",
    "number",
    "index",
    "trial",
    "participant",
    "subject",
    "condition",
    "list",
    "category",
    "type",
    "pos",
    "note",
    "notes",
    "comment",
    "comments",
    "sd",
    "se",
    "std",
    "rt",
];

/// A name without its case, spacing and punctuation.
pub(super) fn key(name: &str) -> String {
    // No name is this long, and a cell may be a whole document.
    name.chars().take(200).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The columns of terms, if these cells name them.
pub(super) fn term_columns(cells: &[String], shape: Shape) -> Option<Vec<usize>> {
    let keys: Vec<String> = cells.iter().map(|cell| key(cell)).collect();
    let named = |name: &str| {
        let is_name = |key: &String| matches!(key.strip_prefix(name), Some("" | "s" | "word"));
        keys.iter().position(is_name)
    };
    match shape {
        // Beside other columns, `Item` more often heads item numbers.
        Shape::Terms => {
            let names = TERM.iter().filter(|&&name| name != "item" || keys.len() == 1);
            names.copied().find_map(named).map(|column| vec![column])
        }
        Shape::Pairs | Shape::RatedPairs => numbered_pair(&keys)
            .or_else(|| PAIR.iter().find_map(|[a, b]| Some(vec![named(a)?, named(b)?])))
            .or_else(|| name_both_columns(&keys).then(|| vec![0, 1])),
        Shape::Lists => {
            let lure = LURE.iter().copied().find_map(named)?;
            let is_word = |key: &str| {
                let stem = key.trim_end_matches(|c: char| c.is_ascii_digit() || c == 's');
                TERM.contains(&stem) && key != "item"
            };
            let words = (0..keys.len()).filter(|&column| is_word(&keys[column]));
            Some([lure].into_iter().chain(words).collect())
        }
    }
}

/// `target` and `foil`, `item` and `response`, and the like, with no other column to choose.
fn name_both_columns(keys: &[String]) -> bool {
    keys.len() == 2
        && keys.iter().all(|key| could_name(key))
        && keys.iter().any(|key| LEADING.contains(&&**key))
}

fn could_name(key: &str) -> bool {
    TERM.contains(&key) || DOUBTFUL.contains(&key)
}

/// Whether a name for terms is an everyday word too, as `prime` and `text` are.
pub(super) fn could_be_term(name: &str) -> bool {
    let key = key(name);
    TERM.contains(&&*key) && !SURE.contains(&&*key)
}

/// `word1` and `word2`, `Term A` and `Term B`, `first_text` and `second_text`, and the like.
fn numbered_pair(keys: &[String]) -> Option<Vec<usize>> {
    const MARKS: [[&str; 2]; 5] =
        [["1", "2"], ["a", "b"], ["x", "y"], ["one", "two"], ["first", "second"]];
    let find = |stem: &str, mark: &str| {
        let has = |key: &String| key.strip_suffix(mark).or(key.strip_prefix(mark)) == Some(stem);
        keys.iter().position(has)
    };
    let pair = |stem| MARKS.iter().find_map(|[a, b]| Some(vec![find(stem, a)?, find(stem, b)?]));
    TERM.iter().copied().chain(["w"]).find_map(pair)
}

/// Whether two cells differ only in a final 1 and 2, as `Wort1` and `Wort2` or R's `V1` and `V2`.
pub(super) fn are_numbered(cells: &[String]) -> bool {
    cells.windows(2).any(|pair| {
        let stem =
            pair[0].strip_suffix('1').filter(|stem| !stem.contains(|c: char| c.is_numeric()));
        stem.is_some_and(|stem| !key(stem).is_empty() && pair[1].strip_suffix('2') == Some(stem))
    })
}

/// Whether cells read like names for terms, though not surely: `left,right` or `Reiz A;Reiz B`.
pub(super) fn could_name_terms(cells: &[String]) -> bool {
    let is_name = |cell: &&String| {
        let is_identifier = cell.contains('_') && !cell.contains(' ');
        could_name(&key(cell))
            || is_only_other(cell)
            || is_identifier && (has_word(cell, TERM) || has_word(cell, DOUBTFUL))
    };
    let are_lettered = |pair: &[String]| {
        let stem = |cell: &str, letter: [char; 2]| {
            cell.strip_suffix(letter)?.strip_suffix([' ', '_', '.', '-']).map(key)
        };
        stem(&pair[0], ['a', 'A']).is_some_and(|first| stem(&pair[1], ['b', 'B']) == Some(first))
    };
    cells.len() > 1 && cells.iter().take(2).filter(is_name).count() == 2
        || cells.windows(2).any(are_lettered)
}

pub(super) fn is_rating(name: &str) -> bool {
    has_word(name, RATING) && !is_other(name)
}

/// Whether this is such a name and no more, which a sentence that holds the word is not.
pub(super) fn is_only_other(cell: &str) -> bool {
    OTHER.contains(&&*key(cell))
}

pub(super) fn is_other(name: &str) -> bool {
    has_word(name, OTHER)
}

fn has_word(name: &str, words: &[&str]) -> bool {
    name.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&&*word.to_lowercase()))
}
