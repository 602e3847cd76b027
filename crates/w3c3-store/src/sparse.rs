use crate::{Result, Rows, RowsWriter, Store, Writer};

/// A sparse matrix in compressed rows. Each row is its ids, then its values, so one fetch reads
/// one stretch of the file.
#[derive(Clone, Debug)]
pub struct Sparse(Rows<u32>);

/// A borrowed sparse vector: ascending ids, and a value for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SparseRow<'a> {
    /// The ids, ascending.
    pub ids: &'a [u32],
    /// The value at each id.
    pub values: &'a [f32],
}

impl<'a> SparseRow<'a> {
    /// Each id with its value.
    pub fn iter(self) -> impl Iterator<Item = (u32, f32)> + Clone + 'a {
        self.ids.iter().copied().zip(self.values.iter().copied())
    }

    /// The value at `id`, or 0.
    pub fn value_at(self, id: u32) -> f32 {
        self.ids.binary_search(&id).map_or(0.0, |place| self.values[place])
    }
}

impl Sparse {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One row; empty, and a damage mark, if it is out of bounds.
    #[inline]
    pub fn row(&self, row: usize) -> SparseRow<'_> {
        let cells = self.0.row(row);
        let (ids, values) = cells.split_at(cells.len() / 2);
        SparseRow { ids, values: bytemuck::cast_slice(&values[..ids.len()]) }
    }
}

impl Store {
    /// The matrix that [`Writer::sparse`] wrote.
    pub fn sparse(&self, name: &str) -> Result<Sparse> {
        self.rows(name).map(Sparse)
    }
}

/// Writes a [`Sparse`] matrix, one row after another.
pub struct SparseWriter<'a>(RowsWriter<'a, u32>);

impl Writer {
    /// Starts a sparse matrix.
    pub fn sparse(&mut self, name: &str) -> Result<SparseWriter<'_>> {
        self.rows(name).map(SparseWriter)
    }
}

impl SparseWriter<'_> {
    /// Appends a row.
    pub fn push(&mut self, row: SparseRow<'_>) -> Result<()> {
        self.0.push_pieces(&[row.ids, bytemuck::cast_slice(row.values)])
    }

    /// Ends the matrix.
    pub fn finish(self) -> Result<()> {
        self.0.finish()
    }
}
