//! Where long calls run: on a pool of this process, without the GIL.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use w3c3::Term;

use crate::error::{OrRaise, exception};

/// Terms shorter than this, together, are scored in microseconds.
const SHORT_BYTES: usize = 256;

/// Runs `work` on all threads, while other Python threads go on.
pub fn released<T: Send, E: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, E> + Send,
) -> PyResult<T>
where
    Result<T, E>: OrRaise<T>,
{
    let pool = pool(py)?;
    py.detach(|| pool.install(work)).or_raise()
}

/// The same, except that short terms are not worth leaving this thread for.
#[inline]
pub fn released_if_long<T: Send>(
    py: Python<'_>,
    terms: &[Term<'_>],
    work: impl FnOnce() -> w3c3::Result<T> + Send,
) -> PyResult<T> {
    let bytes = |term: &Term<'_>| term.text().len() + term.context().map_or(0, str::len);
    match terms.iter().map(bytes).sum() {
        ..SHORT_BYTES => work().or_raise(),
        _ => released(py, work),
    }
}

/// A forked child inherits a pool without its threads, and would wait on it for ever. So rayon's
/// global pool is never used, and each process starts its own. The GIL keeps a fork from
/// happening while the lock is held.
fn pool(_attached: Python<'_>) -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let (mut slot, process) =
        (POOL.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    if let Some((_, pool)) = slot.filter(|&(owner, _)| owner == process) {
        return Ok(pool);
    }
    let pool = Box::leak(Box::new(ThreadPoolBuilder::new().build().map_err(exception)?));
    Ok(slot.insert((process, pool)).1)
}
