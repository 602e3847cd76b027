//! A truncated SVD by block Lanczos on `AᵀA`, with full reorthogonalisation (Golub & Underwood
//! 1977). On the flat spectra of word matrices it needs far fewer products than power iteration.
//!
//! faer runs single-threaded on fixed slices of rows, so the thread count cannot change a bit.

use bytemuck::Zeroable;
use faer::linalg::matmul::matmul;
use faer::{Accum, Mat, MatMut, MatRef, Par, Side};
use rayon::prelude::*;
use w3c3_core::{Error, Job, Result};
use w3c3_store::Scratch;

use crate::tall::{Line, STRIP};
use crate::{Tall, Tiled};

/// The Krylov basis has this many vectors for each component asked for, and one strip more.
/// On COALS matrices that captures 99.8% of a converged SVD; 2 captures 99.5%.
const BASIS_PER_COMPONENT: f64 = 2.25;
/// Convergence takes this many steps however few components are asked for.
const LEAST_STRIPS: usize = 16;
/// Squared singular values below this share of the largest are rounding noise in `f32`.
const NOISE: f32 = 1e-5;
/// Rows that one thread multiplies at a time.
const SLICE: usize = 1024;

/// The largest singular values of a matrix, and their right singular vectors.
#[derive(Debug)]
pub struct Svd {
    values: Vec<f32>,
    vectors: Tall,
}

impl Svd {
    /// Finds `rank` components, or as many as the matrix has. It is one stage of the job.
    pub fn new(matrix: &Tiled, rank: usize, job: &Job, stage: &str) -> Result<Self> {
        let (width, size) = (matrix.width(), basis_size(matrix.width(), rank));
        let dense = width * (size + rank + 4 * STRIP) + matrix.height() * STRIP + 6 * size * size;
        job.spare_after("the SVD", 2 * matrix.cells() * Tiled::CELL_BYTES + 4 * dense)?;
        job.stage(stage, size.div_ceil(STRIP) as u64);
        let transposed = matrix.transpose();
        let mut basis = Basis { strips: Vec::new(), random: fastrand::Rng::with_seed(1) };
        let mut projected = Mat::<f32>::zeros(size, size);
        let mut next = Scratch::zeros(width);
        let mut left = Scratch::zeros(matrix.height());
        for start in (0..size).step_by(STRIP) {
            let columns = STRIP.min(size - start);
            let strip = basis.extend(next, columns);
            left.fill(Line::zeroed());
            matrix.add_strip_product(strip, &mut left);
            next = Scratch::zeros(width);
            transposed.add_strip_product(&left, &mut next);
            // Only the last two strips see the product: the projected matrix is block tridiagonal.
            let recent = basis.strips.len().saturating_sub(2);
            let seen = remove_span(&basis.strips[recent..], &mut next);
            Error::require(seen.is_all_finite(), "matrix", "finite")?;
            let height = start + columns - recent * STRIP;
            projected
                .submatrix_mut(recent * STRIP, start, height, columns)
                .copy_from(seen.submatrix(0, 0, height, columns));
            job.advance(1)?;
        }
        basis.ritz_pairs(projected.as_ref(), width, rank)
    }

    /// The singular values, largest first.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// `V · S^exponent`: a row of the matrix times this is that row's reduced vector.
    pub fn into_projection(mut self, exponent: f32) -> Tall {
        let weights: Vec<f32> = self.values.iter().map(|value| value.powf(exponent)).collect();
        for (strip, weights) in self.vectors.strips.iter_mut().zip(weights.chunks(STRIP)) {
            for line in strip.iter_mut() {
                line.0.iter_mut().zip(weights).for_each(|(value, weight)| *value *= weight);
            }
        }
        self.vectors
    }
}

fn basis_size(width: usize, rank: usize) -> usize {
    let wanted = (rank as f64 * BASIS_PER_COMPONENT) as usize + STRIP;
    wanted.div_ceil(STRIP).max(LEAST_STRIPS).saturating_mul(STRIP).min(width)
}

/// Orthonormal columns, a strip at a time.
struct Basis {
    strips: Vec<Scratch<Line>>,
    random: fastrand::Rng,
}

