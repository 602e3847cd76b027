//! Text laid out for the window.

use w3c3_core::NO_ROW;

/// Some paragraphs, with a window's reach of blanks around each so that no window crosses an end.
pub(super) struct Run {
    reach: usize,
    no_column: u16,
    rows: Vec<u32>,
    columns: Vec<u16>,
    weights: Vec<u16>,
}

impl Run {
    pub fn new(reach: usize, no_column: u16) -> Self {
        let mut run = Self { reach, no_column, rows: vec![], columns: vec![], weights: vec![] };
        run.resize(reach);
        run
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn resize(&mut self, len: usize) {
        self.rows.resize(len, NO_ROW);
        self.columns.resize(len, self.no_column);
        self.weights.resize(len, 0);
    }

    /// Appends the row, column and weight that `read` makes of each token.
    #[inline]
    pub fn push_paragraph(
        &mut self,
        tokens: &[u32],
        keep_gaps: bool,
        read: impl Fn(u32) -> (u32, u16, u16),
    ) {
        let mut end = self.len();
        self.resize(end + tokens.len() + self.reach);
        let (rows, columns, weights) =
            (&mut self.rows[..], &mut self.columns[..], &mut self.weights[..]);
        for &token in tokens {
            let place = read(token);
            (rows[end], columns[end], weights[end]) = place;
            end += usize::from((place.0 != NO_ROW) | keep_gaps);
        }
        self.resize(end + self.reach);
    }

    pub fn rows_and_weights(&mut self, start: usize) -> (&[u32], &mut [u16]) {
        (&self.rows[start..], &mut self.weights[start..])
    }

    /// Visits each place whose row is among the `count` from `first` on, with its row counted from
    /// there, its weight, and the columns in its window, its own in the middle.
    #[inline]
    pub fn for_each_place(
        &self,
        first: usize,
        count: usize,
        mut visit: impl FnMut(usize, u16, &[u16]),
    ) {
        // Choosing the places first spares a branch that no predictor can learn.
        let (mut chosen, mut end) = (vec![0; self.len()], 0);
        for (place, &row) in self.rows.iter().enumerate() {
            chosen[end] = place;
            end += usize::from((row as usize).wrapping_sub(first) < count);
        }
        for &place in &chosen[..end] {
            let window = &self.columns[place - self.reach..=place + self.reach];
            visit(self.rows[place] as usize - first, self.weights[place], window);
        }
    }

    /// Adds to each column what the rows around its occurrences give it.
    pub fn add_column_sums(&self, ramp: &[u32], sums: &mut [u64]) {
        let mut received = vec![0u32; self.len().saturating_sub(2 * self.reach)];
        for (offset, &step) in ramp.iter().enumerate() {
            for (sum, &weight) in received.iter_mut().zip(self.weights.iter().skip(offset)) {
                *sum += u32::from(step as u16 * weight);
            }
        }
        for (&column, sum) in self.columns[self.reach..].iter().zip(received) {
            sums[usize::from(column)] += u64::from(sum);
        }
    }
}
