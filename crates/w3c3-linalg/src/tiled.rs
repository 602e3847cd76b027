//! Sparse × dense products, blocked for the cache.

use std::ops::Range;

use rayon::prelude::*;
use w3c3_store::SparseRow;

use crate::tall::{Line, STRIP};
use crate::{SparseVec, Tall, vectorised};

/// A tile's side. The 256 kB of a strip that a tile reads stay in the second-level cache.
const TILE: usize = 1024;
/// Rows that one thread multiplies at a time.
const TASK_ROWS: usize = 512;

#[derive(Clone, Debug, Default)]
struct Tile {
    /// Each row that has cells here, and where they end.
    rows: Vec<(u16, u32)>,
    columns: Vec<u16>,
    values: Vec<f32>,
}

impl Tile {
    /// Each of `self.rows[first..]`, with its columns and values.
    #[inline(always)]
    fn rows_from(&self, first: usize) -> impl Iterator<Item = (usize, &[u16], &[f32])> {
        let mut start = first.checked_sub(1).map_or(0, |before| self.rows[before].1 as usize);
        self.rows[first..].iter().map(move |&(row, end)| {
            let cells = std::mem::replace(&mut start, end as usize)..end as usize;
            (usize::from(row), &self.columns[cells.clone()], &self.values[cells])
        })
    }

    fn transpose(&self) -> Self {
        let mut next = [0u32; TILE];
        self.columns.iter().for_each(|&column| next[usize::from(column)] += 1);
        let (mut rows, mut end) = (Vec::new(), 0);
        for (next, row) in next.iter_mut().zip(0..).filter(|(count, _)| **count > 0) {
            (*next, end) = (end, end + *next);
            rows.push((row, end));
        }
        let mut flipped =
            Self { rows, columns: vec![0; end as usize], values: vec![0.0; end as usize] };
        for (row, columns, values) in self.rows_from(0) {
            for (&column, &value) in columns.iter().zip(values) {
                let place = &mut next[usize::from(column)];
                flipped.columns[*place as usize] = row as u16;
                flipped.values[*place as usize] = value;
                *place += 1;
            }
        }
        flipped
    }

    /// Adds this tile times `right` to `sums`, which are the tile's rows from `first_row` on.
    #[inline(always)]
    fn add_product(&self, right: &[Line], first_row: usize, sums: &mut [Line]) {
        let first = self.rows.partition_point(|row| usize::from(row.0) < first_row);
        for (row, columns, values) in self.rows_from(first) {
            let Some(line) = sums.get_mut(row - first_row) else { break };
            let mut sum = line.0;
            for (&column, &value) in columns.iter().zip(values) {
                let other = &right[usize::from(column)].0;
                for lane in 0..STRIP {
                    sum[lane] += value * other[lane];
                }
            }
            line.0 = sum;
        }
    }
}

/// A sparse matrix cut into square tiles.
#[derive(Clone, Debug)]
pub struct Tiled {
    /// Bands of rows, each with its tiles from left to right.
    bands: Vec<Vec<Tile>>,
    height: usize,
    width: usize,
}

impl Tiled {
    /// The bytes that a cell takes.
    pub const CELL_BYTES: usize = 6;
    /// Rows may be [appended](Self::append) only to a matrix whose height is a multiple of this.
    pub const BAND: usize = TILE;

    /// The matrix with these rows, less their cells from column `width` on.
    pub fn new(rows: &[SparseVec], width: usize) -> Self {
        Self::of_columns(rows, 0..width)
    }

    /// Some columns of the matrix with these rows.
    pub fn of_columns(rows: &[SparseVec], columns: Range<usize>) -> Self {
        let band = |rows: &[SparseVec]| {
            let mut tiles = vec![Tile::default(); columns.len().div_ceil(TILE)];
            for (SparseRow { ids, values }, row) in rows.iter().map(SparseVec::row).zip(0..) {
                let column = |id: u32| id as usize - columns.start;
                let place = |column: usize| ids.partition_point(|&id| (id as usize) < column);
                let inside = place(columns.start)..place(columns.end);
                let mut values = &values[inside.clone()];
                for ids in ids[inside].chunk_by(|&a, &b| column(a) / TILE == column(b) / TILE) {
                    let tile = &mut tiles[column(ids[0]) / TILE];
                    tile.columns.extend(ids.iter().map(|&id| (column(id) % TILE) as u16));
                    tile.values.extend(values.split_off(..ids.len()).unwrap_or_default());
                    tile.rows.push((row, tile.columns.len() as u32));
                }
            }
            // Cloning drops the spare capacity.
            tiles.clone()
        };
        let bands = rows.par_chunks(TILE).map(band).collect();
        Self { bands, height: rows.len(), width: columns.len() }
    }

    /// Adds rows at the bottom.
    ///
    /// # Panics
    ///
    /// If the height is not a multiple of [`BAND`](Self::BAND).
    pub fn append(&mut self, rows: &[SparseVec]) {
        assert!(rows.is_empty() || self.height.is_multiple_of(TILE));
        self.bands.extend(Self::new(rows, self.width).bands);
        self.height += rows.len();
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of cells that are stored.
    pub fn cells(&self) -> usize {
        self.bands.iter().flatten().map(|tile| tile.values.len()).sum()
    }

    /// The matrix with rows and columns swapped.
    pub fn transpose(&self) -> Self {
        let band = |column: usize| self.bands.par_iter().map(|b| b[column].transpose()).collect();
        let bands = (0..self.width.div_ceil(TILE)).into_par_iter().map(band).collect();
        Self { bands, height: self.width, width: self.height }
    }

    /// This matrix times `right`, which has a row for each of its columns.
    pub fn times(&self, right: &Tall) -> Tall {
        let mut product = Tall::zeros(self.height, right.width);
        self.add_product(right, &mut product);
        product
    }

    /// Adds this matrix times `right` to `sums`.
    pub fn add_product(&self, right: &Tall, sums: &mut Tall) {
        let strips = right.strips.par_iter().zip(&mut sums.strips);
        strips.for_each(|(right, sums)| self.add_strip_product(right, sums));
    }

    pub(crate) fn add_strip_product(&self, right: &[Line], sums: &mut [Line]) {
        sums.par_chunks_mut(TASK_ROWS).enumerate().with_max_len(1).for_each(|(task, sums)| {
            let (band, first_row) = (task * TASK_ROWS / TILE, task * TASK_ROWS % TILE);
            vectorised(
                #[inline(always)]
                || {
                    for (tile, right) in self.bands[band].iter().zip(right.chunks(TILE)) {
                        tile.add_product(right, first_row, sums);
                    }
                },
            );
        });
    }
}
