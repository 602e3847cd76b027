//! Fetches the files of a set that are not yet on disk, a few at a time.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::client::Client;
use super::transfer::Transfer;
use super::wikimedia::CONNECTIONS;
use super::{Result, cache};

/// Completes every transfer. `root` is locked only if something must be fetched; that keeps the
/// processes that share it from one another's partial files, and within the connection limit.
pub(super) fn fetch(client: &Client, root: &Path, what: &str, all: &[Transfer]) -> Result<()> {
    let pending = unfinished(client, what, all.iter().collect())?;
    if pending.is_empty() {
        return Ok(());
    }
    let _lock = cache::lock(client, root)?;
    // Another process may have fetched some before it gave up the lock.
    let pending = unfinished(client, what, pending)?;

    let sizes = pending.iter().map(|transfer| client.size(&transfer.url));
    let sizes = sizes.collect::<Result<Option<Vec<u64>>>>()?.unwrap_or_default();
    let total = sizes.into_iter().fold(0, u64::saturating_add);
    client.job.stage(&format!("Downloading {what}"), total);
    run_all(client, &pending)
}

fn unfinished<'a>(
    client: &Client,
    what: &str,
    transfers: Vec<&'a Transfer>,
) -> Result<Vec<&'a Transfer>> {
    let files = transfers.iter().filter_map(|transfer| transfer.path.metadata().ok());
    let bytes = files.map(|file| file.len()).sum();
    if bytes > 0 {
        client.job.stage(&format!("Checking {what}"), bytes);
    }
    let mut pending = Vec::new();
    for transfer in transfers {
        if !transfer.is_finished(client)? {
            pending.push(transfer);
        }
    }
    Ok(pending)
}

fn run_all(client: &Client, transfers: &[&Transfer]) -> Result<()> {
    let next = AtomicUsize::new(0);
    let first_error = OnceLock::new();
    let work = || {
        while let Some(transfer) = transfers.get(next.fetch_add(1, Ordering::Relaxed)) {
            if let Err(error) = transfer.run(client) {
                first_error.get_or_init(|| error);
                return client.abort();
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..CONNECTIONS {
            scope.spawn(work);
        }
        work();
    });
    first_error.into_inner().map_or(Ok(()), Err)
}
