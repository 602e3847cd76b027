//! Counting the neighbours of a range of rows.
//!
//! Adding each window to its row as it passes would miss the cache at every neighbour. So a row
//! lists its windows, and sums many at once. Only a word too frequent to list them all has
//! counters, into which its list is emptied whenever it fills.

use std::ops::Range;

use rayon::prelude::*;
use w3c3_core::{Job, Result};
use w3c3_corpus::cut_to_fit;
use w3c3_store::Scratch;

use super::windows::Windows;

/// The windows that a row with counters lists between two sums.
const LISTED_WINDOWS: usize = 768;

pub(super) struct Tally<'a> {
    /// Windows end to end, each with its weight in the middle in place of its own word.
    list: &'a mut [u16],
    filled: usize,
    /// One for each column and one for all other words, or none at all.
    counters: &'a mut [u32],
}

/// The `u32` cells of the list and of the counters, for a word seen `count` times.
pub(super) fn cells(windows: &Windows<'_>, count: u64) -> [usize; 2] {
    let list = |count: usize| (count * (2 * windows.reach + 1)).div_ceil(2);
    let bounded = [list(LISTED_WINDOWS), windows.columns() + 1];
    if list(count as usize) <= bounded[0] + bounded[1] {
        [list(count as usize), 0]
    } else {
        bounded
    }
}

/// Tallies `rows` in one pass over the corpus, and hands them to `finish`.
pub(super) fn tally_rows(
    windows: &Windows<'_>,
    counts: &[u64],
    rows: Range<usize>,
    job: &Job,
    finish: impl FnOnce(&[Tally<'_>]) -> Result<()>,
) -> Result<()> {
    let counts = &counts[rows.clone()];
    let sizes = counts.iter().map(|&count| cells(windows, count));
    let mut slab = Scratch::<u32>::zeros(sizes.clone().flatten().sum());
    let mut rest = &mut slab[..];
    let carve = |sizes: [usize; 2]| {
        let [list, counters] = sizes.map(|size| rest.split_off_mut(..size).unwrap_or_default());
        Tally { list: bytemuck::cast_slice_mut(list), filled: 0, counters }
    };
    let mut tallies: Vec<Tally<'_>> = sizes.map(carve).collect();

    // Each thread reads all of the text and owns some of the rows, so nothing is shared or merged.
    let share = counts.iter().sum::<u64>() as usize / rayon::current_num_threads();
    let heaviest = counts.iter().max().map_or(0, |&count| count as usize);
    let mut rest = &mut tallies[..];
    let own = |shard: Range<usize>| {
        (rows.start + shard.start, rest.split_off_mut(..shard.len()).unwrap_or_default())
    };
    let shards = cut_to_fit(0..counts.len(), share + heaviest, |row| counts[row] as usize);
    let mut shards: Vec<_> = shards.into_iter().map(own).collect();
    let ramp = windows.ramp();
    windows.scan(job, |runs| {
        shards.par_iter_mut().for_each(|(first_row, tallies)| {
            for run in runs {
                run.for_each_place(*first_row, tallies.len(), |row, weight, window| {
                    tallies[row].add(window, weight, &ramp);
                });
            }
        });
    })?;
    finish(&tallies)
}

/// Adds listed windows to counters, and tells `touch` of each counter.
#[inline]
fn sum(list: &[u16], ramp: &[u32], counters: &mut [u32], mut touch: impl FnMut(usize)) {
    let Some(last) = counters.len().checked_sub(1) else { return };
    for window in list.chunks_exact(ramp.len()) {
        let weight = u32::from(window[ramp.len() / 2]);
        for (&column, &step) in window.iter().zip(ramp) {
            let column = usize::from(column).min(last);
            counters[column] = counters[column].saturating_add(step * weight);
            touch(column);
        }
    }
}

impl Tally<'_> {
    #[inline]
    fn add(&mut self, window: &[u16], weight: u16, ramp: &[u32]) {
        if self.filled + window.len() > self.list.len() {
            sum(&self.list[..self.filled], ramp, self.counters, |_| {});
            self.filled = 0;
        }
        let listed = &mut self.list[self.filled..self.filled + window.len()];
        listed.copy_from_slice(window);
        listed[window.len() / 2] = weight;
        self.filled += window.len();
    }

    /// Each column with its count, in order and without zeros. `zeros` is scratch space, one
    /// longer than a row, and is left as it was found.
    pub fn cells(&self, ramp: &[u32], zeros: &mut [u32]) -> Vec<(u32, u32)> {
        let (list, columns) = (&self.list[..self.filled], zeros.len() - 1);
        let mut seen = vec![0u64; zeros.len().div_ceil(64)];
        if self.counters.is_empty() && list.len() < columns {
            sum(list, ramp, zeros, |column| seen[column / 64] |= 1 << (column % 64));
        } else {
            zeros[..self.counters.len()].copy_from_slice(self.counters);
            sum(list, ramp, zeros, |_| {});
            for (bits, counts) in seen.iter_mut().zip(zeros.chunks(64)) {
                *bits =
                    counts.iter().rev().fold(0, |bits, &count| bits << 1 | u64::from(count > 0));
            }
        }
        let mut cells =
            Vec::with_capacity(seen.iter().map(|bits| bits.count_ones() as usize).sum());
        for (group, mut bits) in seen.into_iter().enumerate() {
            while bits != 0 {
                let column = 64 * group + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let count = std::mem::take(&mut zeros[column]);
                if column < columns && count > 0 {
                    cells.push((column as u32, count));
                }
            }
        }
        cells
    }
}
