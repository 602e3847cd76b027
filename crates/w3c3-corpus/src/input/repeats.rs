//! Lets each title through once.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashSet};
use w3c3_core::Job;

use crate::interner::Interner;
use crate::page::{Article, Page};

/// What it means when two articles have one title and different texts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Namesakes {
    /// As on a wiki: they are versions of one page.
    SamePage,
    /// As among a user's documents: each deserves a title of its own.
    Distinct,
}

#[derive(Default)]
pub(crate) struct Repeats {
    titles: Interner,
    /// The title and the hash of the text of each article so far.
    texts: HashSet<(u32, u64)>,
    /// The last number given to each title that documents share.
    numbers: HashMap<u32, u32>,
    dropped: Count,
    renamed: Count,
}

#[derive(Default)]
struct Count {
    pages: u64,
    first_title: Option<String>,
}

impl Count {
    fn add(&mut self, title: &str) {
        self.pages += 1;
        self.first_title.get_or_insert_with(|| title.into());
    }
}

impl Repeats {
    /// The pages that are new, under titles that are new.
    pub fn filter(&mut self, pages: Vec<Page>, namesakes: Namesakes) -> Vec<Page> {
        let mut kept = Vec::with_capacity(pages.len());
        for mut page in pages {
            let (title, is_new) = match &mut page {
                Page::Article(article) => {
                    let is_new = self.admit(article, namesakes);
                    (&article.title, is_new)
                }
                Page::Redirect(redirect) => (&redirect.title, self.claim(&redirect.title).1),
            };
            if is_new { kept.push(page) } else { self.dropped.add(title) }
        }
        kept
    }

    fn admit(&mut self, article: &mut Article, namesakes: Namesakes) -> bool {
        let (title, is_new_title) = self.claim(&article.title);
        let is_new_text = self.texts.insert((title, FixedState::default().hash_one(&article.text)));
        if is_new_title || !is_new_text || namesakes == Namesakes::SamePage {
            return is_new_title;
        }
        self.renamed.add(&article.title);
        loop {
            let number = self.numbers.entry(title).or_insert(1);
            *number += 1;
            let numbered = format!("{} ({number})", article.title);
            if self.claim(&numbered).1 {
                article.title = numbered;
                return true;
            }
        }
    }

    /// The title's id, and whether it was free.
    fn claim(&mut self, title: &str) -> (u32, bool) {
        let known = self.titles.len();
        let id = self.titles.intern(title);
        (id, id as usize == known)
    }

    /// The most memory that this takes, even while a table grows.
    pub fn bytes(&self) -> usize {
        self.titles.bytes() + 60 * self.texts.len() + 32 * self.numbers.len()
    }

    pub fn report(&self, job: &Job) {
        if let Count { pages, first_title: Some(title) } = &self.dropped {
            job.note(&format!(
                "pages left out because an earlier page has their title: {pages}, such as {title:?}"
            ));
        }
        if let Count { pages, first_title: Some(title) } = &self.renamed {
            job.note(&format!(
                "documents kept under a numbered title because an earlier one has theirs: \
                 {pages}, such as \"{title} (2)\""
            ));
        }
    }
}
