use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use bytemuck::Pod;
use serde::Serialize;

use crate::draft::Draft;
use crate::layout::{ALIGNMENT, Entry, HEADER_LEN, Header};
use crate::store::MANIFEST;
use crate::{Error, Format, Result, Store};

pub(crate) const BUFFER_LEN: usize = 1 << 20;

/// Writes a container, one section after another.
///
/// The target path is untouched until [`finish`](Self::finish). A writer that is dropped removes
/// its draft, unless that holds a [`checkpoint`](Self::checkpoint) to resume from.
pub struct Writer {
    draft: Draft,
    format: Format,
    entries: Vec<Entry>,
}

impl Writer {
    /// Starts an empty container that will replace `path`.
    pub fn create(path: impl AsRef<Path>, format: Format) -> Result<Self> {
        let mut writer = Self::over(Draft::beside(path.as_ref())?, format);
        writer.clear()?;
        Ok(writer)
    }

    /// Like [`create`](Self::create), but goes on from the last intact checkpoint of an interrupted
    /// writer, if there is one, and returns what that holds.
    pub fn resume(path: impl AsRef<Path>, format: Format) -> Result<(Self, Option<Store>)> {
        let mut writer = Self::over(Draft::beside(path.as_ref())?, format);
        let intact = writer.map().and_then(|store| Ok((store.verify_sections()?, store.entries)));
        let Ok((end, entries)) = intact else {
            writer.clear()?;
            return Ok((writer, None));
        };
        writer.draft.keep = true;
        writer.draft.file.set_len(end).map_err(writer.io())?;
        writer.entries = entries.to_vec();
        let store = writer.map()?;
        Ok((writer, Some(store)))
    }

    /// Starts a container with no name, which lasts as long as a checkpoint of it is open.
    pub fn temporary(format: Format) -> Result<Self> {
        Ok(Self::over(Draft::unnamed()?, format))
    }

    fn over(draft: Draft, format: Format) -> Self {
        Self { draft, format, entries: Vec::new() }
    }

    /// Starts over. Every store from a checkpoint of this writer must have been dropped.
    pub fn clear(&mut self) -> Result<()> {
        self.entries.clear();
        self.draft.keep = false;
        self.draft.file.set_len(0).map_err(self.io())
    }

    /// Starts a section, to be written piece by piece.
    ///
    /// # Panics
    ///
    /// If the name is longer than 44 bytes.
    pub fn section(&mut self, name: &str) -> Result<SectionWriter<'_>> {
        let end = self.end();
        let offset = end.next_multiple_of(ALIGNMENT);
        let padding = &[0; ALIGNMENT as usize][..(offset - end) as usize];
        self.write_at(end, padding)?;
        Ok(SectionWriter {
            entry: Entry::new(name, offset, 0, 0),
            writer: self,
            buffer: Vec::new(),
            hasher: crc32fast::Hasher::new(),
        })
    }

    /// Writes a section of plain values.
    pub fn array<T: Pod>(&mut self, name: &str, items: &[T]) -> Result<()> {
        let mut section = self.section(name)?;
        section.push(items)?;
        section.finish()
    }

    /// Writes a small section of settings.
    pub fn json(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        let text = serde_json::to_vec(value).map_err(io::Error::from).map_err(self.io())?;
        self.array(name, &text)
    }

    /// Makes the sections so far readable, and the point that [`resume`](Self::resume) goes on from.
    pub fn checkpoint(&mut self) -> Result<Store> {
        self.write_manifest()?;
        // An abandoned section may have left bytes past the manifest.
        if self.draft.file.metadata().map_err(self.io())?.len() > self.end() {
            self.draft.file.set_len(self.end()).map_err(self.io())?;
        }
        self.draft.keep = true;
        self.map()
    }

    /// Syncs the container and renames it into place.
    pub fn finish(mut self) -> Result<Store> {
        let store = self.checkpoint()?;
        self.draft.publish().map_err(self.io())?;
        Ok(store)
    }

    /// Removes the draft, checkpoints and all.
    pub fn discard(mut self) {
        self.draft.keep = false;
    }

    /// The folder that the container is written in.
    pub fn folder(&self) -> &Path {
        self.draft.folder()
    }

    pub(crate) fn target(&self) -> &Path {
        &self.draft.target
    }

    fn end(&self) -> u64 {
        self.entries.last().map_or(HEADER_LEN as u64, |last| last.offset + last.len)
    }

    fn write_manifest(&mut self) -> Result<()> {
        if self.entries.last().is_some_and(|last| last.name() == MANIFEST) {
            return Ok(());
        }
        let entries = self.entries.iter();
        let manifest: Vec<u8> = entries.flat_map(|e| e.encode().as_ref().to_vec()).collect();
        self.array(MANIFEST, &manifest)?;
        let header = Header::new(self.format, &self.entries[self.entries.len() - 1]);
        self.write_at(0, bytemuck::bytes_of(&header))
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> Result<()> {
        let file = &mut self.draft.file;
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.write_all(bytes)).map_err(self.io())
    }

    fn map(&self) -> Result<Store> {
        Store::of_file(&self.draft.file, self.target(), self.format)
    }

    fn io(&self) -> impl FnOnce(io::Error) -> Error {
        Error::io(self.target())
    }
}

/// A section being written. It exists only once [`finish`](Self::finish) returns.
pub struct SectionWriter<'a> {
    writer: &'a mut Writer,
    entry: Entry,
    buffer: Vec<u8>,
    hasher: crc32fast::Hasher,
}

impl<'a> SectionWriter<'a> {
    /// Appends values.
    pub fn push<T: Pod>(&mut self, items: &[T]) -> Result<()> {
        for piece in bytemuck::cast_slice::<T, u8>(items).chunks(BUFFER_LEN) {
            self.buffer.extend_from_slice(piece);
            if self.buffer.len() >= BUFFER_LEN {
                self.flush()?;
            }
        }
        Ok(())
    }

    /// Ends the section.
    pub fn finish(self) -> Result<()> {
        self.into_writer().map(drop)
    }

    /// Ends the section, and hands back the writer for sections that go with it.
    pub fn into_writer(mut self) -> Result<&'a mut Writer> {
        self.flush()?;
        self.entry.crc = self.hasher.finalize();
        self.writer.entries.push(self.entry);
        Ok(self.writer)
    }

    fn flush(&mut self) -> Result<()> {
        self.writer.write_at(self.entry.offset + self.entry.len, &self.buffer)?;
        self.hasher.update(&self.buffer);
        self.entry.len += self.buffer.len() as u64;
        self.buffer.clear();
        Ok(())
    }
}
