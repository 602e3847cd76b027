use std::alloc::{Layout, handle_alloc_error};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

/// A buffer of this many bytes must not come on top of what an earlier stage has freed.
const LARGE: usize = 16 << 20;

/// A large zeroed buffer for a build's working tables.
///
/// Unlike a `Vec`, it goes back to the system when dropped, so that one stage's memory does not
/// count against the next, and it asks for huge pages, which random access needs.
#[derive(Debug)]
pub struct Scratch<T> {
    bytes: MmapMut,
    item: PhantomData<T>,
}

impl<T: Pod> Scratch<T> {
    /// A buffer of `len` zeros.
    pub fn zeros(len: usize) -> Self {
        if len * size_of::<T>() >= LARGE {
            crate::map::trim_heap();
        }
        let bytes = MmapMut::map_anon(len * size_of::<T>()).unwrap_or_else(|_| {
            handle_alloc_error(Layout::array::<T>(len).unwrap_or(Layout::new::<T>()))
        });
        #[cfg(target_os = "linux")]
        populate(&bytes);
        Self { bytes, item: PhantomData }
    }
}

/// Has the system zero the pages on all threads. Left for later, a page that is read before it is
/// written faults twice. A refusal only leaves them for later.
#[cfg(target_os = "linux")]
fn populate(bytes: &MmapMut) {
    use memmap2::Advice;
    use rayon::prelude::*;

    const HUGE_PAGE: usize = 2 << 20;
    let _ = bytes.advise(Advice::HugePage);
    (0..bytes.len()).into_par_iter().step_by(HUGE_PAGE).for_each(|start| {
        let _ =
            bytes.advise_range(Advice::PopulateWrite, start, HUGE_PAGE.min(bytes.len() - start));
    });
}

impl<T: Pod> Deref for Scratch<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.bytes)
    }
}

impl<T: Pod> DerefMut for Scratch<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.bytes)
    }
}
