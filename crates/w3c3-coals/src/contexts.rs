//! A row of the matrix before the SVD, as the index keeps it.

use bytemuck::{Pod, Zeroable};

/// One cell: a column, and the square root of its correlation with the row in units of 2⁻¹⁶.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Context {
    column: u16,
    strength: u16,
}

impl Context {
    const UNIT: f32 = u16::MAX as f32;

    pub fn column(self) -> usize {
        usize::from(self.column)
    }

    pub fn strength(self) -> f32 {
        f32::from(self.strength) / Self::UNIT
    }

    /// The strength at `column` in a row sorted by column, or 0.
    pub fn strength_at(row: &[Self], column: usize) -> f32 {
        row.binary_search_by_key(&column, |cell| cell.column()).map_or(0.0, |i| row[i].strength())
    }

    /// The `limit` strongest cells of a row, sorted by column.
    #[cfg(feature = "build")]
    pub fn strongest(row: w3c3_store::SparseRow<'_>, limit: usize) -> Vec<Self> {
        let cell = |(column, value): (u32, f32)| Self {
            column: column as u16,
            strength: (value * Self::UNIT + 0.5) as u16,
        };
        let mut cells: Vec<Self> = row.iter().map(cell).collect();
        if cells.len() > limit {
            let rank = |cell: &Self| u32::from(!cell.strength) << 16 | u32::from(cell.column);
            let mut ranks: Vec<u32> = cells.iter().map(rank).collect();
            let first_out = *ranks.select_nth_unstable(limit).1;
            cells.retain(|cell| rank(cell) < first_out);
        }
        cells
    }
}
