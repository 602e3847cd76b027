//! Text analysis, the lexicon, titles and limits.

mod jobs;
mod lexicon;
mod titles;
mod tokens;
