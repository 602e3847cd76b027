//! Any text is an article: the scanner must return, with tidy prose.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    w3c3_corpus::fuzzing::wikitext(&String::from_utf8_lossy(bytes));
});
