/// The `k` items with the highest scores, best first. NaN never qualifies, and a tie goes to the
/// item that came first.
///
/// ```
/// let scored = [("a", 0.1), ("b", f32::NAN), ("c", 0.7), ("d", 0.1)];
/// assert_eq!(w3c3_core::top_k(scored, 2), [("c", 0.7), ("a", 0.1)]);
/// ```
pub fn top_k<T>(scored: impl IntoIterator<Item = (T, f32)>, k: usize) -> Vec<(T, f32)> {
    let keep_best = |best: &mut Vec<(T, f32)>| {
        best.sort_by(|a, b| b.1.total_cmp(&a.1));
        best.truncate(k);
    };
    let mut best = Vec::new();
    let mut bar = f32::NEG_INFINITY;
    scored.into_iter().for_each(|(item, score)| {
        if score > bar {
            best.push((item, score));
            if best.len() > k.saturating_mul(2) {
                keep_best(&mut best);
                bar = best.last().map_or(f32::INFINITY, |last| last.1);
            }
        }
    });
    keep_best(&mut best);
    best
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn agrees_with_a_stable_sort(scores in prop::collection::vec(0..9u8, 0..60), k in 0..20usize) {
            let mut sorted: Vec<_> = scores.into_iter().map(f32::from).enumerate().collect();
            let top = super::top_k(sorted.clone(), k);
            sorted.sort_by(|a, b| b.1.total_cmp(&a.1));
            sorted.truncate(k);
            prop_assert_eq!(top, sorted);
        }
    }
}
