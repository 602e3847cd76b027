//! From a file's bytes to UTF-8 text of a known format. Content decides, never the name.

use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use memchr::memmem;
use sha2::{Digest, Sha256};
use w3c3_core::Job;

use super::bz2::ParallelBzDecoder;
use crate::{Error, Result, Source};

/// A format shows within this many bytes.
const HEAD_BYTES: u64 = 16 << 10;

pub(super) type Text<'a> = Box<dyn Read + Send + 'a>;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Xml,
    JsonLines,
}

pub(super) fn open<'a>(
    file: impl Read + Send + 'a,
    path: &Path,
    blocks_ahead: usize,
) -> Result<(Format, Text<'a>)> {
    let (head, file) = peek(file).map_err(Error::reading(path))?;
    let bytes: Text = match head[..] {
        [b'B', b'Z', b'h', ..] => Box::new(ParallelBzDecoder::new(file, blocks_ahead)),
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(file)),
        _ => Box::new(file),
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let (head, text) = peek(text).map_err(Error::reading(path))?;
    let wrong_kind = |(got, remedy)| Error::WrongKind { path: path.into(), got, remedy };
    Ok((recognise(&head).map_err(wrong_kind)?, Box::new(text)))
}

/// The first bytes, and a reader that still starts with them.
fn peek<R: Read>(mut reader: R) -> io::Result<(Vec<u8>, impl Read)> {
    let mut head = Vec::new();
    (&mut reader).take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok((head.clone(), Cursor::new(head).chain(reader)))
}

/// The format, or else what the text is and the remedy.
fn recognise(head: &[u8]) -> std::result::Result<Format, (&'static str, &'static str)> {
    let is_index_line = || {
        let fields = head.splitn(3, |&byte| byte == b':');
        fields.take_while(|field| field.iter().all(u8::is_ascii_digit)).count() == 2
    };
    match head.trim_ascii_start() {
        _ if head.is_empty() => Err(("an empty file", "download or write it again")),
        _ if head.contains(&0) => Err((
            "binary data, or UTF-16 without a byte order mark",
            "unpack it unless it is bzip2 or gzip, and save it as UTF-8",
        )),
        [] | [b'{', ..] => Ok(Format::JsonLines),
        [b'<', ..] if memmem::find(head, b"<mediawiki").is_some() => Ok(Format::Xml),
        [b'<', ..] => Err(("a web page or other XML", "check its address and download it again")),
        [b'[', ..] => Err(("a JSON array", "write one document a line, as `jq -c '.[]'` does")),
        _ if is_index_line() => Err(("the index of a multistream dump", "leave it out")),
        _ => Err(("other text", r#"write each document as a line {"title": …, "text": …}"#)),
    }
}

/// Counts, hashes and reports the bytes of a file as they are read.
pub(super) struct Tally<'a, R> {
    file: R,
    job: &'a Job,
    bytes: u64,
    hasher: Sha256,
}

impl<'a, R> Tally<'a, R> {
    pub fn new(file: R, job: &'a Job) -> Self {
        Self { file, job, bytes: 0, hasher: Sha256::new() }
    }

    pub fn into_source(self, path: &Path) -> Source {
        Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            bytes: self.bytes,
            checksum: format!("sha256:{:x}", self.hasher.finalize()),
        }
    }
}

impl<R: Read> Read for Tally<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = self.file.read(out)?;
        self.bytes += len as u64;
        self.hasher.update(&out[..len]);
        // Cancellation is noticed between chunks, where it cannot be taken for a damaged file.
        let _ = self.job.advance(len as u64);
        Ok(len)
    }
}
