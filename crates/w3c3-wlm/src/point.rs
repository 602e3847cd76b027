use std::borrow::Cow;

use bytemuck::{Pod, Zeroable};
use smallvec::SmallVec;
use w3c3_core::ConceptId;

use crate::graph::{Links, Union};
use crate::phrases::Half;

/// A sense as the index stores it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Meaning {
    pub concept: ConceptId,
    pub commonness: f32,
}

/// A term as WLM sees it: its senses or, for a text, the union of the concepts in it.
#[derive(Clone, Debug)]
pub struct Point<'a> {
    pub(crate) meanings: Cow<'a, [Meaning]>,
    /// Stands in for all the meanings of a text.
    pub(crate) union: Option<Box<Union>>,
    /// The term itself, if it may be half of a phrase.
    pub(crate) half: Option<Half>,
}

/// One way to read a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading<'a> {
    /// None for a text.
    pub concept: Option<ConceptId>,
    pub commonness: f32,
    /// The fourth root of its commonness, relative to the term's commonest sense.
    pub discount: f32,
    pub links: Links<'a>,
}

impl Reading<'_> {
    /// Whether both are concepts, and this one's article links to the other.
    #[inline]
    pub fn links_to(&self, other: &Self) -> bool {
        let target = self.concept.and(other.concept);
        target.is_some_and(|target| self.links.outgoing.ids.binary_search(&target.0).is_ok())
    }
}

pub(crate) type Readings<'a> = SmallVec<[Reading<'a>; 8]>;

impl Point<'_> {
    pub(crate) fn of(meanings: Cow<'_, [Meaning]>) -> Point<'_> {
        Point { meanings, union: None, half: None }
    }
}
