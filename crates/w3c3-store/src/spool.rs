use std::fs::File;
use std::io::{BufWriter, Read, Seek, Write};
use std::marker::PhantomData;
use std::path::PathBuf;

use bytemuck::Pod;

use crate::rows::Offsets;
use crate::writer::BUFFER_LEN;
use crate::{Error, Result, Writer};

/// Rows that wait in a file with no name while the writer is busy with another section.
pub struct RowSpool<T> {
    file: BufWriter<File>,
    target: PathBuf,
    offsets: Offsets,
    item: PhantomData<T>,
}

impl Writer {
    /// Starts a spool beside the container.
    pub fn spool<T: Pod>(&self) -> Result<RowSpool<T>> {
        let file = tempfile::tempfile_in(self.folder()).map_err(Error::io(self.target()))?;
        let file = BufWriter::with_capacity(BUFFER_LEN, file);
        Ok(RowSpool {
            file,
            target: self.target().into(),
            offsets: Offsets::new(),
            item: PhantomData,
        })
    }
}

impl<T: Pod> RowSpool<T> {
    /// Appends a row.
    pub fn push(&mut self, row: &[T]) -> Result<()> {
        self.offsets.push(row.len());
        self.file.write_all(bytemuck::cast_slice(row)).map_err(Error::io(&self.target))
    }

    /// Moves the rows into the container, as if [`Writer::rows`] had written them.
    pub fn write(self, writer: &mut Writer, name: &str) -> Result<()> {
        self.write_with(writer, name, |_| {})
    }

    /// Like [`write`](Self::write), but lets `edit` change the items, a run at a time.
    pub fn write_with(
        mut self,
        writer: &mut Writer,
        name: &str,
        mut edit: impl FnMut(&mut [T]),
    ) -> Result<()> {
        self.file.rewind().map_err(Error::io(&self.target))?;
        let mut section = writer.section(name)?;
        let mut buffer = vec![T::zeroed(); BUFFER_LEN / size_of::<T>()];
        let mut left = self.offsets.end();
        while left > 0 {
            let len = left.min(buffer.len() as u64);
            let run = &mut buffer[..len as usize];
            let read = self.file.get_mut().read_exact(bytemuck::cast_slice_mut(run));
            read.map_err(Error::io(&self.target))?;
            edit(run);
            section.push(run)?;
            left -= len;
        }
        self.offsets.write(section.into_writer()?, name)
    }
}
