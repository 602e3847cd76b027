//! Tables: rows of any length, and rows of one length.

use std::marker::PhantomData;

use bytemuck::Pod;

use crate::{Array, Result, SectionWriter, Store, Writer};

/// Rows of any length: the items end to end, and the offset at which each row starts.
#[derive(Clone, Debug)]
pub struct Rows<T> {
    pub(crate) items: Array<T>,
    offsets: Array<u64>,
}

impl<T: Pod> Rows<T> {
    /// The number of rows.
    #[inline]
    pub fn len(&self) -> usize {
        self.offsets.len().saturating_sub(1)
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One row; empty, and a damage mark, if it is out of bounds.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        let bounds = self.offsets.get(row).zip(self.offsets.get(row.wrapping_add(1)));
        let items = bounds.and_then(|(&start, &end)| self.items.get(start as usize..end as usize));
        items.unwrap_or_else(|| {
            self.items.mark_damaged();
            &[]
        })
    }

    /// Every row's items, end to end.
    pub fn items(&self) -> &Array<T> {
        &self.items
    }
}

/// A row-major matrix.
#[derive(Clone, Debug)]
pub struct Dense<T> {
    items: Array<T>,
    width: usize,
}

impl<T: Pod> Dense<T> {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// One row; empty, and a damage mark, if it is out of bounds.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        let rest = row.checked_mul(self.width).and_then(|start| self.items.get(start..));
        rest.and_then(|rest| rest.get(..self.width)).unwrap_or_else(|| {
            self.items.mark_damaged();
            &[]
        })
    }

    /// Every row's items, end to end.
    pub fn items(&self) -> &[T] {
        &self.items
    }
}

/// Where each row written so far starts, and where the last one ends.
pub(crate) struct Offsets(Vec<u64>);

impl Offsets {
    pub fn new() -> Self {
        Self(vec![0])
    }

    pub fn push(&mut self, row_len: usize) {
        self.0.push(self.end() + row_len as u64);
    }

    pub fn end(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    pub fn write(self, writer: &mut Writer, name: &str) -> Result<()> {
        writer.array(&offsets_name(name), &self.0)
    }
}

fn offsets_name(name: &str) -> String {
    format!("{name}.offsets")
}

impl Store {
    /// The rows that [`Writer::rows`] wrote.
    pub fn rows<T: Pod>(&self, name: &str) -> Result<Rows<T>> {
        Ok(Rows { items: self.array(name)?, offsets: self.array(&offsets_name(name))? })
    }

    /// An array as a matrix of `height` rows.
    pub fn dense<T: Pod>(&self, name: &str, height: usize) -> Result<Dense<T>> {
        let items = self.array::<T>(name)?;
        let width = items.len().checked_div(height).unwrap_or(0);
        if width * height != items.len() {
            return Err(self.damaged(format!("section {name} does not have {height} rows")));
        }
        Ok(Dense { items, width })
    }
}

/// Writes [`Rows`], one row after another.
pub struct RowsWriter<'a, T> {
    section: SectionWriter<'a>,
    name: String,
    offsets: Offsets,
    item: PhantomData<T>,
}

impl Writer {
    /// Starts a table with rows of any length.
    pub fn rows<T: Pod>(&mut self, name: &str) -> Result<RowsWriter<'_, T>> {
        let section = self.section(name)?;
        Ok(RowsWriter { section, name: name.into(), offsets: Offsets::new(), item: PhantomData })
    }
}

impl<T: Pod> RowsWriter<'_, T> {
    /// Appends a row.
    pub fn push(&mut self, row: &[T]) -> Result<()> {
        self.push_pieces(&[row])
    }

    pub(crate) fn push_pieces(&mut self, pieces: &[&[T]]) -> Result<()> {
        self.offsets.push(pieces.iter().map(|piece| piece.len()).sum());
        pieces.iter().try_for_each(|piece| self.section.push(piece))
    }

    /// Ends the table.
    pub fn finish(self) -> Result<()> {
        self.offsets.write(self.section.into_writer()?, &self.name)
    }
}
