//! Reads MediaWiki dumps and JSON Lines into a mapped corpus of tokens and links.

#[cfg(feature = "download")]
pub mod download;
