//! The times of single calls. Criterion averages over many, which hides the slow ones.

use std::time::{Duration, Instant};

use w3c3::Result;

const FEWEST_CALLS: usize = 5;
const MOST_CALLS: usize = 100_000;

/// How long one call takes, one reading of the clock included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Latency {
    /// Half of the calls were no slower.
    pub median: Duration,
    /// The 99th percentile; of fewer than 100 calls, the slowest.
    pub p99: Duration,
    /// How many calls were timed.
    pub calls: usize,
}

impl Latency {
    /// Times calls until `budget` is spent.
    pub fn measure(budget: Duration, mut call: impl FnMut() -> Result<()>) -> Result<Self> {
        let (mut times, started) = (Vec::new(), Instant::now());
        while times.len() < FEWEST_CALLS || (times.len() < MOST_CALLS && started.elapsed() < budget)
        {
            let start = Instant::now();
            call()?;
            times.push(start.elapsed());
        }
        Ok(Self::of(times))
    }

    /// By nearest rank.
    fn of(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
        Self { median: at(50), p99: at(99), calls: times.len() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let of = |count| Latency::of((1..=count).rev().map(Duration::from_secs).collect());
        assert_eq!((of(200).median.as_secs(), of(200).p99.as_secs()), (100, 198));
        assert_eq!((of(5).median.as_secs(), of(5).p99.as_secs()), (3, 5));
    }
}
