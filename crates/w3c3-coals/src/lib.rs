//! COALS: relatedness from the words around a word.
