//! Strings by number, and numbers by string.

use xxhash_rust::xxh3::xxh3_64;

use crate::{Array, Result, Rows, Store, Writer};

const EMPTY_SLOT: u32 = u32::MAX;

/// Strings, numbered from 0.
#[derive(Clone, Debug)]
pub struct Strings(Rows<u8>);

impl Strings {
    /// The number of strings.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no strings.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One string; empty, and a damage mark, if it is out of bounds or not UTF-8.
    #[inline]
    pub fn get(&self, id: usize) -> &str {
        str::from_utf8(self.0.row(id)).unwrap_or_else(|_| {
            self.0.items.mark_damaged();
            ""
        })
    }

    /// Every string, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|id| self.get(id))
    }
}

/// Distinct [`Strings`] with a hash table over them, probed in place.
#[derive(Clone, Debug)]
pub struct Dictionary {
    strings: Strings,
    slots: Array<u32>,
}

impl Dictionary {
    /// The number of a string.
    #[inline]
    pub fn find(&self, key: &str) -> Option<u32> {
        probe(key, self.slots.len())
            .map(|slot| self.slots[slot])
            .take_while(|&id| id != EMPTY_SLOT)
            .find(|&id| self.strings.0.row(id as usize) == key.as_bytes())
    }

    /// The strings by number.
    #[inline]
    pub fn strings(&self) -> &Strings {
        &self.strings
    }
}

/// The slots to try for `key`: each of them once, from where its hash points.
#[inline]
fn probe(key: &str, slots: usize) -> impl Iterator<Item = usize> + use<> {
    let first = ((u128::from(xxh3_64(key.as_bytes())) * slots as u128) >> 64) as usize;
    (first..slots).chain(0..first)
}

fn slots_name(name: &str) -> String {
    format!("{name}.slots")
}

impl Store {
    /// The strings that [`Writer::strings`] or [`Writer::dictionary`] wrote.
    pub fn strings(&self, name: &str) -> Result<Strings> {
        self.rows(name).map(Strings)
    }

    /// The dictionary that [`Writer::dictionary`] wrote.
    pub fn dictionary(&self, name: &str) -> Result<Dictionary> {
        Ok(Dictionary { strings: self.strings(name)?, slots: self.array(&slots_name(name))? })
    }
}

impl Writer {
    /// Writes strings, numbered in the order given.
    pub fn strings(
        &mut self,
        name: &str,
        strings: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<()> {
        let mut rows = self.rows(name)?;
        strings.into_iter().try_for_each(|string| rows.push(string.as_ref().as_bytes()))?;
        rows.finish()
    }

    /// Writes distinct strings, numbered in the order given, and a table to find them by.
    pub fn dictionary(
        &mut self,
        name: &str,
        strings: impl ExactSizeIterator<Item = impl AsRef<str>>,
    ) -> Result<()> {
        let mut slots = vec![EMPTY_SLOT; 2 * strings.len()];
        let entered = strings.zip(0..).map(|(string, id)| {
            let free = probe(string.as_ref(), slots.len()).find(|&slot| slots[slot] == EMPTY_SLOT);
            slots[free.expect("half of the slots stay empty")] = id;
            string
        });
        self.strings(name, entered)?;
        self.array(&slots_name(name), &slots)
    }
}
