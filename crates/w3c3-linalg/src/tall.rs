use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;
use w3c3_store::{Scratch, SparseRow};

use crate::Direction;

/// Dense columns multiplied at once: a row of them fits in registers.
pub(crate) const STRIP: usize = 64;

/// One row of a strip.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Line(pub [f32; STRIP]);

/// A tall dense matrix, kept as strips of 64 columns.
#[derive(Debug)]
pub struct Tall {
    pub(crate) strips: Vec<Scratch<Line>>,
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Tall {
    /// The columns that a product takes at once; fewer cost as much.
    pub const STRIP: usize = STRIP;

    /// The matrix with these columns, less their cells from row `height` on.
    pub fn of_columns(columns: &[SparseRow<'_>], height: usize) -> Self {
        let mut tall = Self::zeros(height, columns.len());
        for (column, cells) in columns.iter().enumerate() {
            let strip = &mut tall.strips[column / STRIP][..];
            for (row, value) in cells.iter().filter(|cell| (cell.0 as usize) < height) {
                strip[row as usize].0[column % STRIP] = value;
            }
        }
        tall
    }

    /// One column.
    pub fn column(&self, column: usize) -> impl Iterator<Item = f32> {
        self.strips[column / STRIP].iter().map(move |line| line.0[column % STRIP])
    }

    /// A matrix of zeros.
    pub fn zeros(height: usize, width: usize) -> Self {
        let strips = (0..width.div_ceil(STRIP)).map(|_| Scratch::zeros(height)).collect();
        Self { strips, height, width }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// One row.
    pub fn row(&self, row: usize) -> Vec<f32> {
        let lines: Vec<Line> = self.strips.iter().map(|strip| strip[row]).collect();
        bytemuck::cast_slice(&lines)[..self.width].to_vec()
    }

    /// Each row's direction.
    pub fn directions(&self) -> Vec<Direction<'static>> {
        (0..self.height).into_par_iter().map(|row| Direction::of(&self.row(row))).collect()
    }
}
