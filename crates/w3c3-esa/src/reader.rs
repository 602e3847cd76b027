use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sprs::{CsVecI, CsVecViewI};
use w3c3_core::{Absent, ConceptId, Forms, Lexicon, ListMode, Panel, Part, Query, Result, Titles};
use w3c3_core::{Vocabulary, WordId, row_by_row};
use w3c3_linalg::{Direction, Embedding, SparseVec, unit_cosine};
use w3c3_store::{Array, Sparse, SparseRow, Store};

use crate::point::Vector;
use crate::{Params, Point};

/// `ln(N / df)`.
pub(crate) fn idf(frequency: u32, concepts: u64) -> f32 {
    (concepts as f64 / f64::from(frequency)).ln() as f32
}

/// `(1 + ln tf) · idf` (Gabrilovich & Markovitch 2009).
#[inline]
pub(crate) fn tf_idf(times: f32, idf: f32) -> f32 {
    if times == 1.0 { idf } else { (1.0 + times.ln()) * idf }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sizes {
    pub articles: u32,
    pub concepts: u64,
}

/// The ESA model of an index.
#[derive(Clone, Debug)]
pub struct Esa {
    params: Params,
    sizes: Sizes,
    lexicon: Lexicon,
    titles: Titles,
    vocabulary: Vocabulary,
    frequencies: Array<u32>,
    weights: Sparse,
    lengths: Array<f32>,
    vectors: Option<Embedding>,
}

impl Esa {
    /// Opens the model that [`build`](crate::build) wrote.
    pub fn open(store: &Store) -> Result<Self> {
        let params: Params = store.json("esa.params")?;
        let vectors = params.reduction.as_ref().map(|_| Embedding::open(store, "esa.vectors"));
        Ok(Self {
            sizes: store.json("esa.sizes")?,
            lexicon: Lexicon::open(store)?,
            titles: Titles::open(store)?,
            vocabulary: Vocabulary::open(store, "esa", Forms::Families)?,
            frequencies: store.array("esa.frequencies")?,
            weights: store.sparse("esa.weights")?,
            lengths: store.array("esa.lengths")?,
            vectors: vectors.transpose()?,
            params,
        })
    }

    /// The parameters that it was built with.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// How many articles serve as concepts.
    pub fn concepts(&self) -> u64 {
        self.sizes.concepts
    }

    /// Which word has which term.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// Each term's dense vector, if the model is reduced.
    pub fn vectors(&self) -> Option<&Embedding> {
        self.vectors.as_ref()
    }

    /// A word's unit vector over articles, borrowed from the map.
    pub fn word_weights(&self, word: WordId) -> Option<CsVecViewI<'_, f32, u32>> {
        self.view(self.weights.row(self.vocabulary.row(word)?))
    }

    /// A query's unit vector over articles: the tf-idf-weighted sum of its terms.
    pub fn weights(&self, query: &Query<'_>) -> Option<CsVecI<f32, u32>> {
        self.view(self.sum_weights(&self.text_terms(query)).row()).map(|view| view.to_owned())
    }

    pub(crate) fn articles(&self) -> usize {
        self.sizes.articles as usize
    }

    /// None for an empty row, and for a damaged one, which it marks.
    pub(crate) fn view<'a>(&self, row: SparseRow<'a>) -> Option<CsVecViewI<'a, f32, u32>> {
        let view = CsVecViewI::try_new(self.articles(), row.ids, row.values);
        view.inspect_err(|_| self.lengths.mark_damaged()).ok().filter(|view| view.nnz() > 0)
    }

    fn text_terms(&self, query: &Query<'_>) -> Vec<(usize, f32)> {
        let weigh = |(term, times)| {
            (term, tf_idf(times, idf(self.frequencies.at(term), self.sizes.concepts)))
        };
        self.vocabulary.tally(query).into_iter().map(weigh).collect()
    }

    fn sum_weights(&self, terms: &[(usize, f32)]) -> SparseVec {
        let scaled = |&(term, weight): &(usize, f32)| {
            (self.weights.row(term).iter(), weight * self.lengths.at(term))
        };
        SparseVec::sum(terms.iter().map(scaled)).into_unit().0
    }

    #[inline]
    fn term(&self, term: usize) -> Option<Point<'_>> {
        let vector = match &self.vectors {
            Some(vectors) => Vector::Reduced(vectors.row(term)?),
            None => Vector::Term(Some(self.weights.row(term)).filter(|row| !row.ids.is_empty())?),
        };
        Some(Point { vector, concepts: self.frequencies.at(term) as f32 })
    }

    fn sum(&self, terms: &[(usize, f32)]) -> Option<Point<'_>> {
        let vector = match &self.vectors {
            Some(vectors) => Vector::Reduced(Direction::sum(
                terms.iter().filter_map(|&(term, weight)| Some((vectors.row(term)?, weight))),
            )?),
            None => {
                Vector::Text(Some(self.sum_weights(terms)).filter(|v| !v.row().ids.is_empty())?)
            }
        };
        Some(Point {
            vector,
            concepts: terms.iter().map(|t| self.frequencies.at(t.0) as f32).sum(),
        })
    }

    /// The sum of the list's unit vectors at the lure's article.
    fn activation(&self, terms: impl Iterator<Item = usize>, lure: &Query<'_>) -> Option<f32> {
        let ConceptId(article) = self.titles.find(lure.term.text())?;
        terms.map(|term| self.weights.row(term).value_at(article)).reduce(|a, b| a + b)
    }
}

