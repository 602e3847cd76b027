//! The truncated SVD against a dense one in `f64`.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use faer::Mat;
use w3c3_core::{Error, Job};
use w3c3_linalg::{SparseVec, Svd, Tiled};

use crate::{assert_near, dot, random_rows};

fn factor(rows: &[SparseVec], width: usize, rank: usize) -> w3c3_core::Result<Svd> {
    Svd::new(&Tiled::new(rows, width), rank, &Job::default(), "")
}

fn dense_values(rows: &[SparseVec], width: usize) -> Vec<f64> {
    let cell = |row: usize, column: usize| f64::from(rows[row].row().value_at(column as u32));
    Mat::from_fn(rows.len(), width, cell).singular_values().unwrap()
}

/// Checks that the vectors are orthonormal and that the matrix stretches each by its value.
/// Returns the values.
fn checked_values(rows: &[SparseVec], width: usize, rank: usize) -> Vec<f32> {
    let svd = factor(rows, width, rank).unwrap();
    let values = svd.values().to_vec();
    let right = svd.into_projection(0.0);
    let left = Tiled::new(rows, width).times(&right);
    let largest = f64::from(values[0]);
    for (matrix, height, is_left) in [(right, width, false), (left, rows.len(), true)] {
        let rows: Vec<Vec<f32>> = (0..height).map(|row| matrix.row(row)).collect();
        let columns: Vec<Vec<f32>> =
            (0..values.len()).map(|i| rows.iter().map(|row| row[i]).collect()).collect();
        for (i, column) in columns.iter().enumerate() {
            let (length, scale) = if is_left { (values[i].into(), largest) } else { (1.0, 1.0) };
            let tolerance = 1e-4 * scale * scale;
            assert_near(dot(column, column), length * length, tolerance);
            columns[..i].iter().for_each(|other| assert_near(dot(column, other), 0.0, tolerance));
        }
    }
    values
}

fn check_exact(rows: &[SparseVec], width: usize, rank: usize, components: usize) {
    let (values, exact) = (checked_values(rows, width, rank), dense_values(rows, width));
    assert_eq!(values.len(), components, "{} by {width}", rows.len());
    values.iter().zip(&exact).for_each(|(&got, &value)| assert_near(got, value, 1e-4 * exact[0]));
}

#[test]
fn a_matrix_that_the_basis_spans_is_factored_exactly() {
    let shapes = [(1, 1), (1, 9), (9, 1), (3, 5), (150, 63), (150, 64), (150, 65), (40, 200)];
    for (height, width) in shapes {
        let rows = random_rows(9, height, width, width.div_ceil(2));
        check_exact(&rows, width, 500, height.min(width));
    }
    check_exact(&random_rows(9, 150, 100, 30), 100, 20, 20);
}

#[test]
fn the_rank_is_lowered_to_the_matrix_s_own() {
    for (rank, width) in [(1, 70), (5, 130), (70, 200), (5, 3000)] {
        let distinct = random_rows(10, rank, width, 40);
        let rows: Vec<SparseVec> = distinct.into_iter().cycle().take(90).collect();
        check_exact(&rows, width, 100, rank);
    }
}

#[test]
fn equal_values_are_all_found() {
    let identity: Vec<SparseVec> = (0..150).map(|id| SparseVec::from_iter([(id, 2.0)])).collect();
    check_exact(&identity, 150, 150, 150);
}

#[test]
fn tiny_and_huge_values_factor_alike() {
    for scale in [1e-6, 1e6] {
        let scaled = |row: SparseVec| row.row().iter().map(|(id, x)| (id, scale * x)).collect();
        let rows: Vec<SparseVec> = random_rows(11, 200, 130, 30).into_iter().map(scaled).collect();
        check_exact(&rows, 130, 60, 60);
    }
}

#[test]
fn a_matrix_of_nothing_has_no_components() {
    for (height, width) in [(0, 0), (0, 5), (5, 0), (5, 5), (10, 300)] {
        let svd = factor(&vec![SparseVec::default(); height], width, 50).unwrap();
        assert!(svd.values().is_empty(), "{height} by {width}");
    }
}

#[test]
fn a_flat_spectrum_wider_than_the_basis_is_captured_at_any_rank() {
    let (rows, width) = (random_rows(12, 250, 2500, 60), 2500);
    let exact = dense_values(&rows, width);
    for rank in [1, 10, 100] {
        let values = checked_values(&rows, width, rank);
        let share = dot(&values, &values) / exact[..rank].iter().map(|s| s * s).sum::<f64>();
        assert!((0.995..1.0001).contains(&share), "rank {rank} captured {share}");
    }
}

#[test]
fn the_thread_count_changes_no_bit() {
    let (rows, width) = (random_rows(13, 2600, 2300, 9), 2300);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let svd = pool.install(|| factor(&rows, width, 70).unwrap());
        let vectors = svd.into_projection(1.0);
        (0..width).flat_map(|row| vectors.row(row)).map(f32::to_bits).collect::<Vec<_>>()
    });
    assert!(one == three);
}

#[test]
fn a_matrix_that_is_not_finite_is_refused() {
    for value in [f32::NAN, f32::INFINITY, f32::MAX] {
        let (sender, receiver) = mpsc::channel();
        let rows = [SparseVec::from_iter([(0, 1.0), (150, value)])];
        // On a thread of its own, since the failure to fear is an endless loop.
        std::thread::spawn(move || sender.send(factor(&rows, 200, 100)).is_ok());
        let result = receiver.recv_timeout(Duration::from_secs(60)).expect("an answer");
        assert!(matches!(result, Err(Error::Parameter { .. })), "{value} gave {result:?}");
    }
}

#[test]
fn a_budget_too_small_is_refused() {
    let matrix = Tiled::new(&random_rows(14, 100, 100, 9), 100);
    let result = Svd::new(&matrix, 50, &Job::new(1000, Arc::new(())), "");
    assert!(matches!(result, Err(Error::Memory { .. })));
}
