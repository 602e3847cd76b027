//! Counting the neighbours of a range of rows.
//!
//! A frequent word gets a counter for every column. A rare one only lists its windows, to be
//! summed afterwards in the cache. Either way a row takes the smaller of the two.

use std::ops::Range;

use rayon::prelude::*;
use w3c3_core::{Job, Result};
use w3c3_corpus::cut_to_fit;
use w3c3_store::Scratch;

use super::run::Run;
use super::windows::Windows;

pub(super) enum Tally<'a> {
    Counters(&'a mut [u32]),
    /// Each window has its weight in the middle.
    Listed {
        windows: &'a mut [u16],
        filled: usize,
    },
}

/// The `u32` cells that the tally of a word seen `count` times takes.
pub(super) fn cells(windows: &Windows<'_>, count: u64) -> usize {
    let listed = (count * (2 * windows.reach as u64 + 1)).div_ceil(2);
    listed.min(windows.columns() as u64 + 1) as usize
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
    let mut slab = Scratch::<u32>::zeros(counts.iter().map(|&count| cells(windows, count)).sum());
    let mut rest = &mut slab[..];
    let carve = |&count: &u64| match rest.split_off_mut(..cells(windows, count)).unwrap_or_default()
    {
        cells if cells.len() > windows.columns() => Tally::Counters(cells),
        cells => Tally::Listed { windows: bytemuck::cast_slice_mut(cells), filled: 0 },
    };
    let mut tallies: Vec<Tally<'_>> = counts.iter().map(carve).collect();

    // Each thread reads all of the text and owns some of the rows, so nothing is shared or merged.
    let share = counts.iter().sum::<u64>() as usize / rayon::current_num_threads();
    let heaviest = counts.first().map_or(0, |&count| count as usize);
    let mut rest = &mut tallies[..];
    let mut shards: Vec<_> =
        cut_to_fit(0..counts.len(), share + heaviest, |row| counts[row] as usize)
            .into_iter()
            .map(|shard| {
                (rows.start + shard.start, rest.split_off_mut(..shard.len()).unwrap_or_default())
            })
            .collect();
    let ramp = windows.ramp();
    windows.scan(job, |runs| {
        shards.par_iter_mut().for_each(|(first_row, tallies)| {
            runs.iter().for_each(|run| add_run(run, &ramp, *first_row, tallies));
        });
    })?;
    finish(&tallies)
}

fn add_run(run: &Run, ramp: &[u32], first_row: usize, tallies: &mut [Tally<'_>]) {
    run.for_each_place(first_row, tallies.len(), |row, weight, window| match &mut tallies[row] {
        Tally::Counters(counters) => add_window(window, weight, ramp, counters),
        Tally::Listed { windows, filled } => {
            // There is always room, unless an altered corpus spells two words alike.
            if let Some(listed) = windows.get_mut(*filled..*filled + window.len()) {
                listed.copy_from_slice(window);
                listed[window.len() / 2] = weight;
                *filled += window.len();
            }
        }
    });
}

/// The middle of the window is no neighbour, and may hold anything.
#[inline]
fn add_window(window: &[u16], weight: u16, ramp: &[u32], counters: &mut [u32]) {
    let last = counters.len() - 1;
    for (&column, &step) in window.iter().zip(ramp) {
        let counter = &mut counters[usize::from(column).min(last)];
        *counter = counter.saturating_add(step * u32::from(weight));
    }
}

impl Tally<'_> {
    /// Each column with its count, in order and without zeros. `zeros` is scratch space, one
    /// longer than a row, and is left as it was found.
    pub fn cells(&self, ramp: &[u32], zeros: &mut [u32]) -> Vec<(u32, u32)> {
        let columns = zeros.len() - 1;
        match self {
            Self::Counters(counters) => {
                let mut cells = vec![(0, 0); columns];
                let mut end = 0;
                for (column, &count) in (0..).zip(&counters[..columns]) {
                    cells[end] = (column, count);
                    end += usize::from(count > 0);
                }
                cells.truncate(end);
                cells
            }
            Self::Listed { windows, filled } => {
                let listed = &windows[..*filled];
                let mut seen = vec![0u64; zeros.len().div_ceil(64)];
                for window in listed.chunks_exact(ramp.len()) {
                    add_window(window, window[ramp.len() / 2], ramp, zeros);
                    for column in window.iter().map(|&column| usize::from(column).min(columns)) {
                        seen[column / 64] |= 1 << (column % 64);
                    }
                }
                let mut cells = Vec::with_capacity(listed.len());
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
    }
}
