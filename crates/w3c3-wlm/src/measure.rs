//! The formulas of Milne & Witten (2008), as Wikipedia Miner 1.1 computes them.

use std::f32::consts::FRAC_2_PI;

/// `max(0, 1 − (ln max(|A|,|B|) − ln |A∩B|) / (ln N − ln min(|A|,|B|)))`, and 0 if disjoint.
#[inline]
pub(crate) fn in_link_relatedness(a: usize, b: usize, shared: f32, articles: u32) -> f32 {
    if shared == 0.0 {
        return 0.0;
    }
    let (larger, smaller) = (a.max(b) as f32, a.min(b) as f32);
    if shared == larger {
        return 1.0;
    }
    let spread = (articles as f32 / smaller).ln().max(0.0);
    (1.0 - (larger / shared).ln() / spread).max(0.0)
}

/// The weight of a link to a target with this many in-links: `ln(N / links)`, at least 0.
pub(crate) fn link_weight(in_links: usize, articles: u32) -> f32 {
    (articles as f32 / in_links.max(1) as f32).ln().max(0.0)
}

/// `1 − (2/π)·acos(cosine)`, which is `(2/π)·asin(cosine)`.
#[inline]
pub(crate) fn out_link_relatedness(cosine: f32) -> f32 {
    // The slope is infinite at 1, where it would turn rounding into a visible difference.
    match cosine {
        ..=0.0 => 0.0,
        0.999_99.. => 1.0,
        _ => FRAC_2_PI * cosine.asin(),
    }
}

/// Moves `relatedness` a `share` of the way to 1 for each of the 0, 1 or 2 direct links.
#[inline]
pub(crate) fn with_direct_links(relatedness: f32, links: u32, share: f32) -> f32 {
    (0..links).fold(relatedness, |relatedness, _| relatedness + share * (1.0 - relatedness))
}

/// What two terms gain when together they form an anchor used `uses` times: `ln(n) / 30`.
#[inline]
pub(crate) fn phrase_boost(uses: u32) -> f32 {
    if uses > 1 { (uses as f32).ln() / 30.0 } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn worked_examples() {
        assert!((in_link_relatedness(50, 20, 10.0, 1000) - 0.588_592).abs() < 1e-6);
        assert!((out_link_relatedness(0.5) - 0.333_333).abs() < 1e-6);
    }
}
