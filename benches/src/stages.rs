//! The time of each stage of a build, as its progress reports mark them.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use w3c3::{Builder, Progress, Result};

#[derive(Default)]
struct Clock(Mutex<Vec<(String, Instant)>>);

impl Clock {
    fn marks(&self) -> MutexGuard<'_, Vec<(String, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Clock {
    fn stage(&self, name: &str, _total: u64) {
        self.marks().push((name.into(), Instant::now()));
    }
}

/// Builds an index, and returns each stage's name and time, in order.
pub fn timed_build(builder: Builder, path: &Path) -> Result<Vec<(String, Duration)>> {
    let clock = Arc::new(Clock::default());
    builder.progress(clock.clone()).build(path)?;
    clock.stage("the end", 0);
    let marks = clock.marks();
    Ok(marks
        .array_windows()
        .map(|[(name, start), (_, end)]| (name.clone(), *end - *start))
        .collect())
}
