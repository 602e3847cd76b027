use w3c3_core::{Absent, Forms, Lexicon, ListMode, Panel, Part, Query, Result, Vocabulary, WordId};
use w3c3_core::{row_by_row, top_k};
use w3c3_linalg::{Direction, Embedding, SparseVec};
use w3c3_store::{Array, Rows, Store};

use crate::contexts::Context;
use crate::{Params, Point};

/// The COALS model of an index.
#[derive(Clone, Debug)]
pub struct Coals {
    params: Params,
    lexicon: Lexicon,
    vocabulary: Vocabulary,
    columns: usize,
    counts: Array<u64>,
    vectors: Embedding,
    contexts: Rows<Context>,
}

impl Coals {
    /// Opens the model that [`build`](crate::build) wrote.
    pub fn open(store: &Store) -> Result<Self> {
        let params: Params = store.json("coals.params")?;
        Ok(Self {
            lexicon: Lexicon::open(store)?,
            vocabulary: Vocabulary::open(store, "coals", params.forms)?,
            columns: store.json("coals.columns")?,
            counts: store.array("coals.counts")?,
            vectors: Embedding::open(store, "coals.vectors")?,
            contexts: store.rows("coals.contexts")?,
            params,
        })
    }

    /// The parameters that it was built with.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// Which word has which row.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// How many of the first rows are also the columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The words of the first rows, up to the last that occurs at least `count` times.
    pub fn frequent_words(&self, count: u64) -> &[WordId] {
        let (columns, others) = self.counts.split_at(self.columns.min(self.counts.len()));
        let end = match others.partition_point(|&other| other >= count) {
            0 => columns.partition_point(|&other| other >= count),
            end => columns.len() + end,
        };
        self.vocabulary.names().get(..end).unwrap_or_default()
    }

    /// Each row's vector.
    pub fn vectors(&self) -> &Embedding {
        &self.vectors
    }

    /// The term's row before the SVD: `sqrt(phi)` by column. A text has the mean of its words'.
    pub fn contexts(&self, query: &Query<'_>) -> SparseVec {
        let cells = |row| self.contexts.row(row).iter().map(|c| (c.column() as u32, c.strength()));
        let rows = self.vocabulary.tally(query);
        if let [(row, _)] = rows[..] {
            return cells(row).collect();
        }
        let words: f32 = rows.iter().map(|row| row.1).sum();
        SparseVec::sum(rows.iter().map(|&(row, times)| (cells(row), times / words)))
    }

    /// The `k` words that go most strongly with a word.
    pub fn strongest_contexts(&self, word: WordId, k: usize) -> Vec<WordId> {
        let cells = self.vocabulary.row(word).map_or(&[][..], |row| self.contexts.row(row));
        let best = top_k(cells.iter().map(|cell| (cell.column(), cell.strength())), k);
        best.into_iter().map(|(column, _)| self.vocabulary.names().at(column)).collect()
    }

    #[inline]
    fn point(&self, row: usize) -> Option<Point<'_>> {
        Some(Point { direction: self.vectors.row(row)?, occurrences: self.counts.at(row) as f32 })
    }

    /// A text is the sum of its words, the rarer ones weighing more.
    fn text(&self, query: &Query<'_>) -> Option<Point<'_>> {
        let commonest = self.counts.at(0) as f32;
        let rows = self.vocabulary.tally(query);
        let words = rows.iter().filter_map(|&(row, times)| Some((self.point(row)?, times)));
        let occurrences = words.clone().map(|word| word.0.occurrences).sum();
        let direction = Direction::sum(words.map(|(word, times)| {
            (word.direction, (1.0 + times.ln()) * (commonest / word.occurrences).ln_1p())
        }))?;
        Some(Point { direction, occurrences })
    }

    /// The sum of the list's values in the lure's column, before the SVD.
    fn activation(&self, list: &[Query<'_>], lure: &Query<'_>) -> Option<f32> {
        let column = self.vocabulary.rows_of(lure).last().filter(|&row| row < self.columns)?;
        let rows = list.iter().flat_map(|word| self.vocabulary.rows_of(word));
        rows.map(|row| Context::strength_at(self.contexts.row(row), column)).reduce(|a, b| a + b)
    }
}

impl Part for Coals {
    type Point<'a> = Point<'a>;

    #[inline]
    fn prepare(&self, query: &Query<'_>) -> std::result::Result<Point<'_>, Absent> {
        let mut rows = self.vocabulary.rows_of(query);
        let point = match (rows.next(), rows.next()) {
            (None, _) => None,
            (Some(row), None) => self.point(row),
            _ => self.text(query),
        };
        point.ok_or_else(|| Absent::of(query, &self.lexicon, self.params.forms == Forms::Surface))
    }

    #[inline]
    fn compare(&self, a: &Point<'_>, b: &Point<'_>) -> f32 {
        a.direction.cosine(&b.direction)
    }

    #[inline]
    fn prefetch(&self, point: &Point<'_>) {
        point.direction.prefetch();
    }

    fn evidence(&self, point: &Point<'_>) -> f32 {
        point.occurrences
    }

    fn panel<'s: 'p, 'p>(&'s self, columns: Vec<Option<&'p Point<'s>>>) -> Panel<'p, Point<'s>> {
        let columns: Vec<_> =
            columns.iter().map(|column| Some(&column.as_ref()?.direction)).collect();
        row_by_row(move |point: &Point<'s>, scores| {
            point.direction.cosines(columns.iter().copied(), scores)
        })
    }

    fn bounds(&self, point: &Point<'_>, words: &[WordId], bounds: &mut [f32]) {
        self.vectors.scan(&point.direction, words, |word| self.vocabulary.row(word), bounds);
    }

    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32> {
        if mode == ListMode::Activation {
            return self.activation(list, lure);
        }
        let words = list.iter().filter_map(|word| self.prepare(word).ok());
        let gist = Direction::sum(words.map(|word| (word.direction, 1.0)))?;
        Some(gist.cosine(&self.prepare(lure).ok()?.direction))
    }
}
