//! Turning a table on its side within a memory budget.

use std::ops::Range;

use bytemuck::Pod;
use rayon::prelude::*;
use w3c3_core::Result;
use w3c3_store::Scratch;

/// Rows are finished and written in batches of about this many bytes.
const BATCH_BYTES: usize = 8 << 20;

/// Cuts `rows` into consecutive ranges whose costs fit in `room`, each of one row at least.
pub fn cut_to_fit(
    rows: Range<usize>,
    room: usize,
    cost: impl Fn(usize) -> usize,
) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let (mut start, mut used) = (rows.start, 0);
    for row in rows.clone() {
        if row > start && used + cost(row) > room {
            ranges.push(start..row);
            (start, used) = (row, 0);
        }
        used += cost(row);
    }
    ranges.extend((start < rows.end).then_some(start..rows.end));
    ranges
}

/// The rows that one pass of a [`Grouping`] collects.
pub struct Groups<'a, T> {
    first_row: usize,
    /// Where each row's next item goes.
    ends: &'a mut [usize],
    items: &'a mut [T],
}

impl<T> Groups<'_, T> {
    /// Adds an item to its row, unless that is left to another pass.
    #[inline]
    pub fn push(&mut self, row: usize, item: T) {
        if let Some(end) = self.ends.get_mut(row.wrapping_sub(self.first_row)) {
            self.items[*end] = item;
            *end += 1;
        }
    }
}

/// Sorts items into rows of known sizes, in as many passes over their source as memory demands.
pub struct Grouping<'a, T> {
    sizes: &'a [u32],
    passes: Vec<Range<usize>>,
    item: std::marker::PhantomData<T>,
}

impl<'a, T: Pod + Send> Grouping<'a, T> {
    /// Plans for rows of exactly these sizes, with `room` bytes to hold them.
    pub fn new(sizes: &'a [u32], room: usize) -> Self {
        let cost = |row: usize| size_of::<usize>() + sizes[row] as usize * size_of::<T>();
        let passes = cut_to_fit(0..sizes.len(), room, cost);
        Self { sizes, passes, item: std::marker::PhantomData }
    }

    /// How often [`run`](Self::run) reads the source.
    pub fn passes(&self) -> usize {
        self.passes.len()
    }

    /// Has `fill` push every item once a pass. Each row's items then go to `finish`, on any
    /// thread and in the order pushed, and its result to `write`, in row order.
    pub fn run<R: Send>(
        &self,
        mut fill: impl FnMut(&mut Groups<'_, T>) -> Result<()>,
        finish: impl Fn(usize, &mut [T]) -> R + Sync,
        mut write: impl FnMut(R) -> Result<()>,
    ) -> Result<()> {
        let size = |row: usize| self.sizes[row] as usize;
        for rows in &self.passes {
            let mut ends = Scratch::zeros(rows.len());
            let mut total = 0;
            for (end, row) in ends.iter_mut().zip(rows.clone()) {
                (*end, total) = (total, total + size(row));
            }
            let mut items = Scratch::zeros(total);
            fill(&mut Groups { first_row: rows.start, ends: &mut ends, items: &mut items })?;
            let mut rest = &mut items[..];
            for batch in
                cut_to_fit(rows.clone(), BATCH_BYTES, |row| 64 + size(row) * size_of::<T>())
            {
                let take = |row| (row, rest.split_off_mut(..size(row)).unwrap_or_default());
                let groups: Vec<_> = batch.map(take).collect();
                let done: Vec<R> = groups.into_par_iter().map(|(row, g)| finish(row, g)).collect();
                done.into_iter().try_for_each(&mut write)?;
            }
        }
        Ok(())
    }
}
