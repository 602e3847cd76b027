use std::fmt;

use serde::Serialize;

use crate::{Lexicon, ListMode, Query, Token, WordId};

/// Why a part has no score for a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Absent {
    /// The term holds no letter or digit.
    Empty,
    /// The term is made of function words.
    StopWord,
    /// The term is a number, which this part leaves out.
    Number,
    /// The corpus lacks the term.
    Unknown,
    /// The corpus has the term, but too seldom.
    TooRare,
    /// Every article uses the term, so it tells none apart.
    TooCommon,
    /// No link or title has the term as its text.
    NotLinked,
    /// No article has this title.
    NoSuchArticle,
}

impl Absent {
    /// Why a part that reads words found none to use in `query`.
    #[cold]
    pub fn of(query: &Query<'_>, lexicon: &Lexicon, keeps_numbers: bool) -> Self {
        let reason = |token: &Token| match *token {
            Token::Seen(word) if lexicon.entry(word).is_stop() => Self::StopWord,
            Token::Seen(word) if lexicon.entry(word).has_digit() && !keeps_numbers => Self::Number,
            Token::Seen(_) => Self::TooRare,
            Token::Inflection(_) | Token::Unknown => Self::Unknown,
        };
        query.tokens().iter().map(reason).max().unwrap_or(Self::Empty)
    }
}

impl fmt::Display for Absent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "empty",
            Self::StopWord => "a stop word",
            Self::Number => "a number",
            Self::Unknown => "unknown",
            Self::TooRare => "too rare",
            Self::TooCommon => "too common",
            Self::NotLinked => "never a link or title",
            Self::NoSuchArticle => "not an article's title",
        })
    }
}

/// Fills each point's row with its scores against a fixed list of others, or against as many of
/// the first as the row is long; NaN where one is absent.
pub type Panel<'a, Point> = Box<dyn Fn(&mut [(&Point, &mut [f32])]) + Send + Sync + 'a>;

/// The [`Panel`] of a part that gains nothing from seeing several rows at once.
pub fn row_by_row<'a, Point>(
    fill: impl Fn(&Point, &mut [f32]) + Send + Sync + 'a,
) -> Panel<'a, Point> {
    Box::new(move |rows| rows.iter_mut().for_each(|(point, scores)| fill(point, scores)))
}

/// One of W3C3's three parts. Knowing one is knowing all.
pub trait Part: Send + Sync {
    /// A term as this part sees it, borrowing from the index where it can.
    type Point<'a>: Send + Sync
    where
        Self: 'a;

    /// Looks a term up, once for any number of comparisons.
    fn prepare(&self, query: &Query<'_>) -> Result<Self::Point<'_>, Absent>;

    /// The relatedness of two points: symmetric, within [−1, 1], and 1 for a point with itself.
    fn compare(&self, a: &Self::Point<'_>, b: &Self::Point<'_>) -> f32;

    /// Starts to fetch what a comparison of this point will read first.
    fn prefetch(&self, point: &Self::Point<'_>);

    /// Whether a point takes so long to fetch that a batch gains by sorting its pairs.
    fn has_large_points(&self) -> bool {
        false
    }

    /// How many observations the point rests on: occurrences, articles or links.
    fn evidence(&self, point: &Self::Point<'_>) -> f32;

    /// Arranges `columns` so that many points can each be compared with all of them.
    fn panel<'s: 'p, 'p>(
        &'s self,
        columns: Vec<Option<&'p Self::Point<'s>>>,
    ) -> Panel<'p, Self::Point<'s>>;

    /// Fills `bounds` with the most that `point` can score with each of `words`, as tightly as is
    /// cheap; NaN where it can have no score. A search then compares only the words that could win.
    fn bounds(&self, point: &Self::Point<'_>, words: &[WordId], bounds: &mut [f32]);

    /// The score of a word list against its lure.
    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32>;
}
