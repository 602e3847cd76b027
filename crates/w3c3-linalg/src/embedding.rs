use ndarray::{ArrayView2, s};
use rayon::prelude::*;
use w3c3_store::{Array, Dense, Result, SectionWriter, Store, Writer};

use crate::Direction;
use crate::direction::ROW_ALIGNMENT;

/// Rows that one thread scans at a time.
const SCAN_STEP: usize = 4096;

/// A mapped matrix with one [`Direction`] a row.
#[derive(Clone, Debug)]
pub struct Embedding {
    cells: Dense<i8>,
    squares: Array<f32>,
    dimensions: usize,
}

impl Embedding {
    /// Opens the embedding that an [`EmbeddingWriter`] wrote under `name`.
    pub fn open(store: &Store, name: &str) -> Result<Self> {
        let squares = store.array::<f32>(&format!("{name}.squares"))?;
        let cells = store.dense(name, squares.len())?;
        let dimensions: usize = store.json(&format!("{name}.dimensions"))?;
        Ok(Self { dimensions: dimensions.min(cells.width()), cells, squares })
    }

    /// The number of dimensions.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// A row's direction, unless its vector is zero.
    #[inline(always)]
    pub fn row(&self, row: usize) -> Option<Direction<'_>> {
        let square = self.squares.at(row);
        (square > 0.0).then(|| Direction { cells: self.cells.row(row).into(), square })
    }

    /// All rows, straight from the map. Only their directions have meaning.
    pub fn view(&self) -> ArrayView2<'_, i8> {
        ArrayView2::from_shape((self.squares.len(), self.cells.width()), self.cells.items())
            .expect("opening checked the shape")
            .slice_move(s![.., ..self.dimensions])
    }

    /// Fills `scores` with the cosine of `direction` and each key's row, on all threads; NaN for
    /// a key without a vector.
    pub fn scan<K: Copy + Sync>(
        &self,
        direction: &Direction<'_>,
        keys: &[K],
        row_of: impl Fn(K) -> Option<usize> + Sync,
        scores: &mut [f32],
    ) {
        scores.par_chunks_mut(SCAN_STEP).zip(keys.par_chunks(SCAN_STEP)).for_each(
            |(scores, keys)| {
                direction.cosines(keys.iter().map(|&key| self.row(row_of(key)?)), scores);
            },
        );
    }
}

/// Writes an [`Embedding`], some rows at a time.
pub struct EmbeddingWriter<'a> {
    cells: SectionWriter<'a>,
    name: &'static str,
    squares: Vec<f32>,
    dimensions: usize,
}

impl<'a> EmbeddingWriter<'a> {
    /// Starts an embedding of `dimensions` under `name`.
    pub fn new(writer: &'a mut Writer, name: &'static str, dimensions: usize) -> Result<Self> {
        Ok(Self { cells: writer.section(name)?, name, squares: Vec::new(), dimensions })
    }

    /// Appends rows.
    ///
    /// # Panics
    ///
    /// If a row has another number of dimensions than the embedding.
    pub fn push(&mut self, rows: &[Direction<'_>]) -> Result<()> {
        for row in rows {
            assert_eq!(row.cells.len(), self.dimensions.next_multiple_of(ROW_ALIGNMENT));
            self.cells.push(&row.cells)?;
            self.squares.push(row.square);
        }
        Ok(())
    }

    /// Ends the embedding.
    pub fn finish(self) -> Result<()> {
        let writer = self.cells.into_writer()?;
        writer.array(&format!("{}.squares", self.name), &self.squares)?;
        writer.json(&format!("{}.dimensions", self.name), &self.dimensions)
    }
}
