use foldhash::HashMap;

/// Sparse vectors arranged by id, so that one pass over another vector gives its dot product with
/// each of them, at the cost of the matches alone.
#[derive(Clone, Debug)]
pub struct Inverted {
    /// Where each id's cells lie.
    spans: HashMap<u32, (usize, usize)>,
    /// A vector's number and its value.
    cells: Vec<(u32, f32)>,
}

impl Inverted {
    /// Arranges vectors, numbered in the order given.
    pub fn new<V: Iterator<Item = (u32, f32)>>(vectors: impl Iterator<Item = V> + Clone) -> Self {
        let mut spans = HashMap::<u32, (usize, usize)>::default();
        vectors.clone().flatten().for_each(|(id, _)| spans.entry(id).or_default().1 += 1);
        let mut total = 0;
        for span in spans.values_mut() {
            (*span, total) = ((total, total), total + span.1);
        }
        let mut cells = vec![(0, 0.0); total];
        for (vector, number) in vectors.zip(0..) {
            for (id, value) in vector {
                let end = &mut spans.entry(id).or_default().1;
                cells[*end] = (number, value);
                *end += 1;
            }
        }
        Self { spans, cells }
    }

    /// Sets `dots[n]` to the dot product of `vector` and vector number `n`, for as many as `dots`
    /// has room for.
    pub fn dots(&self, vector: impl Iterator<Item = (u32, f32)>, dots: &mut [f32]) {
        dots.fill(0.0);
        for (id, value) in vector {
            let (start, end) = self.spans.get(&id).copied().unwrap_or_default();
            for &(number, other) in &self.cells[start..end] {
                let Some(dot) = dots.get_mut(number as usize) else { break };
                *dot += value * other;
            }
        }
    }
}
