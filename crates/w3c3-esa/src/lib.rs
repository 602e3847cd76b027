//! Explicit Semantic Analysis: relatedness from the articles that use a word.
