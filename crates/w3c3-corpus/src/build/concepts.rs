//! Follows redirects, and numbers the concepts. Titles are ids of the title dictionary.

use std::mem;

use w3c3_core::ConceptId;

const NONE: u32 = u32::MAX;

/// What the pages have said of each title.
#[derive(Default)]
pub(super) struct Titles {
    pub articles: Vec<u32>,
    /// Each redirect and its target.
    pub redirects: Vec<(u32, u32)>,
    /// One for every title.
    pub is_linked: Vec<bool>,
    /// In the order of their first links, which does not depend on where redirects lie.
    linked: Vec<u32>,
}

pub(super) struct Concepts {
    /// The title of each concept: the articles, then the link targets that have no page.
    pub titles: Vec<u32>,
    /// The redirects that lead to a concept.
    pub redirects: Vec<u32>,
    of_title: Vec<u32>,
}

impl Titles {
    pub fn link_to(&mut self, title: u32) {
        if !mem::replace(&mut self.is_linked[title as usize], true) {
            self.linked.push(title);
        }
    }

    /// The most memory that this takes, up to the end of [`resolve`](Self::resolve).
    pub fn bytes(&self) -> usize {
        17 * self.is_linked.len() + 12 * self.redirects.len()
    }

    pub fn resolve(self) -> Concepts {
        let ends = chain_ends(self.is_linked.len(), &self.redirects);
        let mut of_title = vec![NONE; ends.len()];
        let mut titles = self.articles;
        for (concept, &title) in titles.iter().enumerate() {
            of_title[title as usize] = concept as u32;
        }
        for end in self.linked.into_iter().map(|title| ends[title as usize]) {
            if of_title[end as usize] == NONE {
                of_title[end as usize] = titles.len() as u32;
                titles.push(end);
            }
        }
        let mut redirects = Vec::new();
        for (title, _) in self.redirects {
            let end = ends[title as usize];
            if end != title && of_title[end as usize] != NONE {
                of_title[title as usize] = of_title[end as usize];
                redirects.push(title);
            }
        }
        Concepts { titles, redirects, of_title }
    }
}

impl Concepts {
    /// The concept of a title that is linked to, or is one of [`redirects`](Self::redirects).
    pub fn of(&self, title: u32) -> ConceptId {
        ConceptId(self.of_title[title as usize])
    }
}

/// Where each title's chain of redirects ends. One that runs into a loop stays where it is, like
/// the title of a missing page.
fn chain_ends(titles: usize, redirects: &[(u32, u32)]) -> Vec<u32> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Resolved,
        Waiting,
        Unresolved,
    }
    let mut next: Vec<u32> = (0..titles as u32).collect();
    let mut states = vec![State::Resolved; titles];
    for &(title, target) in redirects {
        (next[title as usize], states[title as usize]) = (target, State::Waiting);
    }
    let mut chain = Vec::new();
    for &(title, _) in redirects {
        let mut last = title as usize;
        while states[last] == State::Waiting {
            states[last] = State::Unresolved;
            chain.push(last);
            last = next[last] as usize;
        }
        let (state, end) = (states[last], next[last]);
        for title in chain.drain(..) {
            next[title] = if state == State::Resolved { end } else { title as u32 };
            states[title] = state;
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_map;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn chains_end_where_a_plain_walk_does(redirects in btree_map(0..12u32, 0..12u32, 0..12)) {
            let walk = |title| {
                let steps = std::iter::successors(Some(title), |at| redirects.get(at).copied());
                steps.take(13).find(|at| !redirects.contains_key(at)).unwrap_or(title)
            };
            let pairs: Vec<_> = redirects.clone().into_iter().collect();
            prop_assert_eq!(chain_ends(12, &pairs), (0..12).map(walk).collect::<Vec<_>>());
        }
    }
}
