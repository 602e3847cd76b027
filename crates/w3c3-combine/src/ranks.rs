//! Ranks with ties, and the table that ranks a score not seen before.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// What a regression works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    /// Scores and ratings as they are.
    Raw,
    /// The [`ranks`] of scores and of ratings.
    Ranks,
}

impl Scale {
    pub(crate) fn apply(self, values: &[f64]) -> Cow<'_, [f64]> {
        match self {
            Self::Raw => Cow::Borrowed(values),
            Self::Ranks => Cow::Owned(ranks(values)),
        }
    }
}

/// Each value's rank, from 1 for the smallest. Tied values share the mean of their ranks.
///
/// ```
/// assert_eq!(w3c3_combine::ranks(&[0.3, 0.1, 0.3, 0.9]), [2.5, 1.0, 2.5, 4.0]);
/// ```
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted: Vec<(f64, usize)> = values.iter().copied().zip(0..).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for tied in sorted.chunk_by(|a, b| a.0 == b.0) {
        let rank = below as f64 + (tied.len() + 1) as f64 / 2.0;
        tied.iter().for_each(|&(_, row)| ranks[row] = rank);
        below += tied.len();
    }
    ranks
}

/// Where a score would rank among the scores of a fit: ascending `(score, rank)` knots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RankTable(pub(crate) Vec<(f64, f64)>);

impl RankTable {
    /// Only the two ends of each of this many bands of ranks are kept. That bounds the table's
    /// size, is exact for up to as many pairs, and beyond them errs by under 0.1% of the ranks.
    const BANDS: f64 = 1024.0;

    pub(crate) fn new(scores: &[f64], ranks: &[f64]) -> Self {
        let mut knots: Vec<_> = scores.iter().copied().zip(ranks.iter().copied()).collect();
        knots.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let band = |knot: &(f64, f64)| (knot.1 * Self::BANDS / scores.len() as f64).floor();
        let bands = knots.chunk_by(|a, b| band(a) == band(b));
        let mut ends: Vec<_> = bands.flat_map(|band| [band[0], band[band.len() - 1]]).collect();
        ends.dedup();
        Self(ends)
    }

    /// Interpolates between knots, and is level beyond the outer ones.
    #[inline]
    pub(crate) fn rank(&self, score: f64) -> f64 {
        let (below, above) = self.0.split_at(self.0.partition_point(|knot| knot.0 <= score));
        match (below.last(), above.first()) {
            (Some(low), Some(high)) => {
                low.1 + (high.1 - low.1) * (score - low.0) / (high.0 - low.0)
            }
            (Some(end), None) | (None, Some(end)) => end.1,
            (None, None) => 0.0,
        }
    }

    pub(crate) fn is_ascending(&self) -> bool {
        !self.0.is_empty() && self.0.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn ranks_and_tables_agree_with_counting(values in prop::collection::vec(-9..9, 1..60)) {
            let values: Vec<f64> = values.into_iter().map(f64::from).collect();
            let ranked = ranks(&values);
            let table = RankTable::new(&values, &ranked);
            prop_assert!(table.is_ascending());
            for (&value, rank) in values.iter().zip(ranked) {
                let below = values.iter().filter(|&&other| other < value).count() as f64;
                let tied = values.iter().filter(|&&other| other == value).count() as f64;
                prop_assert_eq!(rank, below + (tied + 1.0) / 2.0);
                prop_assert_eq!(table.rank(value), rank);
            }
        }
    }

    #[test]
    fn the_two_zeros_tie() {
        assert_eq!(ranks(&[0.0, 1.0, -0.0]), [1.5, 3.0, 1.5]);
    }

    #[test]
    fn new_scores_fall_between_their_neighbours() {
        let table = RankTable::new(&[0.0, 0.5, 1.0], &[1.0, 2.0, 3.0]);
        assert_eq!([-1.0, 0.25, 2.0].map(|score| table.rank(score)), [1.0, 1.5, 3.0]);
    }

    #[test]
    fn a_large_table_is_thinned_within_its_bound() {
        let scores: Vec<f64> = (0..20_000).map(|i| f64::from(i - 5_000).max(0.0).powi(4)).collect();
        let ranked = ranks(&scores);
        let table = RankTable::new(&scores, &ranked);
        assert!(table.0.len() <= 2_050);
        assert!(scores.iter().zip(ranked).all(|(&s, rank)| (table.rank(s) - rank).abs() < 20.0));
    }
}
