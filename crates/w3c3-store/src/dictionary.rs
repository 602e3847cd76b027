//! Strings by number, and numbers by string.

use std::borrow::Cow;

use xxhash_rust::xxh3::xxh3_64;

use crate::{Array, Result, Rows, Scratch, Store, Writer};

const EMPTY_SLOT: u32 = u32::MAX;
/// Without a limit, a million documents of one title would take quadratic time.
const MAX_NAMESAKES: usize = 64;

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

/// [`Strings`] with a hash table over them, probed in place.
#[derive(Clone, Debug)]
pub struct Dictionary {
    strings: Strings,
    slots: Array<u32>,
}

impl Dictionary {
    /// The number of a string.
    #[inline]
    pub fn find(&self, key: impl AsRef<[u8]>) -> Option<u32> {
        let key = key.as_ref();
        self.candidates(key).find(|&id| self.strings.0.row(id as usize) == key)
    }

    /// The strings that were entered under `key`, and seldom another.
    #[inline]
    pub fn candidates(&self, key: &[u8]) -> impl Iterator<Item = u32> + use<'_> {
        let (hash, tag_bits) = (xxh3_64(key), tag_bits(self.slots.len()));
        let slots = probe(hash, self.slots.len()).map(|slot| self.slots[slot]);
        let tagged =
            move |slot: u32| ((slot ^ hash as u32) & tag_bits == 0).then_some(slot & !tag_bits);
        slots.take_while(|&slot| slot != EMPTY_SLOT).filter_map(tagged)
    }

    /// Starts to fetch where a search for `key` begins.
    #[inline]
    pub fn prefetch(&self, key: &[u8]) {
        let first = probe(xxh3_64(key), self.slots.len()).next();
        first.inspect(|&slot| crate::prefetch(&self.slots[slot..=slot]));
    }

    /// The strings by number.
    #[inline]
    pub fn strings(&self) -> &Strings {
        &self.strings
    }
}

/// The slots to try for a hash: each of them once, from where it points.
#[inline]
fn probe(hash: u64, slots: usize) -> impl Iterator<Item = usize> {
    let first = ((u128::from(hash) * slots as u128) >> 64) as usize;
    (first..slots).chain(0..first)
}

/// The bits of a slot that no string's number needs. They hold those of its hash, so that a search
/// passes other strings without fetching them.
#[inline]
fn tag_bits(slots: usize) -> u32 {
    !u32::MAX.unbounded_shr(((slots / 2) as u32).leading_zeros())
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
    pub fn dictionary<'s>(
        &mut self,
        name: &str,
        strings: impl IntoIterator<Item = &'s str>,
    ) -> Result<()> {
        self.dictionary_by(name, strings, |string| string.into())
    }

    /// Like [`dictionary`](Self::dictionary), but enters each string under a key of its own, for
    /// [`Dictionary::candidates`]. At most 64 strings are entered under one key.
    pub fn dictionary_by<'s>(
        &mut self,
        name: &str,
        strings: impl IntoIterator<Item = &'s str>,
        key: impl Fn(&'s str) -> Cow<'s, str>,
    ) -> Result<()> {
        let mut hashes = Vec::new();
        let hash = |string: &&'s str| hashes.push(xxh3_64(key(string).as_bytes()));
        self.strings(name, strings.into_iter().inspect(hash))?;
        let mut slots = Scratch::zeros(2 * hashes.len());
        slots.fill(EMPTY_SLOT);
        let tag_bits = tag_bits(slots.len());
        for (&hash, id) in hashes.iter().zip(0..) {
            let (entry, mut namesakes) = (hash as u32 & tag_bits | id, 0);
            for slot in probe(hash, slots.len()) {
                match slots[slot] {
                    EMPTY_SLOT => slots[slot] = entry,
                    other if (other ^ entry) & tag_bits != 0 => {}
                    other => namesakes += usize::from(hashes[(other & !tag_bits) as usize] == hash),
                }
                if slots[slot] == entry || namesakes == MAX_NAMESAKES {
                    break;
                }
            }
        }
        self.array(&slots_name(name), &slots)
    }
}
