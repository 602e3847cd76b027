use std::fmt;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bytemuck::Pod;
use serde::de::DeserializeOwned;

use crate::layout::{Entry, HEADER_LEN, Header};
use crate::map::Map;
use crate::{Array, Error, Format, Result};

/// The name under which a manifest is listed once a later one supersedes it.
pub(crate) const MANIFEST: &str = "manifest";
/// Verification lets go of the mapped pages after this many bytes.
const VERIFY_STEP: usize = 32 << 20;

/// An open container. Cloning it is cheap.
#[derive(Clone)]
pub struct Store {
    map: Arc<Map>,
    /// In file order, ending with the manifest itself.
    pub(crate) entries: Arc<[Entry]>,
    version: u32,
}

impl Store {
    /// Maps a file and reads its manifest, in time that does not depend on its size.
    ///
    /// The file must not be truncated or rewritten in place while it is open. Replacing it by a
    /// rename, as [`Writer`](crate::Writer) does, is safe.
    pub fn open(path: impl AsRef<Path>, format: Format) -> Result<Self> {
        let path = path.as_ref();
        if path.is_dir() {
            return Err(Error::io(path)(io::ErrorKind::IsADirectory.into()));
        }
        Self::of_file(&File::open(path).map_err(Error::io(path))?, path, format)
    }

    /// Reads a container from a copy of `bytes`.
    pub fn from_bytes(bytes: &[u8], format: Format) -> Result<Self> {
        let path = Path::new("(bytes)");
        Self::of_map(Map::of_bytes(bytes, path).map_err(Error::io(path))?, format)
    }

    pub(crate) fn of_file(file: &File, path: &Path, format: Format) -> Result<Self> {
        Self::of_map(Map::of_file(file, path).map_err(Error::io(path))?, format)
    }

    fn of_map(map: Map, format: Format) -> Result<Self> {
        let (bytes, damaged) = (map.bytes(), |cause| Error::damaged(&map.path, cause));
        let header = Header::read(bytes, format, &map.path)?;
        let own =
            Entry::new(MANIFEST, header.manifest_offset, header.manifest_len, header.manifest_crc);
        let manifest = &bytes[own.range(bytes.len()).ok_or_else(|| damaged("cut short"))?];
        let mut entries = Entry::decode_all(manifest)
            .filter(|_| crc32fast::hash(manifest) == own.crc)
            .ok_or_else(|| damaged("the manifest fails its checksum"))?;
        entries.push(own);
        let mut end = HEADER_LEN;
        for entry in &entries {
            let range = entry.range(bytes.len()).filter(|range| range.start >= end);
            end = range.ok_or_else(|| damaged("a section is out of place"))?.end;
        }
        Ok(Self { map: Arc::new(map), entries: entries.into(), version: header.version })
    }

    /// The path that the store was opened from.
    pub fn path(&self) -> &Path {
        &self.map.path
    }

    /// The file's format version.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The file's size in bytes.
    pub fn size(&self) -> u64 {
        self.map.bytes().len() as u64
    }

    /// Each section's name and size in bytes, in file order.
    pub fn sections(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.iter().map(|entry| (entry.name(), entry.len)).filter(|s| s.0 != MANIFEST)
    }

    /// Whether there is a section of this name.
    pub fn contains(&self, name: &str) -> bool {
        self.sections().any(|section| section.0 == name)
    }

    /// A hash of every section's name, size and checksum: it identifies the content.
    pub fn fingerprint(&self) -> String {
        let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
        self.entries.iter().for_each(|entry| hasher.update(entry.encode().as_ref()));
        format!("{:016x}", hasher.digest())
    }

    /// A section as a slice of plain values.
    pub fn array<T: Pod>(&self, name: &str) -> Result<Array<T>> {
        let entry = self.entries.iter().find(|entry| entry.name() == name);
        entry
            .and_then(|entry| Array::new(&self.map, entry.range(self.map.bytes().len())?))
            .ok_or_else(|| self.damaged(format!("section {name} is missing or misshapen")))
    }

    /// A small section of settings.
    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        serde_json::from_slice(&self.array::<u8>(name)?)
            .map_err(|cause| self.damaged(format!("section {name}: {cause}")))
    }

    /// The error for content that contradicts itself.
    pub fn damaged(&self, cause: impl Into<String>) -> Error {
        Error::damaged(self.path(), cause)
    }

    /// Fails if any fetch from this store has met damage.
    #[inline]
    pub fn check(&self) -> Result<()> {
        match self.map.damaged.load(Ordering::Relaxed) {
            true => Err(self.damaged("a row lies outside its section")),
            false => Ok(()),
        }
    }

    /// Checks every byte of the file.
    pub fn verify(&self) -> Result<()> {
        match self.verify_sections()? == self.size() {
            true => Ok(()),
            false => Err(self.damaged("bytes follow the manifest")),
        }
    }

    /// Checks every byte up to the manifest's end, and returns that offset.
    pub(crate) fn verify_sections(&self) -> Result<u64> {
        let bytes = self.map.bytes();
        let mut end = HEADER_LEN;
        for entry in self.entries.iter() {
            let start = entry.offset as usize;
            let padded = bytes[end..start].iter().all(|&byte| byte == 0);
            end = start + entry.len as usize;
            let mut hasher = crc32fast::Hasher::new();
            for step in bytes[start..end].chunks(VERIFY_STEP) {
                hasher.update(step);
                self.release();
            }
            if !padded || hasher.finalize() != entry.crc {
                return Err(self.damaged(format!("section {} fails its checksum", entry.name())));
            }
        }
        Ok(end as u64)
    }

    /// Lets go of the pages read so far, so that a long scan does not fill resident memory.
    pub fn release(&self) {
        self.map.release();
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("path", &self.path()).finish_non_exhaustive()
    }
}
