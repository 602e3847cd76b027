//! The mapped corpus: what every model is built from. `docs/index-format.md` lists its sections.

use std::ops::Range;
use std::path::Path;

use bytemuck::{Pod, Zeroable};
use w3c3_core::{ConceptId, Job, Result, Summary};
use w3c3_store::{Array, Format, Rows, Store, Strings};

/// The token between two paragraphs of one section.
pub const PARAGRAPH_BREAK: u32 = 0;
/// The token before a heading, in place of a paragraph break.
pub const SECTION_BREAK: u32 = 1;

/// A token's place in [`Corpus::words`].
#[inline]
pub fn word_of(token: u32) -> usize {
    (token >> 1) as usize
}

/// Whether a token, unless it is a break, began with a capital.
#[inline]
pub fn is_capitalised(token: u32) -> bool {
    token & 1 == 1
}

/// A scan holds about this many tokens and links at a time, whatever the budget.
const BLOCK_ITEMS: usize = 2 << 20;

/// One link in an article's prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Link {
    /// Where it leads.
    pub target: ConceptId,
    /// Its text, as a place in [`Corpus::anchors`].
    pub anchor: u32,
}

/// Articles as token ids and resolved links. It serves any parameters.
#[derive(Clone, Debug)]
pub struct Corpus {
    store: Store,
    summary: Summary,
    words: Strings,
    word_counts: Array<[u64; 2]>,
    tokens: Rows<u32>,
    links: Rows<Link>,
    disambiguation: Array<u8>,
    titles: Strings,
    anchors: Strings,
    redirects: Strings,
    redirect_targets: Array<ConceptId>,
}

impl Corpus {
    /// Opens a saved corpus and checks all of it, since a build trusts every id.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::checked(Store::open(path, Format::CORPUS)?)
    }

    /// Like [`open`](Self::open), for a container that is already mapped.
    pub fn checked(store: Store) -> Result<Self> {
        store.verify()?;
        let corpus = Self::from_store(store)?;
        let (articles, concepts) = (corpus.articles(), corpus.titles.len());
        let mut sound = corpus.word_counts.len() == corpus.words.len()
            && [corpus.links.len(), corpus.disambiguation.len()] == [articles; 2]
            && corpus.summary.articles == articles as u64
            && corpus.summary.links == corpus.links.items().len() as u64
            && corpus.summary.words <= corpus.tokens.items().len() as u64
            && articles <= concepts
            && corpus.redirect_targets.len() == corpus.redirects.len()
            && corpus.redirect_targets.iter().all(|target| target.index() < concepts);
        let is_sound = |link: &Link| {
            link.target.index() < concepts && link.anchor < corpus.anchors.len() as u32
        };
        let mut counts = vec![0u64; 2 * corpus.words.len()];
        corpus.scan(&Job::default(), |block| {
            for article in block {
                sound &= corpus.links(article).iter().all(is_sound);
                for &token in corpus.tokens(article) {
                    match counts.get_mut(token as usize) {
                        Some(count) => *count += u64::from(token > SECTION_BREAK),
                        None => sound = false,
                    }
                }
            }
            Ok(())
        })?;
        match sound && counts == corpus.word_counts.as_flattened() {
            true => Ok(corpus),
            false => Err(corpus.store.damaged("its sections contradict each other").into()),
        }
    }

    /// Reads a container that [`ingest`](crate::ingest) has just written, without checking it.
    pub fn from_store(store: Store) -> Result<Self> {
        Ok(Self {
            summary: store.json("corpus")?,
            words: store.strings("words")?,
            word_counts: store.array("word_counts")?,
            tokens: store.rows("tokens")?,
            links: store.rows("links")?,
            disambiguation: store.array("disambiguation")?,
            titles: store.strings("titles")?,
            anchors: store.strings("anchors")?,
            redirects: store.strings("redirects")?,
            redirect_targets: store.array("redirect_targets")?,
            store,
        })
    }

    /// The container that the corpus lies in.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Where the corpus came from, and how large it is.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The number of articles.
    pub fn articles(&self) -> usize {
        self.tokens.len()
    }

    /// The spelling of each word, lower-cased.
    pub fn words(&self) -> &Strings {
        &self.words
    }

    /// How often each word occurs, in lower case and capitalised.
    pub fn word_counts(&self) -> &[[u64; 2]] {
        &self.word_counts
    }

    /// An article's tokens, with breaks between its paragraphs.
    pub fn tokens(&self, article: usize) -> &[u32] {
        self.tokens.row(article)
    }

    /// An article's links, in order.
    pub fn links(&self, article: usize) -> &[Link] {
        self.links.row(article)
    }

    /// The other concepts that an article links to, each once and in ascending order.
    pub fn targets(&self, article: usize) -> Vec<u32> {
        let targets = self.links(article).iter().map(|link| link.target.0);
        let mut targets: Vec<u32> = targets.filter(|&target| target as usize != article).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// Whether a concept is a disambiguation page.
    pub fn is_disambiguation(&self, concept: usize) -> bool {
        self.disambiguation.get(concept) == Some(&1)
    }

    /// The title of each concept: the articles, then the link targets that have no page.
    pub fn titles(&self) -> &Strings {
        &self.titles
    }

    /// Each distinct link text, folded.
    pub fn anchors(&self) -> &Strings {
        &self.anchors
    }

    /// Each redirect's title and the concept that it leads to.
    pub fn redirects(&self) -> impl ExactSizeIterator<Item = (&str, ConceptId)> {
        self.redirects.iter().zip(self.redirect_targets.iter().copied())
    }

    /// Visits all articles, a block at a time, and lets go of each block's pages afterwards.
    /// The job advances by one step an article.
    pub fn scan(&self, job: &Job, mut visit: impl FnMut(Range<usize>) -> Result<()>) -> Result<()> {
        let mut start = 0;
        while start < self.articles() {
            let (mut end, mut items) = (start, 0);
            while end < self.articles() && items < BLOCK_ITEMS {
                items += 1 + self.tokens(end).len() + self.links(end).len();
                end += 1;
            }
            visit(start..end)?;
            self.store.release();
            job.advance((end - start) as u64)?;
            start = end;
        }
        Ok(self.store.check()?)
    }
}
