use std::borrow::{Borrow, Cow};

use crate::vectorised;

/// Rows are padded with zeros to a multiple of this, so each starts on a cache line.
pub(crate) const ROW_ALIGNMENT: usize = 64;

/// Where a dense vector points, in 8 bits a dimension.
///
/// At 500 dimensions the rounding moves a cosine by about 0.001. In return a scan reads a quarter
/// of the memory, and integer sums make every path through the code give the same score.
#[derive(Clone, Debug, PartialEq)]
pub struct Direction<'a> {
    pub(crate) cells: Cow<'a, [i8]>,
    /// The squared length of `cells`.
    pub(crate) square: f32,
}

impl Direction<'_> {
    /// Rounds a vector, scaled so that its largest value is ±127.
    pub fn of(vector: &[f32]) -> Direction<'static> {
        let mut cells = vec![0; vector.len().next_multiple_of(ROW_ALIGNMENT)];
        let square = vectorised(
            #[inline(always)]
            || {
                let peak = vector.iter().map(|value| value.abs().to_bits()).max().unwrap_or(0);
                let scale = 127.0 / f32::from_bits(peak);
                for (cell, value) in cells.iter_mut().zip(vector) {
                    *cell = (value * scale).round_ties_even() as i8;
                }
                dot(&cells, &cells) as f32
            },
        );
        Direction { cells: cells.into(), square }
    }

    /// The direction of a weighted sum of unit vectors, unless they cancel or there are none.
    pub fn sum<'d>(
        terms: impl Iterator<Item = (Direction<'d>, f32)>,
    ) -> Option<Direction<'static>> {
        let mut sum = Vec::new();
        for (direction, weight) in terms {
            sum.resize(direction.cells.len(), 0.0);
            vectorised(
                #[inline(always)]
                || {
                    for (sum, value) in sum.iter_mut().zip(direction.unit()) {
                        *sum += weight * value;
                    }
                },
            );
        }
        Some(Direction::of(&sum)).filter(|sum| sum.square > 0.0)
    }

    /// The values of the unit vector, padding included.
    pub fn unit(&self) -> impl Iterator<Item = f32> {
        let scale = self.square.sqrt().recip();
        self.cells.iter().map(move |&cell| f32::from(cell) * scale)
    }

    /// Starts to fetch the vector, for a comparison soon.
    #[inline]
    pub fn prefetch(&self) {
        w3c3_store::prefetch(&self.cells);
    }

    /// The cosine of the angle between two directions.
    #[inline]
    pub fn cosine(&self, other: &Direction<'_>) -> f32 {
        vectorised(
            #[inline(always)]
            || self.cosine_inline(other),
        )
    }

    /// Fills `scores` with the cosine to each of `others`; NaN where there is none.
    #[inline]
    pub fn cosines<'d, D: Borrow<Direction<'d>>>(
        &self,
        others: impl Iterator<Item = Option<D>>,
        scores: &mut [f32],
    ) {
        vectorised(
            #[inline(always)]
            || {
                for (score, other) in scores.iter_mut().zip(others) {
                    *score = match other {
                        Some(other) => self.cosine_inline(other.borrow()),
                        None => f32::NAN,
                    };
                }
            },
        );
    }

    #[inline(always)]
    fn cosine_inline(&self, other: &Direction<'_>) -> f32 {
        let cosine = dot(&self.cells, &other.cells) as f32 / (self.square * other.square).sqrt();
        cosine.clamp(-1.0, 1.0)
    }
}

#[inline(always)]
fn dot(a: &[i8], b: &[i8]) -> i32 {
    // The compiler vectorises the plain loop too, but at half of this width.
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = pulp::x86::V4::try_new() {
        let mut sums = simd.splat_i32x16(0);
        for (a, b) in a.as_chunks::<32>().0.iter().zip(b.as_chunks::<32>().0) {
            let a = simd.convert_i8x32_to_i16x32(pulp::cast(*a));
            let b = simd.convert_i8x32_to_i16x32(pulp::cast(*b));
            sums = simd.wrapping_add_i32x16(sums, simd.multiply_wrapping_add_adjacent_i16x32(a, b));
        }
        return simd.avx512f._mm512_reduce_add_epi32(pulp::cast(sums));
    }
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}
