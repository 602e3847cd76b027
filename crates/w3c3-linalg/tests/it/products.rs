use w3c3_core::Job;
use w3c3_linalg::{SparseVec, Svd, Tall, Tiled};

use crate::{assert_near, random_rows};

/// More than one strip of columns.
const COLUMNS: usize = 70;
/// More than one tile each way, and no multiple of one.
const HEIGHT: usize = Tiled::BAND + 600;
const WIDTH: usize = Tiled::BAND + 300;

/// Any dense matrix will do, and an SVD is the only source of one.
fn dense(height: usize) -> Tall {
    let matrix = Tiled::new(&random_rows(7, COLUMNS, height, height), height);
    Svd::new(&matrix, COLUMNS, &Job::default(), "").unwrap().into_projection(1.0)
}

/// Checks `product` against `right` multiplied by the matrix with these cells, one at a time.
fn check(
    product: &Tall,
    height: usize,
    cells: impl Iterator<Item = (usize, usize, f32)>,
    right: &Tall,
) {
    let mut sums = vec![[0.0; COLUMNS]; height];
    for (row, column, value) in cells {
        let products = right.row(column).into_iter().map(|other| f64::from(value * other));
        sums[row].iter_mut().zip(products).for_each(|(sum, product)| *sum += product);
    }
    assert_eq!(product.width(), COLUMNS);
    for (row, sums) in sums.into_iter().enumerate() {
        product.row(row).into_iter().zip(sums).for_each(|(got, sum)| assert_near(got, sum, 1e-4));
    }
}

/// Some rows are empty, and most tiles lack some rows.
fn rows() -> Vec<SparseVec> {
    let mut rows = random_rows(8, HEIGHT, WIDTH, 5);
    rows.iter_mut().step_by(7).for_each(|row| *row = SparseVec::default());
    rows
}

fn cells(rows: &[SparseVec]) -> impl Iterator<Item = (usize, usize, f32)> {
    let rows = rows.iter().map(SparseVec::row).enumerate();
    rows.flat_map(|(number, row)| row.iter().map(move |(id, value)| (number, id as usize, value)))
}

#[test]
fn a_matrix_appended_in_bands_multiplies() {
    let (rows, right, mut matrix) = (rows(), dense(WIDTH), Tiled::new(&[], WIDTH));
    rows.chunks(Tiled::BAND).for_each(|band| matrix.append(band));
    assert_eq!((matrix.height(), matrix.cells()), (HEIGHT, cells(&rows).count()));
    check(&matrix.times(&right), HEIGHT, cells(&rows), &right);
}

#[test]
fn some_columns_transposed_add_to_a_sum() {
    let (rows, right, columns) = (rows(), dense(HEIGHT), 100..WIDTH - 50);
    let matrix = Tiled::of_columns(&rows, columns.clone()).transpose();
    let mut sums = matrix.times(&right);
    matrix.add_product(&right, &mut sums);
    let kept = cells(&rows).filter(|cell| columns.contains(&cell.1));
    let twice = kept.map(|(row, column, value)| (column - columns.start, row, 2.0 * value));
    check(&sums, columns.len(), twice, &right);
}
