//! Bytes in any encoding to UTF-8, as a stream.

use std::io::{self, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const CHUNK: u64 = 64 << 10;

/// Reads a source as UTF-8.
///
/// A long file can be ASCII until its last row, so the encoding is chosen at the first chunk that
/// is not.
pub(crate) struct Decoded<R> {
    ascii: Cursor<Vec<u8>>,
    undecided: Option<R>,
    decoder: Option<Decoder<R>>,
}

type Decoder<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

impl<R: Read> Decoded<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { ascii: Cursor::default(), undecided: Some(source), decoder: None }
    }

    fn read_chunk(&mut self, mut source: R) -> io::Result<()> {
        let mut chunk = Vec::new();
        let mut extend = |chunk: &mut _| source.by_ref().take(CHUNK).read_to_end(chunk);
        let more = extend(&mut chunk)? as u64 == CHUNK;
        if chunk.is_ascii() {
            self.ascii = Cursor::new(chunk);
            self.undecided = more.then_some(source);
        } else {
            let more = more && extend(&mut chunk)? as u64 == CHUNK;
            let mut builder = DecodeReaderBytesBuilder::new();
            builder.encoding(Some(encoding_of(&chunk, more)));
            self.decoder = Some(builder.build(Cursor::new(chunk).chain(source)));
        }
        Ok(())
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ascii.position() == self.ascii.get_ref().len() as u64
            && let Some(source) = self.undecided.take()
        {
            self.read_chunk(source)?;
        }
        match &mut self.decoder {
            Some(decoder) => decoder.read(buffer),
            None => self.ascii.read(buffer),
        }
    }
}

fn encoding_of(bytes: &[u8], more: bool) -> &'static Encoding {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, !more);
        // A word list may have one accent to judge by. A Western domain tips that to Windows-1252.
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    })
}
