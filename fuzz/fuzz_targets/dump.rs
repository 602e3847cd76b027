//! Any bytes are an input file: plain, bzip2 or gzip; XML or JSON Lines.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| w3c3_corpus::fuzzing::dump(bytes));
