//! Many scores at once, with each distinct term prepared once.

use ndarray::Array2;
use rayon::prelude::*;
use w3c3_core::{Error, Part, Query, Result, Term};

use super::distinct::distinct;
use crate::{AsTerm, Index};

/// Fewer items than this are not worth waking another thread for.
const MIN_TASK: usize = 16;
/// The rows of a matrix that one thread fills at a time.
const BLOCK_ROWS: usize = w3c3_linalg::Tall::STRIP;

pub fn prepare_all<P: Send>(
    index: &Index,
    terms: &[Term<'_>],
    prepare: impl Fn(&Query<'_>) -> P + Sync,
) -> Result<Vec<P>> {
    // With the lengths checked first no query fails, and the points go straight to their places.
    terms.iter().try_for_each(Term::check)?;
    let prepare = |&term: &Term<'_>| prepare(&index.0.lexicon.analyse(term));
    Ok(terms.par_iter().map(prepare).collect())
}

/// Pairs, as places among their distinct terms.
pub struct Pairs<'a> {
    terms: Vec<Term<'a>>,
    /// Two for each pair.
    places: Vec<u32>,
}

impl<'a> Pairs<'a> {
    pub fn new<A: AsTerm<'a>, B: AsTerm<'a>>(pairs: &[(A, B)]) -> Self {
        let term = |at: usize| match (at % 2, pairs[at / 2]) {
            (0, (a, _)) => a.into(),
            (_, (_, b)) => b.into(),
        };
        let (terms, places) = distinct(2 * pairs.len(), term);
        Self { terms, places }
    }

    pub fn among(terms: &[Term<'a>], pairs: &[[u32; 2]]) -> Result<Self> {
        let (terms, renumbered) = distinct(terms.len(), |at| terms[at]);
        let given = pairs.as_flattened();
        let inside = given.iter().max().is_none_or(|&last| (last as usize) < renumbered.len());
        Error::require(inside, "pairs", "places in the list of terms")?;
        Ok(Self { terms, places: given.iter().map(|&place| renumbered[place as usize]).collect() })
    }

    /// Like [`score`](Self::score), for points too large for the cache: the pairs that share their
    /// larger point are scored together.
    pub fn score_grouped<P: Part>(&self, index: &Index, part: &P) -> Result<Vec<f32>> {
        let points = prepare_all(index, &self.terms, |query| part.prepare(query).ok())?;
        let sizes: Vec<f32> =
            points.iter().map(|p| p.as_ref().map_or(0.0, |p| part.evidence(p))).collect();
        let larger_first = |(at, &[a, b]): (usize, &[u32; 2])| {
            if sizes[a as usize] >= sizes[b as usize] { (a, b, at) } else { (b, a, at) }
        };
        let mut order: Vec<_> =
            self.places.as_chunks().0.iter().enumerate().map(larger_first).collect();
        order.par_sort_unstable_by_key(|pair| pair.0);
        let score = |&(a, b, _): &(u32, u32, usize)| {
            compare(part, &points[a as usize], &points[b as usize])
        };
        let found: Vec<f32> =
            order.par_iter().with_min_len(MIN_TASK).with_max_len(512).map(score).collect();
        let mut scores = vec![f32::NAN; order.len()];
        order.iter().zip(found).for_each(|(pair, score)| scores[pair.2] = score);
        index.checked(scores)
    }

    pub fn score<P: Send + Sync, S: Send>(
        &self,
        index: &Index,
        prepare: impl Fn(&Query<'_>) -> P + Sync,
        compare: impl Fn(&P, &P) -> S + Sync,
    ) -> Result<Vec<S>> {
        let points = prepare_all(index, &self.terms, prepare)?;
        let pairs = self.places.par_chunks_exact(2).with_min_len(MIN_TASK);
        let score = |pair: &[u32]| compare(&points[pair[0] as usize], &points[pair[1] as usize]);
        index.checked(pairs.map(score).collect())
    }
}

/// The relatedness of two points; NaN if either is absent.
#[inline]
pub fn compare<'p, P: Part>(
    part: &'p P,
    a: &Option<P::Point<'p>>,
    b: &Option<P::Point<'p>>,
) -> f32 {
    a.as_ref().zip(b.as_ref()).map_or(f32::NAN, |(a, b)| part.compare(a, b))
}

/// A matrix of NaN, or the error that memory cannot hold it.
pub fn blank(rows: usize, columns: usize) -> Result<Array2<f32>> {
    let mut cells = Vec::new();
    let reserved = rows.checked_mul(columns).filter(|&len| cells.try_reserve_exact(len).is_ok());
    cells.resize(reserved.ok_or(Error::MatrixTooLarge { rows, columns })?, f32::NAN);
    Ok(Array2::from_shape_vec((rows, columns), cells).expect("the length is the shape's"))
}

/// Each row of a matrix that [`blank`] made.
pub fn rows_of(matrix: &mut Array2<f32>) -> impl IndexedParallelIterator<Item = &mut [f32]> {
    let width = matrix.ncols().max(1);
    matrix.as_slice_mut().unwrap_or_default().par_chunks_mut(width).with_max_len(MIN_TASK)
}

pub fn matrix<P: Part>(
    index: &Index,
    part: &P,
    rows: &[Term<'_>],
    columns: &[Term<'_>],
) -> Result<Array2<f32>> {
    let mut matrix = blank(rows.len(), columns.len())?;
    let (terms, places) = distinct(rows.len() + columns.len(), |at| {
        *rows.get(at).unwrap_or_else(|| &columns[at - rows.len()])
    });
    let points = prepare_all(index, &terms, |query| part.prepare(query).ok())?;
    let (rows, columns) = places.split_at(rows.len());
    let panel =
        part.panel(columns.iter().map(|&column| points[column as usize].as_ref()).collect());
    let is_square = rows == columns;
    let rows = rows_of(&mut matrix).zip(rows).enumerate().filter_map(|(number, (scores, &row))| {
        Some((
            points[row as usize].as_ref()?,
            if is_square { &mut scores[..=number] } else { scores },
        ))
    });
    rows.collect::<Vec<_>>().par_chunks_mut(BLOCK_ROWS).with_max_len(1).for_each(&panel);
    if is_square {
        mirror(&mut matrix);
    }
    index.checked(matrix)
}

/// Copies the lower triangle to the upper, in strips that stay in the cache.
fn mirror(matrix: &mut Array2<f32>) {
    const STRIP: usize = 16;
    let size = matrix.nrows();
    let cells = matrix.as_slice_mut().unwrap_or_default();
    for first in (0..size).step_by(STRIP) {
        for row in first..size {
            for column in first..row.min(first + STRIP) {
                cells[column * size + row] = cells[row * size + column];
            }
        }
    }
}
