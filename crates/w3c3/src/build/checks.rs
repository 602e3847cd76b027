//! What can be known to fail before hours are spent.

use std::path::Path;
use std::sync::Arc;

use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use w3c3_corpus::{Corpus, Inputs};
use w3c3_store::{Format, Writer};

use crate::{Error, Job, Progress, Result};

/// The least budget that any build is started with.
const LEAST_MEMORY: usize = 256 << 20;

/// The job for a budget, by default half of the machine's or its container's memory.
pub(super) fn job(memory: Option<usize>, progress: Arc<dyn Progress>) -> Result<Job> {
    let memory = memory.or_else(half_of_machine).unwrap_or(Job::default().memory());
    let job = Job::new(memory, progress);
    job.spare_after("any build", LEAST_MEMORY)?;
    Ok(job)
}

fn half_of_machine() -> Option<usize> {
    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(ram).ok()?;
    let total = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
    usize::try_from(total / 2).ok().filter(|&half| half > 0)
}

/// The folder must be writable, and a slip in the output's name must not cost the user a dump.
pub(super) fn replaceable(path: &Path, format: Format) -> Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    tempfile::tempfile_in(folder).map_err(w3c3_store::Error::io(path))?;
    let Ok(existing) = path.metadata() else { return Ok(()) };
    let (expected, extension, other) = match format {
        Format::INDEX => ("index", "w3c3", Format::CORPUS),
        _ => ("corpus", "corpus", Format::INDEX),
    };
    let named_so = path.extension().is_some_and(|found| found == extension) && !other.matches(path);
    match existing.is_file() && (existing.len() == 0 || named_so || format.matches(path)) {
        true => Ok(()),
        false => Err(Error::WouldReplace { path: path.into(), expected }),
    }
}

/// A corpus takes at least half the size of compressed dumps, and a tenth of plain ones.
pub(super) fn disk_for_corpus(inputs: &Inputs, writer: &Writer) -> Result<()> {
    let least = |path: &std::path::PathBuf| {
        let compressed = path.extension().is_some_and(|end| end == "bz2" || end == "gz");
        path.metadata().map_or(0, |file| file.len()) / if compressed { 2 } else { 10 }
    };
    disk(inputs.files().iter().map(least).sum(), writer)
}

/// An index holds at least the titles and anchors of its corpus, and a byte for each word.
pub(super) fn disk_for_index(corpus: &Corpus, writer: &Writer) -> Result<()> {
    let copied = |name: &str| name.starts_with("titles") || name.starts_with("anchors");
    let names: u64 = corpus.store().sections().filter(|s| copied(s.0)).map(|s| s.1).sum();
    disk(names + 8 * corpus.summary().links + corpus.summary().words.min(2 << 30), writer)
}

fn disk(needed: u64, writer: &Writer) -> Result<()> {
    match fs4::available_space(writer.folder()) {
        Ok(free) if free < needed => {
            Err(Error::Disk { path: writer.folder().into(), needed, free })
        }
        _ => Ok(()),
    }
}
