//! The bytes of the header and the manifest, as `docs/index-format.md` gives them.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use bytemuck::{Pod, Zeroable};
use rkyv::rancor::Failure;

use crate::{Error, Result};

pub(crate) const ALIGNMENT: u64 = 64;
pub(crate) const HEADER_LEN: usize = size_of::<Header>();
const NAME_LEN: usize = 44;
const ENTRY_LEN: usize = size_of::<ArchivedEntry>();

/// A kind of container, and the newest version of it that this release knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    magic: [u8; 8],
    version: u32,
    name: &'static str,
}

impl Format {
    /// An index: the lexicon and the models.
    pub const INDEX: Self = Self { magic: *b"W3C3INDX", version: 1, name: "index" };
    /// A corpus: tokens and links.
    pub const CORPUS: Self = Self { magic: *b"W3C3CORP", version: 1, name: "corpus" };

    /// The version that this release writes.
    pub fn version(self) -> u32 {
        self.version
    }

    /// Whether `path` is a regular file that starts like this kind of container.
    pub fn matches(self, path: &Path) -> bool {
        // Reading from a pipe would take the bytes away from its real reader.
        let mut magic = [0; 8];
        path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
            && magic == self.magic
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Header {
    magic: [u8; 8],
    pub version: u32,
    pub manifest_crc: u32,
    pub manifest_offset: u64,
    pub manifest_len: u64,
    reserved: [u8; 28],
    crc: u32,
}

impl Header {
    pub fn new(format: Format, manifest: &Entry) -> Self {
        let header = Self {
            magic: format.magic,
            version: format.version,
            manifest_crc: manifest.crc,
            manifest_offset: manifest.offset,
            manifest_len: manifest.len,
            ..Self::zeroed()
        };
        Self { crc: header.checksum(), ..header }
    }

    pub fn read(bytes: &[u8], format: Format, path: &Path) -> Result<Self> {
        if !bytes.starts_with(&format.magic) {
            let got = match bytes {
                [] => "an empty file",
                _ if bytes.starts_with(&Format::INDEX.magic) => "an index",
                _ if bytes.starts_with(&Format::CORPUS.magic) => "a corpus; build an index from it",
                _ => "another kind of file; `w3c3 build` makes an index from a dump",
            };
            return Err(Error::WrongKind { path: path.into(), expected: format.name, got });
        }
        let head = bytes.get(..HEADER_LEN).ok_or_else(|| Error::damaged(path, "cut short"))?;
        let header: Self = bytemuck::pod_read_unaligned(head);
        if header.version > format.version {
            let (expected, got) = (format.version, header.version);
            return Err(Error::Version { path: path.into(), expected, got });
        }
        if header.crc != header.checksum() {
            return Err(Error::damaged(path, "the header fails its checksum"));
        }
        Ok(header)
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(&bytemuck::bytes_of(self)[..HEADER_LEN - 4])
    }
}

/// One section's line in the manifest.
///
/// It holds no pointer and no padding, so its bytes do not depend on rkyv's pointer-width and
/// alignment features, which any other crate in a user's build may flip.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Entry {
    name: [u8; NAME_LEN],
    pub crc: u32,
    pub offset: u64,
    pub len: u64,
}

impl Entry {
    pub fn new(name: &str, offset: u64, len: u64, crc: u32) -> Self {
        let mut padded = [0; NAME_LEN];
        padded[..name.len()].copy_from_slice(name.as_bytes());
        Self { name: padded, crc, offset, len }
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default().trim_end_matches('\0')
    }

    /// Where the section lies, if that is aligned and within `file_len` bytes.
    pub fn range(&self, file_len: usize) -> Option<Range<usize>> {
        let end = self.offset.checked_add(self.len)?;
        (end <= file_len as u64 && self.offset.is_multiple_of(ALIGNMENT))
            .then_some(self.offset as usize..end as usize)
    }

    pub fn encode(&self) -> impl AsRef<[u8]> {
        rkyv::to_bytes::<Failure>(self).expect("an entry has a fixed size and no pointers")
    }

    pub fn decode_all(manifest: &[u8]) -> Option<Vec<Self>> {
        let decode = |bytes| rkyv::from_bytes::<Self, Failure>(bytes).ok();
        manifest.chunks(ENTRY_LEN).map(decode).collect()
    }
}
