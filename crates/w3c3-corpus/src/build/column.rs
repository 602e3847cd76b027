//! Turns strings into ids on many threads at once.
//!
//! The dictionary is only read meanwhile. The few strings that it lacks get provisional ids, which
//! are settled afterwards in input order, so ids do not depend on how the work was shared out.

use crate::interner::{Arena, GROUP, Interner};

/// A run of strings that is being looked up.
pub(super) struct Column<'a> {
    dictionary: &'a Interner,
    waiting: Arena,
    ids: Vec<u32>,
    unknown: Interner,
}

/// A run of ids, of which those from `known` on count into `unknown`.
pub(super) struct Provisional {
    ids: Vec<u32>,
    known: u32,
    unknown: Arena,
}

impl<'a> Column<'a> {
    pub fn new(dictionary: &'a Interner) -> Self {
        let (waiting, unknown) = Default::default();
        Self { dictionary, waiting, ids: Vec::new(), unknown }
    }

    pub fn len(&self) -> usize {
        self.ids.len() + self.waiting.len()
    }

    #[inline]
    pub fn push(&mut self, string: &str) {
        self.waiting.push(string);
        if self.waiting.len() == GROUP {
            self.look_up();
        }
    }

    pub fn finish(mut self) -> Provisional {
        self.look_up();
        let known = self.dictionary.len() as u32;
        Provisional { ids: self.ids, known, unknown: self.unknown.into_strings() }
    }

    #[inline(never)]
    fn look_up(&mut self) {
        let known = self.dictionary.len() as u32;
        let found = self.dictionary.find_group(&self.waiting).zip(0..);
        self.ids.extend(found.map(|(id, place)| {
            id.unwrap_or_else(|| known + self.unknown.intern(self.waiting.get(place)))
        }));
        self.waiting.clear();
    }
}

impl Provisional {
    /// Adds the unknown strings to the dictionary, and returns the final ids.
    pub fn settle(mut self, dictionary: &mut Interner) -> Vec<u32> {
        let settled: Vec<u32> = self.unknown.iter().map(|text| dictionary.intern(text)).collect();
        for id in self.ids.iter_mut().filter(|id| **id >= self.known) {
            *id = settled[(*id - self.known) as usize];
        }
        self.ids
    }
}
