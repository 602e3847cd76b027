//! What w3c3's models share: ids, text analysis, the lexicon and the Model trait.
