/// A row's or a column's sum in a table of counts.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    sum: f64,
    /// `1 / sqrt(sum · (total − sum))`, or 0 for a row that holds nothing or everything.
    scale: f64,
}

impl Margin {
    /// The margin of a row or column with this `sum`, in a table with this `total`.
    pub fn new(sum: f64, total: f64) -> Self {
        let spread = sum * (total - sum);
        Self { sum, scale: if spread > 0.0 { spread.sqrt().recip() } else { 0.0 } }
    }
}

/// The square root of a cell's correlation where that is positive, else 0 (Rohde, Gonnerman &
/// Plaut 2005): `phi = (T·v − r·c) / sqrt(r·(T−r)·c·(T−c))`.
///
/// ```
/// use w3c3_linalg::{Margin, root_phi};
///
/// let (how, much) = (Margin::new(10.0, 560.0), Margin::new(31.0, 560.0));
/// assert!((root_phi(4.0, how, much, 560.0) - 0.450_79).abs() < 1e-4);
/// ```
#[inline]
pub fn root_phi(count: f64, row: Margin, column: Margin, total: f64) -> f32 {
    let phi = (total * count - row.sum * column.sum) * row.scale * column.scale;
    (phi as f32).max(0.0).sqrt()
}
