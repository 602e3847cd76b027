//! Rows to standard output, a batch at a time.

use std::iter;

use anyhow::Result;
use rayon::prelude::*;

use super::layout::Layout;
use super::{Cell, Format, write};

/// One thread formats about this many cells at a time.
const BLOCK_CELLS: usize = 1 << 15;

pub struct Rows {
    format: Format,
    names: Vec<String>,
    /// Set by the first batch.
    layout: Option<Layout>,
    any_written: bool,
}

/// Prints a result that is small enough to hold whole.
pub fn print_rows(format: Format, names: &[&str], rows: &[Vec<Cell>]) -> Result<()> {
    let mut out = Rows::new(format, names.iter().copied());
    out.write(rows.len(), |at| rows[at].iter().copied())?;
    out.finish()
}

impl Rows {
    pub fn new(format: Format, names: impl IntoIterator<Item: Into<String>>) -> Self {
        let names = names.into_iter().map(Into::into).collect();
        Self { format, names, layout: None, any_written: false }
    }

    /// Prints `count` more rows, whose cells `row` gives by number.
    pub fn write<'a, R: IntoIterator<Item = Cell<'a>>>(
        &mut self,
        count: usize,
        row: impl Fn(usize) -> R + Sync,
    ) -> Result<()> {
        let block = BLOCK_CELLS.div_ceil(self.names.len());
        let layout = match self.layout.take() {
            Some(layout) => layout,
            None => self.start((0..count.min(16 * block)).map(&row))?,
        };
        let lines = |start: usize| layout.lines((start..count.min(start + block)).map(&row));
        // A short result is printed before a pool of threads could have started.
        let blocks = if count <= block {
            vec![lines(0)?]
        } else {
            (0..count).into_par_iter().step_by(block).map(lines).collect::<Result<_, _>>()?
        };
        for lines in blocks.iter().filter(|lines| !lines.is_empty()) {
            let opens_array = self.format == Format::Json && !self.any_written;
            write(if opens_array { &lines[",".len()..] } else { lines })?;
            self.any_written = true;
        }
        self.layout = Some(layout);
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        // A result without rows still has its header.
        self.write(0, |_| [])?;
        if self.format == Format::Json {
            write(b"\n]\n")?;
        }
        Ok(())
    }

    fn start<'a>(
        &self,
        sample: impl Iterator<Item: IntoIterator<Item = Cell<'a>>>,
    ) -> Result<Layout> {
        let layout = Layout::new(self.format, &self.names, sample);
        let header = self.names.iter().map(|name| Cell::Text(name));
        match self.format {
            Format::Json => write(b"[")?,
            _ => write(&layout.lines(iter::once(header))?)?,
        }
        Ok(layout)
    }
}
