//! Intersections of ascending id lists.

use std::cmp::Ordering;

use pulp::{Arch, Simd, WithSimd};
use w3c3_store::{SparseRow, prefetch};

/// From this ratio of lengths on, searching the long list beats walking it.
const SEARCH_RATIO: usize = 256;

/// The number of ids in both lists.
#[inline]
pub fn overlap(a: &[u32], b: &[u32]) -> usize {
    weighted_matches((a, Ones), (b, Ones)) as usize
}

/// The dot product of two sparse vectors. Swapping them does not change a bit of it.
#[inline]
pub fn sparse_dot(a: SparseRow<'_>, b: SparseRow<'_>) -> f32 {
    weighted_matches((a.ids, a.values), (b.ids, b.values))
}

/// The cosine of two sparse unit vectors without negative values; exactly 1 for equal ones.
#[inline]
pub fn unit_cosine(a: SparseRow<'_>, b: SparseRow<'_>) -> f32 {
    if a == b && !a.ids.is_empty() { 1.0 } else { sparse_dot(a, b).min(1.0) }
}

/// The values beside a list of ids.
trait Values: Copy {
    fn at(self, place: usize) -> f32;
    fn register<S: Simd>(self, simd: S, place: usize) -> S::f32s;
    fn prefetch(self) {}
}

#[derive(Clone, Copy)]
struct Ones;

impl Values for Ones {
    #[inline(always)]
    fn at(self, _: usize) -> f32 {
        1.0
    }

    #[inline(always)]
    fn register<S: Simd>(self, simd: S, _: usize) -> S::f32s {
        simd.splat_f32s(1.0)
    }
}

impl Values for &[f32] {
    #[inline(always)]
    fn at(self, place: usize) -> f32 {
        self[place]
    }

    #[inline(always)]
    fn register<S: Simd>(self, _: S, place: usize) -> S::f32s {
        S::as_simd_f32s(&self[place..place + S::F32_LANES]).0[0]
    }

    #[inline(always)]
    fn prefetch(self) {
        prefetch(self);
    }
}

type List<'a, V> = (&'a [u32], V);

#[inline]
fn weighted_matches<V: Values>(a: List<'_, V>, b: List<'_, V>) -> f32 {
    let (short, long) = match a.0.len().cmp(&b.0.len()).then_with(|| a.0.cmp(b.0)) {
        Ordering::Greater => (b, a),
        _ => (a, b),
    };
    if long.0.len() >= short.0.len().saturating_mul(SEARCH_RATIO) {
        search(short, 0, long, 0)
    } else {
        // The merge waits for each id before it knows the next, so fetch all their lines at once.
        for (ids, values) in [short, long] {
            prefetch(ids);
            values.prefetch();
        }
        Arch::new().dispatch(Merge { short, long })
    }
}

/// Looks up each id of `short` from place `i` on, in `long` from place `j` on.
#[inline(always)]
fn search<V: Values>(short: List<'_, V>, i: usize, long: List<'_, V>, j: usize) -> f32 {
    let mut sum = 0.0;
    for (i, id) in short.0.iter().enumerate().skip(i) {
        if let Ok(place) = long.0[j..].binary_search(id) {
            sum += short.1.at(i) * long.1.at(j + place);
        }
    }
    sum
}

struct Merge<'a, V> {
    short: List<'a, V>,
    long: List<'a, V>,
}

impl<V: Values> WithSimd for Merge<'_, V> {
    type Output = f32;

    /// Compares a register of the long list with a few ids of the short one, all against all, and
    /// moves on in whichever ends lower.
    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> f32 {
        const FEW: usize = 4;
        let (Self { short, long }, lanes) = (self, S::U32_LANES);
        let (mut i, mut j) = (0, 0);
        let mut sums = simd.splat_f32s(0.0);
        while let (Some(few), Some(many)) = (short.0.get(i..i + FEW), long.0.get(j..j + lanes)) {
            let ids = S::as_simd_u32s(many).0[0];
            let mut matched = simd.splat_f32s(0.0);
            for (place, &id) in few.iter().enumerate() {
                let equal = simd.equal_u32s(ids, simd.splat_u32s(id));
                matched = simd.select_f32s(equal, simd.splat_f32s(short.1.at(i + place)), matched);
            }
            sums = simd.mul_add_e_f32s(matched, long.1.register(simd, j), sums);
            let (few_end, many_end) = (few[FEW - 1], many[lanes - 1]);
            i += FEW * usize::from(few_end <= many_end);
            j += lanes * usize::from(many_end <= few_end);
        }
        let rest = match short.0.len() - i <= long.0.len() - j {
            true => search(short, i, long, j),
            false => search(long, j, short, i),
        };
        simd.reduce_sum_f32s(sums) + rest
    }
}
