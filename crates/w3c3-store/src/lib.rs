//! The memory-mapped container behind w3c3's indexes and corpora.
