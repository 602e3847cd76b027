//! Each kernel against its plain formula.

mod directions;
mod products;
mod sparse;
mod svd;

use fastrand::Rng;
use w3c3_linalg::SparseVec;

/// About `cells` values from 0 to 1, at random ids below `width`.
fn random_row(random: &mut Rng, width: usize, cells: usize) -> SparseVec {
    let ids: std::collections::BTreeSet<u32> =
        (0..cells).map(|_| random.u32(..width as u32)).collect();
    ids.into_iter().map(|id| (id, random.f32())).collect()
}

fn random_rows(seed: u64, height: usize, width: usize, cells: usize) -> Vec<SparseVec> {
    let mut random = Rng::with_seed(seed);
    (0..height).map(|_| random_row(&mut random, width, cells)).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
}

#[track_caller]
fn assert_near(got: impl Into<f64>, expected: f64, tolerance: f64) {
    let got = got.into();
    assert!((got - expected).abs() <= tolerance, "got {got}, expected {expected}");
}
