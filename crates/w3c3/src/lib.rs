//! Explainable relatedness of words, phrases and texts from a Wikipedia dump.
