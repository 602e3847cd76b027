//! Numbers strings as they are first seen, at a few bytes each beyond their text.

use std::array;
use std::hash::{BuildHasher, Hasher};
use std::mem;

use foldhash::quality::RandomState;

/// How many strings [`Interner::find_group`] takes.
pub(crate) const GROUP: usize = 64;

/// Strings end to end.
pub(crate) struct Arena {
    text: String,
    bounds: Vec<usize>,
}

impl Default for Arena {
    fn default() -> Self {
        Self { text: String::new(), bounds: vec![0] }
    }
}

impl Arena {
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn get(&self, id: u32) -> &str {
        &self.text[self.bounds[id as usize]..self.bounds[id as usize + 1]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len() as u32).map(|id| self.get(id))
    }

    #[inline]
    pub fn push(&mut self, string: &str) {
        self.text.push_str(string);
        self.bounds.push(self.text.len());
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.bounds.truncate(1);
    }

    /// Unlike [`get`](Self::get), this does not touch the text. It is empty past the last id.
    #[inline]
    fn bytes_of(&self, id: u32) -> &[u8] {
        match self.bounds.get(id as usize..) {
            Some(&[start, end, ..]) => &self.text.as_bytes()[start..end],
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Slot {
    hash: u32,
    id: u32,
}

const EMPTY: Slot = Slot { hash: 0, id: u32::MAX };

/// The most strings that an interner may take: that many leave ids to spare for any one chunk.
pub(crate) const MAX_STRINGS: usize = 1 << 31;

/// A hash table with linear probing, at most three quarters full, over an arena.
pub(crate) struct Interner {
    strings: Arena,
    slots: Vec<Slot>,
    hasher: RandomState,
}

impl Default for Interner {
    fn default() -> Self {
        Self { strings: Arena::default(), slots: vec![EMPTY; 16], hasher: RandomState::default() }
    }
}

impl Interner {
    pub fn len(&self) -> usize {
        self.strings.len()
    }

    /// The strings by id, without the memory of the table.
    pub fn into_strings(self) -> Arena {
        self.strings
    }

    pub fn intern(&mut self, string: &str) -> u32 {
        let hash = self.hash(string.as_bytes());
        if let Some(id) = self.find(hash, string.as_bytes()) {
            return id;
        }
        let id = self.len() as u32;
        self.strings.push(string);
        if self.len() > self.slots.len() / 4 * 3 {
            let larger = vec![EMPTY; 2 * self.slots.len()];
            let slots = mem::replace(&mut self.slots, larger);
            slots.into_iter().filter(|&slot| slot != EMPTY).for_each(|slot| self.place(slot));
        }
        self.place(Slot { hash, id });
        id
    }

    /// The ids of the first [`GROUP`] strings of `group`.
    ///
    /// A search waits for memory three times: for the slot, the bounds and the text. Taking each
    /// step for the whole group lets those waits overlap.
    pub fn find_group(&self, group: &Arena) -> impl Iterator<Item = Option<u32>> {
        let wanted: [&[u8]; GROUP] = array::from_fn(|i| group.bytes_of(i as u32));
        let hashes = wanted.map(|bytes| self.hash(bytes));
        let mut slots = hashes.map(|hash| self.slots[self.wrap(hash as usize)]);
        for (slot, hash) in slots.iter_mut().zip(hashes).filter(|(slot, hash)| slot.hash != *hash) {
            *slot = self.candidates(hash).next().unwrap_or(EMPTY);
        }
        let texts = slots.map(|slot| self.strings.bytes_of(slot.id));
        let is_right: [bool; GROUP] = array::from_fn(|i| texts[i] == wanted[i]);
        (0..group.len()).map(move |i| match slots[i] {
            EMPTY => None,
            slot if is_right[i] => Some(slot.id),
            _ => self.find(hashes[i], wanted[i]),
        })
    }

    /// The memory that this takes, and will take to grow if it is nearly full.
    pub fn bytes(&self) -> usize {
        let tables = if self.len() > self.slots.len() / 3 * 2 { 3 } else { 1 };
        let Arena { text, bounds } = &self.strings;
        text.len() + size_of_val(&bounds[..]) + tables * size_of_val(&self.slots[..])
    }

    fn find(&self, hash: u32, bytes: &[u8]) -> Option<u32> {
        self.candidates(hash).map(|slot| slot.id).find(|&id| self.strings.bytes_of(id) == bytes)
    }

    fn candidates(&self, hash: u32) -> impl Iterator<Item = Slot> {
        let run = (self.wrap(hash as usize)..).map(|at| self.slots[self.wrap(at)]);
        run.take_while(|&slot| slot != EMPTY).filter(move |slot| slot.hash == hash)
    }

    /// Earlier strings tend to be commoner, so they get the slots that are tried first.
    fn place(&mut self, mut slot: Slot) {
        let mut at = self.wrap(slot.hash as usize);
        while slot != EMPTY {
            if slot.id < self.slots[at].id {
                mem::swap(&mut slot, &mut self.slots[at]);
            }
            at = self.wrap(at + 1);
        }
    }

    #[inline]
    fn wrap(&self, at: usize) -> usize {
        at & (self.slots.len() - 1)
    }

    #[inline]
    fn hash(&self, bytes: &[u8]) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(bytes);
        hasher.finish() as u32
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn ids_are_places_in_a_plain_list(
            strings in vec("[abé]{0,5}", 0..300),
            wanted in vec("[abé]{0,5}", 0..=GROUP),
        ) {
            let (mut interner, mut list) = (Interner::default(), Vec::new());
            let place = |list: &[&str], string| list.iter().position(|&known| known == string);
            for string in &strings {
                if place(&list, string).is_none() {
                    list.push(string);
                }
                prop_assert_eq!(Some(interner.intern(string) as usize), place(&list, string));
            }
            let mut group = Arena::default();
            wanted.iter().for_each(|string| group.push(string));
            let found = interner.find_group(&group).map(|id| id.map(|id| id as usize));
            prop_assert!(found.eq(wanted.iter().map(|string| place(&list, string))));
            prop_assert!(interner.into_strings().iter().eq(list));
        }
    }
}
