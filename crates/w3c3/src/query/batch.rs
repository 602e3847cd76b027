//! Many scores at once, with each distinct term prepared once.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};
use ndarray::Array2;
use rayon::prelude::*;
use w3c3_core::{Error, Part, Query, Result, Term};

use crate::Index;

/// Fewer items than this are not worth waking another thread for.
const MIN_TASK: usize = 16;

/// The distinct terms, and each given term's place among them.
fn distinct<'a>(terms: impl Iterator<Item = &'a Term<'a>>) -> (Vec<Term<'a>>, Vec<u32>) {
    let hasher = RandomState::default();
    let hash = |term: &Term<'_>| {
        let mut state = hasher.build_hasher();
        state.write(term.text().as_bytes());
        term.context().inspect(|context| state.write(context.as_bytes()));
        state.finish()
    };
    // The table holds places, not terms, so that it stays in the cache.
    let (mut places, mut distinct) = (HashTable::<u32>::new(), Vec::<Term<'a>>::new());
    let place = |term: &Term<'a>| {
        let known = |&place: &u32| &distinct[place as usize];
        match places.entry(hash(term), |place| known(place) == term, |place| hash(known(place))) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                distinct.push(*term);
                *entry.insert(distinct.len() as u32 - 1).get()
            }
        }
    };
    let places = terms.map(place).collect();
    (distinct, places)
}

pub fn prepare_all<P: Send>(
    index: &Index,
    terms: &[Term<'_>],
    prepare: impl Fn(&Query<'_>) -> P + Sync,
) -> Result<Vec<P>> {
    terms.par_iter().map(|&term| Ok(prepare(&index.query(term)?))).collect()
}

pub fn pairs<P: Send + Sync, S: Send>(
    index: &Index,
    pairs: &[(Term<'_>, Term<'_>)],
    prepare: impl Fn(&Query<'_>) -> P + Sync,
    compare: impl Fn(&P, &P) -> S + Sync,
) -> Result<Vec<S>> {
    let (terms, places) = distinct(pairs.iter().flat_map(|pair| [&pair.0, &pair.1]));
    let points = prepare_all(index, &terms, prepare)?;
    let pairs = places.par_chunks_exact(2).with_min_len(MIN_TASK);
    index.checked(pairs.map(|pair| compare(&points[pair[0] as usize], &points[pair[1] as usize])).collect())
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
    let (terms, places) = distinct(rows.iter().chain(columns));
    let points = prepare_all(index, &terms, |query| part.prepare(query).ok())?;
    let (rows, columns) = places.split_at(rows.len());
    let panel = part.panel(columns.iter().map(|&column| points[column as usize].as_ref()).collect());
    let is_square = rows == columns;
    rows_of(&mut matrix).zip(rows).enumerate().for_each(|(number, (scores, &row))| {
        let scores = if is_square { &mut scores[..=number] } else { scores };
        points[row as usize].iter().for_each(|point| panel(point, scores));
    });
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