impl Basis {
    /// Adds a strip of `columns` that spans what is new in `strip`, at random where nothing is.
    fn extend(&mut self, mut strip: Scratch<Line>, columns: usize) -> &[Line] {
        if columns < STRIP || self.strips.is_empty() {
            // The first strip starts the sequence, and a short one only completes the space.
            self.randomise(&mut strip, 0..columns);
        }
        orthonormalise(&mut strip, columns);
        loop {
            remove_span(&self.strips, &mut strip);
            let lengths = orthonormalise(&mut strip, columns);
            // A column that shrank much is not yet orthogonal to working precision.
            if lengths.iter().all(|&length| length > 0.7) {
                break;
            }
            if let Some(lost) = lengths.iter().position(|&length| length < 1e-4) {
                self.randomise(&mut strip, lost..lost + 1);
                orthonormalise(&mut strip, columns);
            }
        }
        self.strips.push(strip);
        &self.strips[self.strips.len() - 1]
    }

    fn randomise(&mut self, strip: &mut [Line], columns: std::ops::Range<usize>) {
        for line in strip {
            line.0[columns.clone()].fill_with(|| self.random.f32() - 0.5);
        }
    }

    /// Solves the small eigenproblem, and carries its largest vectors back through the basis.
    fn ritz_pairs(&self, projected: MatRef<'_, f32>, width: usize, rank: usize) -> Result<Svd> {
        let size = projected.nrows();
        if size == 0 {
            return Ok(Svd { values: Vec::new(), vectors: Tall::zeros(width, 0) });
        }
        let not_finite = |_| Error::Parameter { name: "matrix", expected: "finite" };
        // The solver's tolerance is absolute.
        let scale = projected.norm_max().max(f32::MIN_POSITIVE);
        let eigen = (projected * faer::Scale(scale.recip()))
            .self_adjoint_eigen(Side::Upper)
            .map_err(not_finite)?;
        let squares = eigen.S().column_vector().reverse_rows();
        let real = squares.iter().take(rank).take_while(|&&square| square > squares[0] * NOISE);
        let values: Vec<f32> = real.map(|square| (square * scale).sqrt()).collect();
        let mut vectors = Tall::zeros(width, values.len());
        let mut mix = Mat::zeros(self.strips.len() * STRIP, vectors.strips.len() * STRIP);
        mix.submatrix_mut(0, 0, size, values.len())
            .copy_from(eigen.U().reverse_cols().subcols(0, values.len()));
        for (number, strip) in vectors.strips.iter_mut().enumerate() {
            add_combination(&self.strips, mix.subcols(number * STRIP, STRIP), 1.0, strip);
        }
        Ok(Svd { values, vectors })
    }
}

/// Makes the first `columns` orthonormal and the rest zero. Returns how long each was, once the
/// ones before it were taken out.
fn orthonormalise(strip: &mut [Line], columns: usize) -> Vec<f32> {
    let qr = view(strip).subcols(0, columns).qr();
    view_mut(strip).subcols_mut(0, columns).copy_from(qr.compute_thin_Q());
    view_mut(strip).subcols_mut(columns, STRIP - columns).fill(0.0);
    qr.thin_R().diagonal().column_vector().iter().map(|length| length.abs()).collect()
}

/// Takes the span of `basis` out of `strip`, and returns the coefficients taken.
fn remove_span(basis: &[Scratch<Line>], strip: &mut [Line]) -> Mat<f32> {
    let inner = |known: &Scratch<Line>| {
        let mut block = Mat::zeros(STRIP, STRIP);
        matmul(&mut block, Accum::Replace, view(known).transpose(), view(strip), 1.0, Par::Seq);
        block
    };
    let blocks: Vec<Mat<f32>> = basis.par_iter().map(inner).collect();
    let seen = Mat::from_fn(basis.len() * STRIP, STRIP, |i, j| blocks[i / STRIP][(i % STRIP, j)]);
    add_combination(basis, seen.as_ref(), -1.0, strip);
    seen
}

/// `sums += sign · basis · mix`.
fn add_combination(basis: &[Scratch<Line>], mix: MatRef<'_, f32>, sign: f32, sums: &mut [Line]) {
    sums.par_chunks_mut(SLICE).enumerate().for_each(|(slice, sums)| {
        let rows = slice * SLICE..slice * SLICE + sums.len();
        for (number, known) in basis.iter().enumerate() {
            let (known, mix) = (view(&known[rows.clone()]), mix.subrows(number * STRIP, STRIP));
            matmul(view_mut(sums), Accum::Add, known, mix, sign, Par::Seq);
        }
    });
}

fn view(lines: &[Line]) -> MatRef<'_, f32> {
    MatRef::from_row_major_slice(bytemuck::cast_slice(lines), lines.len(), STRIP)
}

fn view_mut(lines: &mut [Line]) -> MatMut<'_, f32> {
    let height = lines.len();
    MatMut::from_row_major_slice_mut(bytemuck::cast_slice_mut(lines), height, STRIP)
}