impl Part for Esa {
    type Point<'a> = Point<'a>;

    #[inline]
    fn prepare(&self, query: &Query<'_>) -> std::result::Result<Point<'_>, Absent> {
        let mut terms = self.vocabulary.rows_of(query);
        let point = match (terms.next(), terms.next()) {
            (None, _) => None,
            (Some(term), None) => self.term(term),
            _ => self.sum(&self.text_terms(query)),
        };
        point.ok_or_else(|| match self.vocabulary.rows_of(query).next() {
            Some(_) => Absent::TooCommon,
            None => Absent::of(query, &self.lexicon, false),
        })
    }

    #[inline]
    fn compare(&self, a: &Point<'_>, b: &Point<'_>) -> f32 {
        match a.direction().zip(b.direction()) {
            Some((a, b)) => a.cosine(b),
            None => unit_cosine(a.weights(), b.weights()),
        }
    }

    #[inline]
    fn prefetch(&self, point: &Point<'_>) {
        point.direction().inspect(|direction| direction.prefetch());
    }

    fn has_large_points(&self) -> bool {
        self.vectors.is_none()
    }

    fn evidence(&self, point: &Point<'_>) -> f32 {
        point.concepts
    }

    fn panel<'s: 'p, 'p>(&'s self, columns: Vec<Option<&'p Point<'s>>>) -> Panel<'p, Point<'s>> {
        if self.vectors.is_none() {
            return self.sparse_panel(columns);
        }
        let columns: Vec<_> =
            columns.iter().map(|column| column.and_then(Point::direction)).collect();
        row_by_row(move |point: &Point<'s>, scores| {
            point
                .direction()
                .inspect(|direction| direction.cosines(columns.iter().copied(), scores));
        })
    }

    fn bounds(&self, point: &Point<'_>, words: &[WordId], bounds: &mut [f32]) {
        let term_of = |word| self.vocabulary.row(word);
        if let Some((vectors, direction)) = self.vectors.as_ref().zip(point.direction()) {
            return vectors.scan(direction, words, term_of, bounds);
        }
        bounds.par_iter_mut().zip(words).with_max_len(256).for_each(|(bound, &word)| {
            let other = term_of(word).and_then(|term| self.term(term));
            *bound = other.map_or(f32::NAN, |other| self.compare(point, &other));
        });
    }

    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32> {
        let terms = list.iter().flat_map(|word| self.vocabulary.rows_of(word));
        if mode == ListMode::Activation {
            return self.activation(terms, lure);
        }
        let gist = self.sum(&terms.map(|term| (term, 1.0)).collect::<Vec<_>>())?;
        Some(self.compare(&gist, &self.prepare(lure).ok()?))
    }
}
