use std::fmt;
use std::sync::Arc;

use crate::{Error, Result};

/// Hears how long work is going, and may stop it. Calls come from any thread.
pub trait Progress: Send + Sync {
    /// A stage of `total` steps begins, ending the one before. A total of 0 is unknown.
    fn stage(&self, _name: &str, _total: u64) {}

    /// The current stage has done `steps` more.
    fn advance(&self, _steps: u64) {}

    /// Something that the user should know about the result.
    fn note(&self, _message: &str) {}

    /// Whether the work should stop at the next step.
    fn cancelled(&self) -> bool {
        false
    }
}

/// Reports nothing.
impl Progress for () {}

/// The conditions of long work: its memory budget and who hears of its progress. Neither changes
/// the result. Threads come from the current rayon pool.
#[derive(Clone)]
pub struct Job {
    memory: usize,
    reserved: usize,
    progress: Arc<dyn Progress>,
}

impl Default for Job {
    /// A silent job with 4 GiB, or all that a 32-bit machine can address.
    fn default() -> Self {
        Self::new(u32::MAX as usize, Arc::new(()))
    }
}

impl Job {
    /// A job that may keep `memory` bytes resident, mapped pages included.
    pub fn new(memory: usize, progress: Arc<dyn Progress>) -> Self {
        Self { memory, reserved: 0, progress }
    }

    /// The same job for a stage that runs while its caller holds `bytes` more.
    pub fn reserving(&self, bytes: usize) -> Self {
        Self { reserved: self.reserved + bytes, ..self.clone() }
    }

    /// The bytes that the work may use.
    pub fn memory(&self) -> usize {
        self.memory.saturating_sub(self.reserved)
    }

    /// The bytes left once `needed` are set aside for `what`, or the error that they do not fit.
    pub fn spare_after(&self, what: &'static str, needed: usize) -> Result<usize> {
        let needed = needed + self.reserved;
        self.memory.checked_sub(needed).ok_or(Error::Memory { what, needed, budget: self.memory })
    }

    /// Begins a stage of `total` steps.
    pub fn stage(&self, name: &str, total: u64) {
        self.progress.stage(name, total);
    }

    /// Reports `steps` more, and fails with [`Error::Cancelled`] if the work should stop.
    pub fn advance(&self, steps: u64) -> Result<()> {
        self.progress.advance(steps);
        if self.progress.cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Tells the user something about the result.
    pub fn note(&self, message: &str) {
        self.progress.note(message);
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("memory", &self.memory).finish_non_exhaustive()
    }
}
