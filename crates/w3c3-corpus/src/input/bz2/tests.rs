use std::io::{self, ErrorKind, Read};

use bzip2::Compression;
use bzip2::read::BzEncoder;
use proptest::collection::vec;
use proptest::prelude::*;

use super::block::{BLOCK_MARKER, END_MARKER, MARKER_BITS, bits, find_markers};
use super::{MAX_GUESSED_TEXT, ParallelBzDecoder, WINDOW};

/// Compresses in blocks of 100 kB.
fn compress(text: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    BzEncoder::new(text, Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

fn decompress(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    ParallelBzDecoder::new(packed, 2).read_to_end(&mut text).map(|_| text)
}

/// Bytes of `alphabet` at random, never the same twice running.
fn noise(alphabet: &[u8], len: usize) -> Vec<u8> {
    let (mut random, mut at) = (fastrand::Rng::with_seed(3), 0);
    let next = || {
        at = (at + random.usize(1..alphabet.len())) % alphabet.len();
        alphabet[at]
    };
    std::iter::repeat_with(next).take(len).collect()
}

#[test]
fn one_stream_of_many_blocks() {
    let text = noise(b"abcdefg \n", 450_000);
    let packed = compress(&text);
    assert_eq!(find_markers(&packed).len(), 5 + 1);
    assert!(decompress(&packed).unwrap() == text);
}

#[test]
fn streams_that_outrun_the_window() {
    let text = noise(&Vec::from_iter(0..=255), 150_000);
    let stream = compress(&text);
    let count = WINDOW / stream.len() + 3;
    assert!(decompress(&stream.repeat(count)).unwrap() == text.repeat(count));
}

#[test]
fn a_block_that_expands_past_a_guess() {
    let text = vec![b' '; 2 * MAX_GUESSED_TEXT];
    assert!(decompress(&compress(&text)).unwrap() == text);
}

#[test]
fn false_markers_are_survived() {
    for marker in [BLOCK_MARKER, END_MARKER] {
        // A block lists the bytes that it uses as a bitmap, so these spell the marker there.
        let alphabet: Vec<u8> = (0..48).filter(|bit| marker >> (47 - bit) & 1 == 1).collect();
        let text = noise(&alphabet, 250_000);
        let packed = compress(&text);
        assert_eq!(find_markers(&packed).len(), 2 * 3 + 1);
        assert!(decompress(&packed).unwrap() == text);
    }
}

#[test]
fn a_missing_block_fails_the_stream_checksum() {
    let text = noise(b"abcdefg \n", 250_000);
    let packed = compress(&text);
    let markers = find_markers(&packed);
    let kept = (0..markers[1]).chain(markers[2]..markers[3] + 80);
    let kept: Vec<u8> = kept.map(|at| bits(&packed, at, 1).unwrap() as u8).collect();
    let byte = |eight: &[u8]| eight.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum();
    let error = decompress(&kept.chunks(8).map(byte).collect::<Vec<u8>>()).unwrap_err();
    assert!(error.to_string().contains("wrong checksum"), "{error}");
}

#[test]
fn every_cut_is_noticed() {
    let packed = compress(b"Otters swim, and herons wade.");
    for len in 1..packed.len() {
        assert_eq!(decompress(&packed[..len]).unwrap_err().kind(), ErrorKind::UnexpectedEof);
    }
}

#[test]
fn no_flipped_bit_changes_the_text() {
    let packed = [compress(b"Otters swim, "), compress(b"and herons wade.")].concat();
    for bit in 0..8 * packed.len() {
        let mut flipped = packed.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        if let Ok(text) = decompress(&flipped) {
            assert_eq!(text, b"Otters swim, and herons wade.");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(32))]

    #[test]
    fn any_streams_decode_to_their_texts(texts in vec(vec(0..4u8, 0..300), 1..5)) {
        let packed: Vec<u8> = texts.iter().flat_map(|text| compress(text)).collect();
        prop_assert_eq!(decompress(&packed)?, texts.concat());
        let is_marker =
            |&at: &usize| matches!(bits(&packed, at, MARKER_BITS), Some(BLOCK_MARKER | END_MARKER));
        let markers: Vec<usize> = (0..8 * packed.len()).filter(is_marker).collect();
        prop_assert_eq!(find_markers(&packed), markers);
    }
}
