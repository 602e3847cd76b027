//! Numbers strings as they are first seen, at a few bytes each beyond their text.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::{Error, Result};

#[derive(Default)]
pub(crate) struct Interner {
    strings: Arena,
    ids: HashTable<u32>,
    hasher: RandomState,
}

/// Strings end to end.
struct Arena {
    text: String,
    bounds: Vec<u32>,
}

impl Default for Arena {
    fn default() -> Self {
        Self { text: String::new(), bounds: vec![0] }
    }
}

impl Arena {
    #[inline]
    fn get(&self, id: u32) -> &str {
        &self.text[self.bounds[id as usize] as usize..self.bounds[id as usize + 1] as usize]
    }

    fn push(&mut self, string: &str) -> Result<u32> {
        let end = u32::try_from(self.text.len() + string.len()).or(Err(Error::DictionaryFull))?;
        self.text.push_str(string);
        self.bounds.push(end);
        Ok(self.bounds.len() as u32 - 2)
    }
}

impl Interner {
    pub fn len(&self) -> usize {
        self.strings.bounds.len() - 1
    }

    pub fn get(&self, id: u32) -> &str {
        self.strings.get(id)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|id| self.get(id))
    }

    #[inline]
    pub fn find(&self, string: &str) -> Option<u32> {
        self.ids.find(hash(&self.hasher, string), |&id| self.get(id) == string).copied()
    }

    pub fn intern(&mut self, string: &str) -> Result<u32> {
        let Self { strings, ids, hasher } = self;
        let rehash = |&id: &u32| hash(hasher, strings.get(id));
        match ids.entry(hash(hasher, string), |&id| strings.get(id) == string, rehash) {
            Entry::Occupied(entry) => Ok(*entry.get()),
            Entry::Vacant(entry) => Ok(*entry.insert(strings.push(string)?).get()),
        }
    }

    /// Takes the next id for an empty string that no search finds.
    pub fn reserve_id(&mut self) -> Result<u32> {
        self.strings.push("")
    }

    /// The most memory that this takes: a full table has 5.7 bytes a string, and three times that
    /// while it grows.
    pub fn bytes(&self) -> usize {
        self.strings.text.len() + (size_of::<u32>() + 18) * self.len()
    }
}

#[inline]
fn hash(state: &RandomState, string: &str) -> u64 {
    let mut hasher = state.build_hasher();
    hasher.write(string.as_bytes());
    hasher.finish()
}
