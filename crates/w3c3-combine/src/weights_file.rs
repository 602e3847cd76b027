//! Weights on disk: versioned JSON with a checksum of its values.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::{Error, IndexId, PARTS, Result, Scale, Weights, WeightsFileError, equation::Equation};

const VERSION: u32 = 1;

/// Rank tables are bounded, so the largest real file is well under a megabyte.
const LARGEST_FILE: usize = 4 << 20;

/// Read first and alone, so that a later version is named as such, whatever else it holds.
#[derive(Deserialize)]
struct Header {
    w3c3_weights_version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    w3c3_weights_version: u32,
    checksum: u32,
    index: IndexId,
    scale: Scale,
    equation: Equation,
}

impl Weights {
    /// Reads a file that [`save`](Self::save) wrote. Call [`check_index`](Self::check_index) next.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
            Self::from_bytes(&bytes)
        };
        read().map_err(|cause| Error::File { path: path.to_owned(), cause })
    }

    /// Reads the content of a weights file. Its layout may have been changed, but none of its values.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsFileError> {
        if bytes.len() > LARGEST_FILE {
            return Err(WeightsFileError::TooLarge { limit: LARGEST_FILE });
        }
        // Windows editors add a byte order mark, which JSON parsers may ignore (RFC 8259, 8.1).
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let Header { w3c3_weights_version: got } =
            serde_json::from_slice(json).map_err(WeightsFileError::Malformed)?;
        if got != VERSION {
            return Err(WeightsFileError::Version { expected: VERSION, got });
        }
        let Stored { checksum, index, scale, equation, .. } =
            serde_json::from_slice(json).map_err(WeightsFileError::Malformed)?;
        let weights = Self { index, scale, equation };
        if weights.checksum() != checksum {
            return Err(WeightsFileError::Checksum { expected: checksum, got: weights.checksum() });
        }
        let consistent = weights.equation.is_consistent(PARTS.len(), scale);
        consistent.then_some(weights).ok_or(WeightsFileError::Inconsistent)
    }

    /// Writes the weights as JSON. A file already at `path` is replaced whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        replace(path, &self.to_bytes())
            .map_err(|cause| Error::File { path: path.to_owned(), cause: cause.into() })
    }

    /// The content of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { index, scale, equation } = self.clone();
        let checksum = self.checksum();
        let stored = Stored { w3c3_weights_version: VERSION, checksum, index, scale, equation };
        (serde_json::to_string_pretty(&stored).expect("weights hold no map") + "\n").into_bytes()
    }

    /// Covers values and not their spelling, which differs between JSON writers.
    fn checksum(&self) -> u32 {
        let Self { index: IndexId { name, fingerprint }, scale, equation } = self;
        let Equation { intercept, slopes, range, rank_tables } = equation;
        let mut hasher = crc32fast::Hasher::new();
        let mut field = |bytes: &[u8]| {
            hasher.update(&(bytes.len() as u64).to_le_bytes());
            hasher.update(bytes);
        };
        field(name.as_bytes());
        field(fingerprint.as_bytes());
        field(&[u8::from(*scale == Scale::Ranks)]);
        field(&little_endian([*intercept, range.0, range.1]));
        field(&little_endian(slopes.iter().copied()));
        for table in rank_tables {
            field(&little_endian(table.0.iter().flat_map(|&(score, rank)| [score, rank])));
        }
        hasher.finalize()
    }
}

fn little_endian(numbers: impl IntoIterator<Item = f64>) -> Vec<u8> {
    numbers.into_iter().flat_map(f64::to_le_bytes).collect()
}

/// Writes beside `path`, syncs and renames.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device or a pipe would remove it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("not a regular file; name a file to write the weights to"));
    }
    let temporary = path.with_file_name(format!(".weights-{:016x}.tmp", fastrand::u64(..)));
    let mut file = File::create_new(&temporary)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_checksum_does_not_excuse_a_wrong_shape() {
        let mut weights =
            Weights::from_bytes(include_bytes!("../tests/fixtures/weights-v1.json")).unwrap();
        weights.equation.rank_tables[0].0.reverse();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("weights.json");
        weights.save(&path).unwrap();
        let error = Weights::load(&path).unwrap_err();
        assert!(matches!(error, Error::File { cause: WeightsFileError::Inconsistent, .. }));
    }
}
