//! The Wikipedia Link-based Measure: relatedness from the links between articles.
