//! The links between concepts.

use roaring::{MultiOps, RoaringBitmap};
use w3c3_core::{ConceptId, Result};
use w3c3_linalg::{SparseVec, overlap, sparse_dot};
use w3c3_store::{Rows, Sparse, SparseRow, Store};

use crate::measure::{in_link_relatedness, link_weight, out_link_relatedness};

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// A row for each concept.
    in_links: Rows<u32>,
    /// A unit vector for each article.
    out_links: Sparse,
}

/// The links of one concept, or of several united.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Links<'a> {
    pub incoming: &'a [u32],
    pub outgoing: SparseRow<'a>,
}

/// The links of several concepts, united.
#[derive(Clone, Debug)]
pub(crate) struct Union {
    incoming: Vec<u32>,
    outgoing: SparseVec,
}

impl Union {
    pub fn links(&self) -> Links<'_> {
        Links { incoming: &self.incoming, outgoing: self.outgoing.row() }
    }
}

impl Graph {
    pub fn open(store: &Store) -> Result<Self> {
        Ok(Self {
            in_links: store.rows("wlm.in_links")?,
            out_links: store.sparse("wlm.out_links")?,
        })
    }

    pub fn articles(&self) -> u32 {
        self.out_links.len() as u32
    }

    pub fn concepts(&self) -> usize {
        self.in_links.len()
    }

    #[inline]
    pub fn links(&self, concept: ConceptId) -> Links<'_> {
        let has_page = concept.0 < self.articles();
        Links {
            incoming: self.in_links.row(concept.index()),
            outgoing: if has_page {
                self.out_links.row(concept.index())
            } else {
                SparseRow::default()
            },
        }
    }

    pub fn unite(&self, concepts: impl Iterator<Item = ConceptId>) -> Union {
        // Only a damaged row is out of order.
        let set =
            |ids: &[u32]| RoaringBitmap::from_sorted_iter(ids.iter().copied()).unwrap_or_default();
        let links: Vec<_> = concepts.map(|concept| self.links(concept)).collect();
        let incoming = links.iter().map(|links| set(links.incoming)).union();
        let outgoing = links.iter().map(|links| set(links.outgoing.ids)).union();
        let weigh = |target| {
            (target, link_weight(self.in_links.row(target as usize).len(), self.articles()))
        };
        let outgoing = outgoing.iter().map(weigh).collect::<SparseVec>().into_unit().0;
        Union { incoming: incoming.iter().collect(), outgoing }
    }

    /// Relatedness by in-links and by out-links.
    #[inline]
    pub fn halves(&self, a: Links<'_>, b: Links<'_>) -> [f32; 2] {
        let shared = overlap(a.incoming, b.incoming) as f32;
        self.halves_given(a, b, shared, sparse_dot(a.outgoing, b.outgoing))
    }

    /// [`halves`](Self::halves), once the shared in-links and the out-links' cosine are known.
    #[inline]
    pub fn halves_given(&self, a: Links<'_>, b: Links<'_>, shared: f32, cosine: f32) -> [f32; 2] {
        let incoming =
            in_link_relatedness(a.incoming.len(), b.incoming.len(), shared, self.articles());
        [incoming, out_link_relatedness(cosine)]
    }
}

/// The relatedness of two concepts from its halves.
#[inline]
pub(crate) fn mean([incoming, outgoing]: [f32; 2]) -> f32 {
    (incoming + outgoing) / 2.0
}
