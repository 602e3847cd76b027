use w3c3_linalg::{Direction, SparseVec};
use w3c3_store::SparseRow;

/// A term as ESA sees it.
#[derive(Clone, Debug)]
pub struct Point<'a> {
    pub(crate) vector: Vector<'a>,
    /// How many concepts use the term.
    pub(crate) concepts: f32,
}

#[derive(Clone, Debug)]
pub(crate) enum Vector<'a> {
    Term(SparseRow<'a>),
    Text(SparseVec),
    Reduced(Direction<'a>),
}

impl Point<'_> {
    /// The term's dense vector, if the model is reduced.
    #[inline]
    pub fn direction(&self) -> Option<&Direction<'_>> {
        match &self.vector {
            Vector::Reduced(direction) => Some(direction),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn weights(&self) -> SparseRow<'_> {
        match &self.vector {
            Vector::Term(row) => *row,
            Vector::Text(vector) => vector.row(),
            Vector::Reduced(_) => SparseRow::default(),
        }
    }
}
