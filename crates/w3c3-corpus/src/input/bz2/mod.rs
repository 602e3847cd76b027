//! Decodes bzip2 on all threads, even when the file is one stream.
//!
//! Blocks are decoded ahead, on the guess that each runs from one marker to the next. The reader
//! then walks the file as a serial decoder would, and takes a guess only if it starts at the very
//! bit where the last block ended. So a false marker costs time, and no byte can go missing.

mod block;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::io::{self, Cursor, ErrorKind, Read};

use block::{BLOCK_MARKER, CRC_BITS, END_MARKER, MARKER_BITS, bits};
use rayon::prelude::*;

/// More than any compressed block: 900,000 symbols of at most 20 bits, and their tables.
const MAX_BLOCK: usize = 5 << 19;
/// Compressed bytes held at a time.
const WINDOW: usize = 6 * MAX_BLOCK;
/// Runs of one byte can expand a block to 46 MB. Such blocks are decoded one at a time.
const MAX_GUESSED_TEXT: usize = 2 << 20;
/// A block holds one false marker by a chance of about 1 in 10^7.
const MAX_FALSE_MARKERS: usize = 16;

/// A block's text, and the bit after its last.
type Block = (Vec<u8>, usize);

pub(super) struct ParallelBzDecoder<R> {
    source: R,
    source_ended: bool,
    window: Vec<u8>,
    /// The bits of `window` where a marker seems to start.
    markers: Vec<usize>,
    /// The first bit of `window` that is not yet accounted for.
    position: usize,
    /// The CRC of the current stream so far; `None` between streams.
    stream_crc: Option<u32>,
    /// Blocks decoded ahead, by their first bit; `None` where the guess failed.
    guesses: HashMap<usize, Option<Block>>,
    blocks_ahead: usize,
    text: Cursor<Vec<u8>>,
}

impl<R: Read> ParallelBzDecoder<R> {
    pub fn new(source: R, blocks_ahead: usize) -> Self {
        Self {
            source,
            source_ended: false,
            window: Vec::new(),
            markers: Vec::new(),
            position: 0,
            stream_crc: None,
            guesses: HashMap::new(),
            blocks_ahead,
            text: Cursor::default(),
        }
    }

    fn next_text(&mut self) -> io::Result<Option<Vec<u8>>> {
        loop {
            self.slide_window()?;
            let Some(stream_crc) = self.stream_crc else {
                if self.position / 8 == self.window.len() {
                    return Ok(None);
                }
                self.start_stream()?;
                continue;
            };
            let marker = self.field(0, MARKER_BITS)?;
            let crc = self.field(MARKER_BITS, CRC_BITS)? as u32;
            match marker {
                BLOCK_MARKER => {
                    let (text, end) = self.take_block()?;
                    self.position = end;
                    self.stream_crc = Some(stream_crc.rotate_left(1) ^ crc);
                    return Ok(Some(text));
                }
                END_MARKER if crc == stream_crc => {
                    self.position = (self.position + MARKER_BITS + CRC_BITS).next_multiple_of(8);
                    self.stream_crc = None;
                }
                END_MARKER => return Err(damaged("a bzip2 stream has the wrong checksum")),
                _ => return Err(damaged("a bzip2 stream holds something other than blocks")),
            }
        }
    }

    fn field(&self, offset: usize, count: usize) -> io::Result<u64> {
        bits(&self.window, self.position + offset, count).ok_or(ErrorKind::UnexpectedEof.into())
    }

    fn start_stream(&mut self) -> io::Result<()> {
        let [.., b'B', b'Z', b'h', b'1'..=b'9'] = self.field(0, 32)?.to_be_bytes() else {
            return Err(damaged("a bzip2 stream has no header"));
        };
        self.position += 32;
        self.stream_crc = Some(0);
        Ok(())
    }

    /// Keeps the whole of the next block in the window.
    fn slide_window(&mut self) -> io::Result<()> {
        let done = self.position / 8;
        if self.source_ended || self.window.len() - done >= MAX_BLOCK {
            return Ok(());
        }
        self.window.drain(..done);
        self.position -= done * 8;
        let wanted = WINDOW - self.window.len();
        let got = (&mut self.source).take(wanted as u64).read_to_end(&mut self.window)?;
        self.source_ended = got < wanted;
        self.markers = block::find_markers(&self.window);
        self.guesses.clear();
        Ok(())
    }

    fn take_block(&mut self) -> io::Result<Block> {
        let first = self.markers.partition_point(|&marker| marker < self.position);
        if !self.guesses.contains_key(&self.position) {
            self.guess_from(first);
        }
        if let Some(Some(block)) = self.guesses.remove(&self.position) {
            return Ok(block);
        }
        let ends = &self.markers[first + 1..];
        if ends.is_empty() && self.source_ended {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let decode =
            |&end| Some((block::decode(&self.window, self.position..end, usize::MAX)?, end));
        let block = ends.iter().take(MAX_FALSE_MARKERS + 1).find_map(decode);
        block.ok_or_else(|| damaged("a bzip2 block does not decode"))
    }

    fn guess_from(&mut self, first_marker: usize) {
        let window = &self.window;
        // The window slides before later blocks are reached, and their guesses would be lost.
        let last_byte = window.len() - if self.source_ended { 0 } else { MAX_BLOCK };
        let spans: Vec<&[usize]> = self.markers[first_marker..]
            .windows(2)
            .take_while(|span| span[0] / 8 <= last_byte)
            .filter(|span| bits(window, span[0], MARKER_BITS) == Some(BLOCK_MARKER))
            .take(self.blocks_ahead)
            .collect();
        let guess = |span: &[usize]| {
            let text = block::decode(window, span[0]..span[1], MAX_GUESSED_TEXT);
            (span[0], text.map(|text| (text, span[1])))
        };
        self.guesses = spans.into_par_iter().with_max_len(1).map(guess).collect();
    }
}

impl<R: Read> Read for ParallelBzDecoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.text.position() == self.text.get_ref().len() as u64 {
            let Some(text) = self.next_text()? else { return Ok(0) };
            self.text = Cursor::new(text);
        }
        self.text.read(out)
    }
}

fn damaged(cause: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}
