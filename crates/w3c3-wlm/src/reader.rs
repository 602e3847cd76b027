use smallvec::SmallVec;
use w3c3_core::{Absent, ConceptId, Lexicon, ListMode, Panel, Part, Query, Result, Titles, WordId};
use w3c3_core::{row_by_row, top_k};
use w3c3_store::{Array, Dictionary, Rows, Store, prefetch};

use crate::graph::{Graph, mean};
use crate::measure::{phrase_boost, with_direct_links};
use crate::panel::Columns;
use crate::point::{Meaning, Reading};
use crate::{Params, Point, SenseChoice};

/// A pair of senses is shortlisted within 40% of the most related pair (Milne & Witten 2008).
const SHORTLIST: f32 = 0.6;

/// The WLM model of an index.
#[derive(Clone, Debug)]
pub struct Wlm {
    params: Params,
    pub(crate) lexicon: Lexicon,
    pub(crate) titles: Titles,
    pub(crate) graph: Graph,
    pub(crate) anchors: Dictionary,
    /// How often each anchor is used.
    pub(crate) uses: Array<u32>,
    pub(crate) senses: Rows<Meaning>,
    pub(crate) phrase_filter: Array<u64>,
}

/// What a WLM score rests on.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The sense chosen for each term; none for a text, which unites several.
    pub senses: [Option<ConceptId>; 2],
    /// Whether each of those senses links to the other.
    pub links_to_other: [bool; 2],
    /// The articles that link to both senses, the most linked-to first.
    pub linked_from: Vec<ConceptId>,
    /// The concepts that both senses link to, the most telling first.
    pub link_to: Vec<ConceptId>,
    /// How often the two terms together are the text of a link.
    pub phrase_uses: u32,
}

impl Wlm {
    /// Opens the model that [`build`](crate::build) wrote.
    pub fn open(store: &Store) -> Result<Self> {
        Ok(Self {
            params: store.json("wlm.params")?,
            lexicon: Lexicon::open(store)?,
            titles: Titles::open(store)?,
            graph: Graph::open(store)?,
            anchors: store.dictionary("wlm.anchors")?,
            uses: store.array("wlm.uses")?,
            senses: store.rows("wlm.senses")?,
            phrase_filter: store.array("wlm.phrase_filter")?,
        })
    }

    /// The parameters that it was built with.
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// The number of concepts: articles, and link targets without a page.
    pub fn concepts(&self) -> usize {
        self.graph.concepts()
    }

    /// The senses and links behind the score of two points.
    pub fn explain(&self, a: &Point<'_>, b: &Point<'_>) -> Comparison {
        let (left, right) = (self.readings(a), self.readings(b));
        let table = self.table(&left, &right);
        let (i, j, _) = self.choose(&left, &right, |i, j| table[i * right.len() + j]);
        let (x, y) = (left[i].links, right[j].links);
        let sources = x.incoming.iter().filter(|id| y.incoming.binary_search(id).is_ok());
        let fame = |&id: &u32| (id, self.graph.links(ConceptId(id)).incoming.len() as f32);
        let targets = x.outgoing.iter().map(|(id, weight)| (id, weight * y.outgoing.value_at(id)));
        let ranked = |scored: Vec<(u32, f32)>| {
            top_k(scored, usize::MAX).iter().map(|s| ConceptId(s.0)).collect()
        };
        Comparison {
            senses: [left[i].concept, right[j].concept],
            links_to_other: [left[i].links_to(&right[j]), right[j].links_to(&left[i])],
            linked_from: ranked(sources.map(fame).collect()),
            link_to: ranked(targets.filter(|target| target.1 > 0.0).collect()),
            phrase_uses: self.phrase_uses(&a.half, &b.half),
        }
    }

