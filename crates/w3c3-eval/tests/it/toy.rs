//! Models that are plain functions.

use std::hash::BuildHasher;

use ndarray::Array2;
use w3c3_core::{ListMode, Model, Result, Term};

/// Scores by a function of two terms. If `directed`, its association is the opposite.
pub struct Toy<F> {
    pub name: &'static str,
    pub score: F,
    pub directed: bool,
}

pub fn toy<F: Fn(Term, Term) -> f32>(name: &'static str, score: F) -> Toy<F> {
    Toy { name, score, directed: false }
}

/// A number from 0 to 1 that depends on the pair and the seed in no useful way.
pub fn noise(seed: u64, a: Term, b: Term) -> f32 {
    let hash = foldhash::quality::FixedState::with_seed(seed).hash_one((a, b));
    (hash >> 40) as f32 / (1 << 24) as f32
}

impl<F: Fn(Term, Term) -> f32 + Send + Sync> Model for Toy<F> {
    fn name(&self) -> &str {
        self.name
    }

    fn pairs(&self, pairs: &[(Term, Term)]) -> Result<Vec<f32>> {
        Ok(pairs.iter().map(|&(a, b)| (self.score)(a, b)).collect())
    }

    fn matrix(&self, rows: &[Term], columns: &[Term]) -> Result<Array2<f32>> {
        let cell = |(row, column): (usize, usize)| (self.score)(rows[row], columns[column]);
        Ok(Array2::from_shape_fn((rows.len(), columns.len()), cell))
    }

    fn association(&self, cues: &[Term], responses: &[Term]) -> Result<Option<Array2<f32>>> {
        self.directed.then(|| Ok(-self.matrix(cues, responses)?)).transpose()
    }

    fn list_score(&self, list: &[Term], lure: Term, mode: ListMode) -> Result<f32> {
        let sum: f32 = list.iter().map(|&word| (self.score)(word, lure)).sum();
        Ok(if mode == ListMode::Activation { sum } else { sum / list.len() as f32 })
    }
}
