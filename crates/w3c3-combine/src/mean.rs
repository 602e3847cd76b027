//! Unweighted W3C3.

/// The names of the three parts, in the order that every `[_; 3]` of this crate uses.
pub const PARTS: [&str; 3] = ["coals", "esa", "wlm"];

/// The mean of the three raw scores (Olney, Dale & D'Mello 2012).
///
/// An absent part counts as 0. A pair that no part can score has no mean.
///
/// ```
/// use w3c3_combine::mean;
///
/// assert_eq!(mean([Some(0.75), Some(0.5), Some(0.25)]), Some(0.5));
/// assert_eq!(mean([Some(0.75), None, None]), Some(0.25));
/// assert_eq!(mean([None; 3]), None);
/// ```
#[inline]
pub fn mean(parts: [Option<f32>; 3]) -> Option<f32> {
    absent_as_zero(parts).map(|[coals, esa, wlm]| (coals + esa + wlm) / 3.0)
}

/// The parts with 0 for those absent, or `None` if all are.
#[inline]
pub(crate) fn absent_as_zero(parts: [Option<f32>; 3]) -> Option<[f32; 3]> {
    // Batches mark a missing score with NaN, which must not leak into a combination.
    let parts = parts.map(|part| part.filter(|score| score.is_finite()));
    parts.iter().any(Option::is_some).then(|| parts.map(|part| part.unwrap_or(0.0)))
}