    /// The relatedness of every reading on the left to every one on the right, row by row.
    fn table(&self, left: &[Reading<'_>], right: &[Reading<'_>]) -> SmallVec<[f32; 64]> {
        let pairs = left.iter().flat_map(|x| right.iter().map(move |y| (x, y)));
        let links =
            |x: &Reading<'_>, y: &Reading<'_>| u32::from(x.links_to(y)) + u32::from(y.links_to(x));
        pairs
            .map(|(x, y)| self.relatedness(x, y, self.graph.halves(x.links, y.links), links(x, y)))
            .collect()
    }

    /// The relatedness of two readings, from its halves and the direct links between them.
    #[inline]
    pub(crate) fn relatedness(
        &self,
        x: &Reading<'_>,
        y: &Reading<'_>,
        halves: [f32; 2],
        links: u32,
    ) -> f32 {
        match (x.concept, y.concept) {
            (Some(x), Some(y)) if x == y => 1.0,
            (Some(_), Some(_)) => with_direct_links(mean(halves), links, self.params.direct_link),
            (None, None) if x.links == y.links => 1.0,
            _ => mean(halves),
        }
    }

    /// The readings that decide the score, and the score before any phrase boost.
    #[inline]
    pub(crate) fn choose(
        &self,
        left: &[Reading<'_>],
        right: &[Reading<'_>],
        table: impl Fn(usize, usize) -> f32,
    ) -> (usize, usize, f32) {
        let mut bar = 0.0f32;
        if self.params.choice == SenseChoice::Shortlist {
            let most = (0..left.len()).flat_map(|i| (0..right.len()).map(move |j| (i, j)));
            bar = SHORTLIST * most.fold(bar, |most, (i, j)| most.max(table(i, j)));
        }
        let mut best = ((0.0, 0.0), 0, 0);
        for (i, x) in left.iter().enumerate() {
            for (j, y) in right.iter().enumerate() {
                let score = table(i, j);
                let merit = match self.params.choice {
                    SenseChoice::Shortlist if score < bar || score == 0.0 => continue,
                    SenseChoice::Shortlist => (x.commonness + y.commonness, score),
                    SenseChoice::Discounted => (score * (x.discount * y.discount), 0.0),
                };
                if merit > best.0 {
                    best = (merit, i, j);
                }
            }
        }
        let ((merit, score), i, j) = best;
        (i, j, if self.params.choice == SenseChoice::Shortlist { score } else { merit })
    }

    #[inline]
    pub(crate) fn boosted(&self, score: f32, a: &Point<'_>, b: &Point<'_>) -> f32 {
        (score + phrase_boost(self.phrase_uses(&a.half, &b.half))).min(1.0)
    }
}

impl Part for Wlm {
    type Point<'a> = Point<'a>;

    fn prepare(&self, query: &Query<'_>) -> std::result::Result<Point<'_>, Absent> {
        self.point(query.term)
    }

    fn compare(&self, a: &Point<'_>, b: &Point<'_>) -> f32 {
        let (left, right) = (self.readings(a), self.readings(b));
        let table = self.table(&left, &right);
        self.boosted(self.choose(&left, &right, |i, j| table[i * right.len() + j]).2, a, b)
    }

    fn prefetch(&self, point: &Point<'_>) {
        for meaning in point.meanings.iter() {
            let links = self.graph.links(meaning.concept);
            // A hub's links run to megabytes.
            for ids in [links.incoming, links.outgoing.ids] {
                prefetch(&ids[..ids.len().min(256)]);
            }
        }
    }

    fn evidence(&self, point: &Point<'_>) -> f32 {
        let links =
            |reading: &Reading<'_>| reading.commonness * reading.links.incoming.len() as f32;
        self.readings(point).iter().map(links).sum()
    }

    fn panel<'s: 'p, 'p>(&'s self, columns: Vec<Option<&'p Point<'s>>>) -> Panel<'p, Point<'s>> {
        let columns = Columns::new(self, columns);
        row_by_row(move |point, scores| columns.score(point, scores))
    }

    fn bounds(&self, _: &Point<'_>, _: &[WordId], bounds: &mut [f32]) {
        bounds.fill(1.0);
    }

    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32> {
        self.list_score(list, lure, mode)
    }
}
