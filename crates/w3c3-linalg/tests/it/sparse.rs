use std::collections::BTreeMap;

use fastrand::Rng;
use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use w3c3_linalg::*;

use crate::{assert_near, random_row, random_rows};

/// The product at each id that both vectors have.
fn products(a: &SparseVec, b: &SparseVec) -> Vec<f64> {
    let b = BTreeMap::from_iter(b.row().iter());
    a.row().iter().filter_map(|(id, x)| Some(f64::from(x) * f64::from(*b.get(&id)?))).collect()
}

/// Around the widths of registers, and far enough apart for the long list to be searched.
const LENGTHS: &[usize] = &[0, 1, 7, 8, 9, 15, 16, 17, 33, 100, 500, 2000];

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn intersections_hold_at_every_length_and_density(
        lengths in [select(LENGTHS), select(LENGTHS)],
        spread in select(&[1usize, 3, 50]),
        seed: u64,
    ) {
        let (mut random, width) = (Rng::with_seed(seed), 1 + spread * lengths[0].max(lengths[1]));
        let [a, b] = lengths.map(|cells| random_row(&mut random, width, cells));
        let (products, dot) = (products(&a, &b), sparse_dot(a.row(), b.row()));
        prop_assert_eq!(overlap(a.row().ids, b.row().ids), products.len());
        assert_near(dot, products.iter().sum(), 1e-5 * f64::from(dot));
        prop_assert_eq!(dot.to_bits(), sparse_dot(b.row(), a.row()).to_bits());
    }
}

#[test]
fn ids_use_all_32_bits() {
    let ids = |step: usize| (0..=u32::MAX).step_by(step << 24).collect::<Vec<_>>();
    assert_eq!(overlap(&ids(2), &ids(3)), ids(6).len());
}

#[test]
fn a_unit_vector_has_a_cosine_of_exactly_one_with_itself() {
    for row in random_rows(2, 50, 300, 70) {
        let square: f64 = products(&row, &row).iter().sum();
        let (unit, length) = row.into_unit();
        assert_near(length, square.sqrt(), 1e-5);
        assert_near(sparse_dot(unit.row(), unit.row()), 1.0, 1e-5);
        assert_eq!(unit_cosine(unit.row(), unit.row()), 1.0);
    }
    let (empty, length) = SparseVec::default().into_unit();
    assert_eq!((unit_cosine(empty.row(), empty.row()), length), (0.0, 0.0));
}

#[test]
fn inverted_vectors_give_every_dot_product() {
    let mut rows = random_rows(3, 30, 100, 12);
    rows.insert(4, SparseVec::default());
    let inverted = Inverted::new(rows.iter().map(|row| row.row().iter()));
    let mut dots = vec![f32::NAN; rows.len()];
    for probe in random_rows(4, 10, 150, 20) {
        inverted.dots(probe.row().iter(), &mut dots);
        for (row, &dot) in rows.iter().zip(&dots) {
            assert_near(dot, products(row, &probe).iter().sum(), 1e-5);
        }
    }
}

#[test]
fn sums_are_weighted_and_ordered() {
    let terms = [([(2, 1.0), (9, 2.0)], 2.0), ([(0, 4.0), (9, 8.0)], 0.5)];
    let sum = SparseVec::sum(terms.into_iter().map(|(cells, weight)| (cells.into_iter(), weight)));
    assert_eq!(sum, SparseVec::from_iter([(0, 2.0), (2, 2.0), (9, 8.0)]));
}

#[test]
fn only_positive_cells_are_kept() {
    let cells = [(0, -1.0), (1, 2.0), (2, 0.0), (3, f32::NAN), (4, 3.0), (5, -0.0)];
    assert_eq!(SparseVec::positive(cells.into_iter()), SparseVec::from_iter([(1, 2.0), (4, 3.0)]));
}

#[test]
fn phi_is_the_correlation_of_a_two_by_two_table() {
    let mut random = Rng::with_seed(5);
    for scale in [10, 1000, 100_000_000_000].repeat(100) {
        let [both, row, column, neither] = [(); 4].map(|()| random.u64(..scale) as f64);
        let total = both + row + column + neither;
        let margins = (both + row) * (both + column) * (neither + row) * (neither + column);
        // A margin of nothing or everything gives NaN here, and so 0.
        let phi = ((both * neither - row * column) / margins.sqrt()).max(0.0);
        let [row, column] = [row, column].map(|rest| Margin::new(both + rest, total));
        assert_near(root_phi(both, row, column, total), phi.sqrt(), 1e-6);
    }
}
