//! Finds bzip2 blocks, which start at any bit, and decodes one apart from its stream.

use std::ops::Range;

use bzip2::{Decompress, Status};
use memchr::memmem::Finder;
use rayon::prelude::*;

pub(super) const BLOCK_MARKER: u64 = 0x3141_5926_5359;
pub(super) const END_MARKER: u64 = 0x1772_4538_5090;
pub(super) const MARKER_BITS: usize = 48;
pub(super) const CRC_BITS: usize = 32;

/// Room for the text of a usual block.
const USUAL_TEXT: usize = 1 << 20;

/// The `count` bits, at most 56, from bit `start`; `None` if the bytes end sooner.
pub(super) fn bits(bytes: &[u8], start: usize, count: usize) -> Option<u64> {
    let end = (start + count).div_ceil(8);
    let value = bytes.get(start / 8..end)?.iter().fold(0, |high, &low| high << 8 | u64::from(low));
    Some(value >> (end * 8 - start - count) & ((1 << count) - 1))
}

/// Every bit at which either marker starts, in order. Compressed data can hold one by chance.
pub(super) fn find_markers(bytes: &[u8]) -> Vec<usize> {
    let mut found: Vec<usize> = (0..16)
        .into_par_iter()
        .flat_map_iter(|i| find_shifted(bytes, [BLOCK_MARKER, END_MARKER][i / 8], i % 8))
        .collect();
    found.sort_unstable();
    found
}

/// Finds the markers that start `shift` bits into a byte, by the five whole bytes after that one.
fn find_shifted(bytes: &[u8], marker: u64, shift: usize) -> Vec<usize> {
    let shifted = (marker << (16 - shift)).to_be_bytes();
    let finder = Finder::new(&shifted[1..6]);
    let mut found = Vec::new();
    let mut from = 1;
    while let Some(offset) = bytes.get(from..).and_then(|rest| finder.find(rest)) {
        let start = (from + offset - 1) * 8 + shift;
        if bits(bytes, start, MARKER_BITS) == Some(marker) {
            found.push(start);
        }
        from += offset + 1;
    }
    found
}

/// The text of the block that fills exactly the bits of `span`, if there is such a block, its CRC
/// is right and its text is not much longer than `max_text`.
pub(super) fn decode(bytes: &[u8], span: Range<usize>, max_text: usize) -> Option<Vec<u8>> {
    let stream = as_stream(bytes, span)?;
    let mut decoder = Decompress::new(false);
    let mut text = Vec::new();
    while text.len() < max_text {
        text.reserve(USUAL_TEXT);
        let unread = &stream[decoder.total_in() as usize..];
        match decoder.decompress_vec(unread, &mut text).ok()? {
            Status::StreamEnd => {
                return (decoder.total_in() as usize == stream.len()).then_some(text);
            }
            _ if text.len() < text.capacity() => return None,
            _ => {}
        }
    }
    None
}

/// Wraps one block as a whole stream, whose CRC is then the block's own.
fn as_stream(bytes: &[u8], span: Range<usize>) -> Option<Vec<u8>> {
    let crc = bits(bytes, span.start + MARKER_BITS, CRC_BITS)?;
    let (whole_bytes, spare_bits) = (span.len() / 8, span.len() % 8);
    let source = bytes.get(span.start / 8..=span.start / 8 + whole_bytes)?;
    let shift = span.start % 8;

    let mut stream = Vec::with_capacity(whole_bytes + 16);
    stream.extend_from_slice(b"BZh9");
    let pairs = source.iter().zip(&source[1..]);
    stream.extend(pairs.map(|(&a, &b)| (u16::from_be_bytes([a, b]) << shift >> 8) as u8));

    let spare = bits(bytes, span.end - spare_bits, spare_bits)?;
    let tail = u128::from(spare << MARKER_BITS | END_MARKER) << CRC_BITS | u128::from(crc);
    let tail_bits = spare_bits + MARKER_BITS + CRC_BITS;
    stream.extend_from_slice(&(tail << (128 - tail_bits)).to_be_bytes()[..tail_bits.div_ceil(8)]);
    Some(stream)
}
