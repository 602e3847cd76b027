use foldhash::HashMap;
use w3c3_store::SparseRow;

/// An owned sparse vector.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SparseVec {
    ids: Vec<u32>,
    values: Vec<f32>,
}

impl SparseVec {
    /// The weighted sum of sparse vectors.
    pub fn sum<V: Iterator<Item = (u32, f32)>>(terms: impl Iterator<Item = (V, f32)>) -> Self {
        let mut sums = HashMap::<u32, f32>::default();
        for (cells, weight) in terms {
            cells.for_each(|(id, value)| *sums.entry(id).or_default() += weight * value);
        }
        let mut cells: Vec<(u32, f32)> = sums.into_iter().collect();
        cells.sort_unstable_by_key(|cell| cell.0);
        cells.into_iter().collect()
    }

    /// The cells that are above zero. Their ids must come in ascending order.
    #[inline]
    pub fn positive(cells: impl ExactSizeIterator<Item = (u32, f32)>) -> Self {
        let (mut ids, mut values) = (vec![0; cells.len()], vec![0.0; cells.len()]);
        let mut end = 0;
        // Without a branch, since half of the cells may go either way.
        for cell in cells {
            (ids[end], values[end]) = cell;
            end += usize::from(cell.1 > 0.0);
        }
        ids.truncate(end);
        values.truncate(end);
        Self { ids, values }
    }

    /// The same vector at length 1, and the length that it had.
    pub fn into_unit(mut self) -> (Self, f32) {
        let square: f64 = self.values.iter().map(|&value| f64::from(value).powi(2)).sum();
        let length = square.sqrt() as f32;
        if length > 0.0 {
            self.values.iter_mut().for_each(|value| *value /= length);
        }
        (self, length)
    }

    /// The vector, borrowed.
    #[inline]
    pub fn row(&self) -> SparseRow<'_> {
        SparseRow { ids: &self.ids, values: &self.values }
    }
}

/// The ids must come in ascending order.
impl FromIterator<(u32, f32)> for SparseVec {
    fn from_iter<I: IntoIterator<Item = (u32, f32)>>(cells: I) -> Self {
        let (ids, values) = cells.into_iter().unzip();
        Self { ids, values }
    }
}
