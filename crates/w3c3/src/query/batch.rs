//! Many scores at once, with each distinct term prepared once.

use ndarray::Array2;
use rayon::prelude::*;
use w3c3_core::{Error, Part, Query, Result, Term};

use super::distinct::distinct;
use crate::{AsTerm, Index};

/// Fewer items than this are not worth waking another thread for.
const MIN_TASK: usize = 16;
/// Pairs differ in cost, so no thread takes more than this many at once.
const MAX_TASK: usize = 1024;
/// What an item needs from memory is asked for this many items ahead.
const AHEAD: usize = 8;
/// The rows of a matrix that one thread fills at a time.
const BLOCK_ROWS: usize = w3c3_linalg::Tall::STRIP;

pub fn prepare_all<P: Send>(
    index: &Index,
    terms: &[Term<'_>],
    prepare: impl Fn(&Query<'_>) -> P + Sync,
) -> Result<Vec<P>> {
    // With the lengths checked first no query fails, and the points go straight to their places.
    terms.iter().try_for_each(Term::check)?;
    let lexicon = &index.0.lexicon;
    let prepare = |(at, &term): (usize, &Term<'_>)| {
        terms.get(at + AHEAD).inspect(|later| lexicon.prefetch(later.text()));
        prepare(&lexicon.analyse(term))
    };
    Ok(terms.par_iter().enumerate().map(prepare).collect())
}

/// Pairs, as places among their distinct terms.
pub struct Pairs<'a> {
    pub terms: Vec<Term<'a>>,
    pub places: Vec<[u32; 2]>,
}

impl<'a> Pairs<'a> {
    pub fn new<A: AsTerm<'a>, B: AsTerm<'a>>(pairs: &[(A, B)]) -> Self {
        let term = |at: usize| match (at % 2, pairs[at / 2]) {
            (0, (a, _)) => a.into(),
            (_, (_, b)) => b.into(),
        };
        let (terms, places) = distinct(2 * pairs.len(), term);
        Self { terms, places: bytemuck::cast_vec(places) }
    }

    pub fn among(terms: Vec<Term<'a>>, mut places: Vec<[u32; 2]>) -> Result<Self> {
        let last = places.as_flattened().iter().copied().max();
        let inside = last.is_none_or(|last| (last as usize) < terms.len());
        Error::require(inside, "pairs", "places in the list of terms")?;
        // A list that the pairs use over and over is nearly distinct already.
        if 2 * terms.len() <= places.len() {
            return Ok(Self { terms, places });
        }
        let (terms, renumbered) = distinct(terms.len(), |at| terms[at]);
        places.as_flattened_mut().iter_mut().for_each(|place| *place = renumbered[*place as usize]);
        Ok(Self { terms, places })
    }

    pub fn score<P: Part>(&self, index: &Index, part: &P) -> Result<Vec<f32>> {
        let points = prepare_all(index, &self.terms, |query| part.prepare(query).ok())?;
        let prefetch = |point: &Option<_>| point.iter().for_each(|point| part.prefetch(point));
        let score = |places| map(places, &points, prefetch, |a, b| compare(part, a, b));
        if !part.has_large_points() {
            return index.checked(score(&self.places));
        }
        // Pairs that share their larger point are scored together, while it is in the cache.
        let size =
            |&place: &u32| points[place as usize].as_ref().map_or(0, |p| part.evidence(p) as u32);
        let mut order: Vec<_> = self.places.iter().copied().zip(0usize..).collect();
        order.par_sort_by_cached_key(|(pair, _)| pair.iter().map(|at| (size(at), *at)).max());
        let (places, origins): (Vec<_>, Vec<_>) = order.into_iter().unzip();
        let mut scores = vec![f32::NAN; places.len()];
        origins.into_iter().zip(score(&places)).for_each(|(at, score)| scores[at] = score);
        index.checked(scores)
    }
}

/// Compares each pair of places among `points`.
pub fn map<P: Sync, S: Send>(
    pairs: &[[u32; 2]],
    points: &[P],
    prefetch: impl Fn(&P) + Sync,
    compare: impl Fn(&P, &P) -> S + Sync,
) -> Vec<S> {
    let point = |place: u32| &points[place as usize];
    let score = |(at, &[a, b]): (usize, &[u32; 2])| {
        pairs.get(at + AHEAD).into_iter().flatten().for_each(|&later| prefetch(point(later)));
        compare(point(a), point(b))
    };
    pairs.par_iter().enumerate().with_min_len(MIN_TASK).with_max_len(MAX_TASK).map(score).collect()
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
    matrix.as_slice_mut().unwrap_or_default().par_chunks_mut(width)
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
