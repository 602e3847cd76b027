use smallvec::SmallVec;
use w3c3_core::top_k;
use w3c3_core::{Absent, ConceptId, Lexicon, ListMode, Panel, Part, Query, Result, Titles, WordId};
use w3c3_linalg::Inverted;
use w3c3_store::{Array, Dictionary, Rows, Store};

use crate::graph::{Graph, mean};
use crate::measure::phrase_boost;
use crate::senses::{Meaning, Reading, Readings};
use crate::{Params, Point, SenseChoice};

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
}

/// What a WLM score rests on.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The sense chosen for each term; none for a text, which unites several.
    pub senses: [Option<ConceptId>; 2],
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
            linked_from: ranked(sources.map(fame).collect()),
            link_to: ranked(targets.filter(|target| target.1 > 0.0).collect()),
            phrase_uses: self.phrase_uses(a, b),
        }
    }

    /// The relatedness of every reading on the left to every one on the right, row by row.
    fn table(&self, left: &[Reading<'_>], right: &[Reading<'_>]) -> SmallVec<[f32; 64]> {
        let pairs = left.iter().flat_map(|x| right.iter().map(move |y| (x, y)));
        pairs.map(|(x, y)| relatedness(x, y, || self.graph.halves(x.links, y.links))).collect()
    }

    /// The readings that decide the score, and the score before any phrase boost.
    #[inline]
    fn choose(
        &self,
        left: &[Reading<'_>],
        right: &[Reading<'_>],
        table: impl Fn(usize, usize) -> f32,
    ) -> (usize, usize, f32) {
        let pairs = || (0..left.len()).flat_map(|i| (0..right.len()).map(move |j| (i, j)));
        let most = pairs().fold(0.0f32, |most, (i, j)| most.max(table(i, j)));
        let mut best = ((0.0, 0.0), 0, 0);
        if most > 0.0 {
            pairs().for_each(|(i, j)| {
                let score = table(i, j);
                let merit = match self.params.choice {
                    SenseChoice::Shortlist if score < 0.6 * most => return,
                    SenseChoice::Shortlist => (left[i].commonness + right[j].commonness, score),
                    SenseChoice::Discounted => {
                        let share = left[i].commonness / left[0].commonness
                            * (right[j].commonness / right[0].commonness);
                        let score = score * share.sqrt().sqrt();
                        (score, score)
                    }
                };
                if merit > best.0 {
                    best = (merit, i, j);
                }
            });
        }
        (best.1, best.2, best.0.1)
    }

    /// How often the two terms form an anchor, in either order.
    #[inline]
    fn phrase_uses(&self, a: &Point<'_>, b: &Point<'_>) -> u32 {
        let uses = |first: &[u8], second: &[u8]| {
            let mut phrase = SmallVec::<[u8; 64]>::from_slice(first);
            phrase.push(b' ');
            phrase.extend_from_slice(second);
            self.anchors.find(&phrase).map_or(0, |anchor| self.uses.at(anchor as usize))
        };
        match a.anchor.is_empty() || b.anchor.is_empty() {
            true => 0,
            false => uses(&a.anchor, &b.anchor).saturating_add(uses(&b.anchor, &a.anchor)),
        }
    }

    #[inline]
    fn boosted(&self, score: f32, a: &Point<'_>, b: &Point<'_>) -> f32 {
        (score + phrase_boost(self.phrase_uses(a, b))).min(1.0)
    }
}

#[inline]
fn relatedness(x: &Reading<'_>, y: &Reading<'_>, halves: impl FnOnce() -> [f32; 2]) -> f32 {
    let same = match (x.concept, y.concept) {
        (None, None) => {
            x.links.incoming == y.links.incoming && x.links.outgoing == y.links.outgoing
        }
        (x, y) => x == y,
    };
    if same { 1.0 } else { mean(halves()) }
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

    fn evidence(&self, point: &Point<'_>) -> f32 {
        let links =
            |reading: &Reading<'_>| reading.commonness * reading.links.incoming.len() as f32;
        self.readings(point).iter().map(links).sum()
    }

    fn panel<'s: 'p, 'p>(&'s self, columns: Vec<Option<&'p Point<'s>>>) -> Panel<'p, Point<'s>> {
        let (mut all, mut starts) = (Vec::new(), vec![0]);
        for column in &columns {
            all.extend(column.iter().flat_map(|&point| self.readings(point)));
            starts.push(all.len());
        }
        let ones = |reading: &Reading<'p>| reading.links.incoming.iter().map(|&id| (id, 1.0));
        let incoming = Inverted::new(all.iter().map(ones));
        let outgoing = Inverted::new(all.iter().map(|reading| reading.links.outgoing.iter()));
        Box::new(move |point, scores| {
            let left: Readings<'_> = self.readings(point);
            let (mut table, mut cosines) =
                (vec![0.0; left.len() * all.len()], vec![0.0; all.len()]);
            for (x, row) in left.iter().zip(table.chunks_mut(all.len().max(1))) {
                incoming.dots(x.links.incoming.iter().map(|&id| (id, 1.0)), row);
                outgoing.dots(x.links.outgoing.iter(), &mut cosines);
                for ((cell, y), &cosine) in row.iter_mut().zip(&all).zip(&cosines) {
                    let shared = *cell;
                    *cell = relatedness(x, y, || {
                        self.graph.halves_given(x.links, y.links, shared, cosine)
                    });
                }
            }
            for ((score, column), span) in scores.iter_mut().zip(&columns).zip(starts.windows(2)) {
                *score = column.as_ref().map_or(f32::NAN, |column| {
                    let cell = |i, j| table[i * all.len() + span[0] + j];
                    self.boosted(self.choose(&left, &all[span[0]..span[1]], cell).2, point, column)
                });
            }
        })
    }

    fn bounds(&self, _: &Point<'_>, _: &[WordId], bounds: &mut [f32]) {
        bounds.fill(1.0);
    }

    fn list(&self, list: &[Query<'_>], lure: &Query<'_>, mode: ListMode) -> Option<f32> {
        self.list_score(list, lure, mode)
    }
}
