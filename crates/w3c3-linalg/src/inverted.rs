use foldhash::HashMap;

use crate::vectorised;

/// An id that one vector in this many has is kept dense: SIMD over its zeros beats scattering.
const DENSE_RATIO: usize = 8;

/// Where an id's values lie.
#[derive(Clone, Copy, Debug)]
enum Span {
    Sparse { start: usize, end: usize },
    Dense { start: usize },
}

/// Sparse vectors arranged by id, so that one pass over another vector gives its dot product with
/// each of them, at the cost of the matches alone.
#[derive(Clone, Debug)]
pub struct Inverted {
    spans: HashMap<u32, Span>,
    /// A vector's number and its value.
    sparse: Vec<(u32, f32)>,
    /// Every vector's value.
    dense: Vec<f32>,
    vectors: usize,
}

impl Inverted {
    /// Arranges vectors, numbered in the order given.
    pub fn new<V: Iterator<Item = (u32, f32)>>(vectors: impl Iterator<Item = V> + Clone) -> Self {
        let mut counts = HashMap::<u32, usize>::default();
        vectors.clone().flatten().for_each(|(id, _)| *counts.entry(id).or_default() += 1);
        let (count, mut sparse_len, mut dense_len) = (vectors.clone().count(), 0, 0);
        let place = |(id, uses): (u32, usize)| {
            if uses * DENSE_RATIO >= count.max(8 * DENSE_RATIO) {
                dense_len += count;
                return (id, Span::Dense { start: dense_len - count });
            }
            sparse_len += uses;
            (id, Span::Sparse { start: sparse_len - uses, end: sparse_len - uses })
        };
        let mut spans: HashMap<u32, Span> = counts.into_iter().map(place).collect();
        let (mut sparse, mut dense) = (vec![(0, 0.0); sparse_len], vec![0.0; dense_len]);
        for (number, vector) in vectors.enumerate() {
            vector.for_each(|(id, value)| match spans.get_mut(&id) {
                Some(Span::Dense { start }) => dense[*start + number] += value,
                Some(Span::Sparse { end, .. }) => {
                    sparse[*end] = (number as u32, value);
                    *end += 1;
                }
                None => {}
            });
        }
        Self { spans, sparse, dense, vectors: count }
    }

    /// Sets `dots[n]` to the dot product of `vector` and vector number `n`, for as many as `dots`
    /// has room for.
    pub fn dots(&self, vector: impl Iterator<Item = (u32, f32)>, dots: &mut [f32]) {
        dots.fill(0.0);
        // Looking all ids up first lets their cache misses overlap.
        let found: Vec<_> =
            vector.filter_map(|(id, value)| Some((*self.spans.get(&id)?, value))).collect();
        vectorised(
            #[inline(always)]
            || {
                for (span, value) in found {
                    self.add(span, value, dots);
                }
            },
        );
    }

    #[inline(always)]
    fn add(&self, span: Span, value: f32, dots: &mut [f32]) {
        match span {
            Span::Dense { start } => {
                for (dot, other) in dots.iter_mut().zip(&self.dense[start..start + self.vectors]) {
                    *dot += value * other;
                }
            }
            Span::Sparse { start, end } => {
                for &(number, other) in &self.sparse[start..end] {
                    let Some(dot) = dots.get_mut(number as usize) else { break };
                    *dot += value * other;
                }
            }
        }
    }
}
