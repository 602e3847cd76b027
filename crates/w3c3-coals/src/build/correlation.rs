//! From counts to the rows of the COALS matrix.

use std::ops::Range;

use rayon::prelude::*;
use w3c3_core::{Job, Result};
use w3c3_corpus::cut_to_fit;
use w3c3_linalg::{Margin, SparseVec, Tiled, root_phi};

use super::tally::{self, Tally, tally_rows};
use super::windows::Windows;

/// The matrix of `sqrt(phi)`, counted on demand so that it never has to fit in memory.
pub(super) struct Correlations<'a> {
    windows: Windows<'a>,
    counts: &'a [u64],
    ramp: Vec<u32>,
    columns: Vec<Margin>,
    total: f64,
}

impl<'a> Correlations<'a> {
    /// Reads the corpus once for the column sums.
    pub fn new(windows: Windows<'a>, job: &Job) -> Result<Self> {
        job.stage("COALS: summing", windows.corpus.articles() as u64);
        let ramp = windows.ramp();
        let mut shares = vec![vec![0u64; windows.columns() + 1]; rayon::current_num_threads()];
        let threads = shares.len();
        windows.scan(job, |runs| {
            shares.par_iter_mut().enumerate().for_each(|(share, sums)| {
                for run in runs.iter().skip(share).step_by(threads) {
                    run.add_column_sums(&ramp, sums);
                }
            });
        })?;
        let sum = |column: usize| shares.iter().map(|sums| sums[column]).sum::<u64>() as f64;
        let total = (0..windows.columns()).map(sum).sum();
        let columns =
            (0..windows.columns()).map(|column| Margin::new(sum(column), total)).collect();
        Ok(Self { counts: &windows.layout.counts, windows, ramp, columns, total })
    }

    /// A bound on the cells of `rows`. About half of a full row's correlations are negative.
    pub fn most_cells(&self, rows: Range<usize>) -> usize {
        let most = |&count: &u64| (count as usize * self.windows.reach).min(self.columns.len() / 2);
        self.counts[rows].iter().map(most).sum()
    }

    /// Visits `rows` in bands of [`Tiled::BAND`], leaving `reserved` bytes to the visitor.
    pub fn for_each_band(
        &self,
        rows: Range<usize>,
        reserved: usize,
        job: &Job,
        stage: &str,
        mut visit: impl FnMut(&[SparseVec]) -> Result<()> + Send,
    ) -> Result<()> {
        let band = |band: usize| {
            let start = rows.start + band * Tiled::BAND;
            start..rows.end.min(start + Tiled::BAND)
        };
        let bytes = |number: usize| {
            let cells = |&count| {
                4 * tally::cells(&self.windows, count).iter().sum::<usize>()
                    + size_of::<Tally<'_>>()
            };
            self.counts[band(number)].iter().map(cells).sum::<usize>()
        };
        let bands = 0..rows.len().div_ceil(Tiled::BAND);
        let visiting = bands.clone().map(|number| 28 * self.most_cells(band(number))).max();
        let least = bands.clone().map(bytes).max().unwrap_or(0);
        let needed = reserved + visiting.unwrap_or(0) + least;
        let passes =
            cut_to_fit(bands, least + job.spare_after("counting for COALS", needed)?, bytes);
        job.stage(stage, (passes.len() * self.windows.corpus.articles()) as u64);
        for pass in passes {
            let rows = band(pass.start).start..band(pass.end - 1).end;
            tally_rows(&self.windows, self.counts, rows, job, |tallies| {
                // Much of a visit is serial, so it runs beside the making of the next band.
                let mut made = Vec::new();
                for band in tallies.chunks(Tiled::BAND) {
                    job.advance(0)?;
                    let (visited, next) = rayon::join(|| visit(&made), || self.rows(band));
                    made = visited.map(|()| next)?;
                }
                visit(&made)
            })?;
        }
        Ok(())
    }

    fn rows(&self, tallies: &[Tally<'_>]) -> Vec<SparseVec> {
        let zeros = || vec![0; self.columns.len() + 1];
        let tallies = tallies.par_iter().with_max_len(64);
        tallies.map_init(zeros, |zeros, tally| self.row(tally, zeros)).collect()
    }

    fn row(&self, tally: &Tally<'_>, zeros: &mut [u32]) -> SparseVec {
        let cells = tally.cells(&self.ramp, zeros);
        let row =
            Margin::new(cells.iter().map(|cell| u64::from(cell.1)).sum::<u64>() as f64, self.total);
        SparseVec::positive(cells.iter().map(|&(column, count)| {
            (column, root_phi(f64::from(count), row, self.columns[column as usize], self.total))
        }))
    }
}
