//! The mapping and the typed slices over it. All of the workspace's `unsafe` is here.
#![allow(unsafe_code)]

use std::fmt;
use std::fs::File;
use std::io;
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bytemuck::Pod;
use memmap2::{Mmap, MmapMut};

pub(crate) struct Map {
    bytes: Mmap,
    #[cfg_attr(not(unix), expect(dead_code))]
    file_backed: bool,
    pub path: PathBuf,
    pub damaged: AtomicBool,
}

impl Map {
    pub fn of_file(file: &File, path: &Path) -> io::Result<Self> {
        // SAFETY: sound while nobody truncates the file or rewrites its sections. w3c3 never does:
        // a writer only appends, and replaces a published file by renaming another over it.
        // `Store::open` passes this contract on to its callers.
        let bytes = unsafe { Mmap::map(file) }?;
        Ok(Self { bytes, file_backed: true, path: path.into(), damaged: false.into() })
    }

    /// Copies, since sections must be aligned and a caller's bytes need not be.
    pub fn of_bytes(bytes: &[u8], path: &Path) -> io::Result<Self> {
        let mut copy = MmapMut::map_anon(bytes.len())?;
        copy.copy_from_slice(bytes);
        let bytes = copy.make_read_only()?;
        Ok(Self { bytes, file_backed: false, path: path.into(), damaged: false.into() })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn release(&self) {
        #[cfg(unix)]
        if self.file_backed {
            // SAFETY: the pages of a shared, read-only file mapping come back unchanged when next
            // touched. A refusal only leaves them resident.
            let _ = unsafe { self.bytes.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
        }
    }
}

/// Hands freed heap pages back to the system, which glibc does not do by itself.
pub(crate) fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, is thread-safe, and touches free memory only.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Asks the processor to bring `items` into its cache, without waiting for them.
#[inline]
pub fn prefetch<T: Pod>(items: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for byte in bytemuck::cast_slice::<T, i8>(items).iter().step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch is only a hint.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(byte) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = items;
}

/// A slice of plain values that keeps its mapping alive.
#[derive(Clone)]
pub struct Array<T> {
    items: NonNull<[T]>,
    map: Arc<Map>,
}

// SAFETY: an array only reads from the mapping that it keeps alive, like an `Arc<[T]>`.
unsafe impl<T: Sync> Send for Array<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for Array<T> {}

impl<T: Pod> Array<T> {
    pub(crate) fn new(map: &Arc<Map>, range: Range<usize>) -> Option<Self> {
        let items: &[T] = bytemuck::try_cast_slice(map.bytes().get(range)?).ok()?;
        Some(Self { items: items.into(), map: map.clone() })
    }

    /// The item at a place that the file itself named; zero, and a damage mark, if there is none.
    #[inline]
    pub fn at(&self, place: usize) -> T {
        self.get(place).copied().unwrap_or_else(|| {
            self.mark_damaged();
            T::zeroed()
        })
    }

    /// Records that the file contradicts itself, for [`Store::check`](crate::Store::check).
    #[cold]
    pub fn mark_damaged(&self) {
        self.map.damaged.store(true, Ordering::Relaxed);
    }
}

impl<T> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `items` came from a checked slice of `map`, whose bytes neither move nor go
        // while `self` holds it.
        unsafe { self.items.as_ref() }
    }
}

impl<T> fmt::Debug for Array<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Array({} items)", self.len())
    }
}
