//! Writes an article's wikitext: sections, paragraphs, sentences and links.

use fastrand::Rng;

use super::ranks::{self, TOPICS, WordRanks};
use super::words::{FIRST_CONTENT, capitalize, push_word};
use super::{Generator, Totals, pages};

// Chances, in percent.
const HEADING: u8 = 30;
const DIGRESSION: u8 = 20;
const PHRASE: u8 = 10;
const REPEAT: u8 = 15;
const TOPICAL: u8 = 45;
const MISSING_PAGE: u8 = 15;
const VIA_REDIRECT: u8 = 50;
const LONGER_ANCHOR: u8 = 15;

/// Missing pages for each article.
const MISSING_RATIO: u64 = 3;

pub(super) struct Author {
    shape: Generator,
    rng: Rng,
    ranks: WordRanks,
    topic: u64,
    /// The article's content words so far, which it tends to repeat.
    used: Vec<u64>,
    /// The article's length in words, and how many of them are written.
    length: u64,
    written: u64,
    /// The links that the article is to have, and how many of them are written.
    planned_links: u64,
    links: u64,
}

impl Author {
    pub(super) fn new(shape: &Generator) -> Self {
        Self {
            shape: *shape,
            rng: Rng::with_seed(shape.seed),
            ranks: WordRanks::new(),
            topic: 0,
            used: Vec::new(),
            length: 0,
            written: 0,
            planned_links: 0,
            links: 0,
        }
    }

    pub(super) fn push_article(&mut self, text: &mut String, article: u64, totals: &mut Totals) {
        // Many short articles and a few long ones; the mean of `scale` is 1.
        let scale = 0.2 - 0.8 * (1.0 - self.rng.f64()).ln();
        let mut scaled = |mean: u32| (f64::from(mean) * scale + self.rng.f64()) as u64;
        self.length = scaled(self.shape.words_per_article);
        self.planned_links = scaled(self.shape.links_per_article);
        self.topic = article % TOPICS;
        self.used.clear();
        self.links = 0;

        text.push_str("'''");
        self.written = pages::push_anchor(text, article);
        text.push_str("''' ");
        self.push_paragraph(text);
        while self.written < self.length {
            let digresses = self.chance(DIGRESSION);
            self.topic = if digresses { self.rng.u64(..TOPICS) } else { article % TOPICS };
            text.push_str("\n\n");
            if self.chance(HEADING) {
                text.push_str("== ");
                self.push_word(text);
                text.push_str(" ==\n");
            }
            self.push_paragraph(text);
        }
        totals.words += self.written;
        totals.links += self.links;
    }

    fn push_paragraph(&mut self, text: &mut String) {
        let end = self.length.min(self.written + self.rng.u64(30..150));
        while self.written < end {
            let sentence_end = end.min(self.written + self.rng.u64(8..36));
            let start = text.len();
            while self.written < sentence_end {
                // Spreads the remaining links evenly over the remaining words.
                if self.rng.u64(..self.length - self.written) < self.planned_links - self.links {
                    self.push_link(text);
                } else {
                    self.push_word(text);
                }
                text.push(' ');
            }
            capitalize(text, start);
            text.pop();
            text.push_str(". ");
        }
    }

    fn push_word(&mut self, text: &mut String) {
        let mut rank = self.ranks.draw(&mut self.rng);
        if rank >= FIRST_CONTENT {
            rank = self.fit_to_context(rank);
            self.used.push(rank);
        }
        push_word(text, rank);
        self.written += 1;
    }

    /// Trades a content word for one that suits the last word, the article or the topic.
    fn fit_to_context(&mut self, rank: u64) -> u64 {
        let roll = self.rng.u8(..100);
        match self.used.last() {
            Some(&last) if roll < PHRASE => ranks::phrase_partner(last),
            Some(_) if roll < PHRASE + REPEAT => self.used[self.rng.usize(..self.used.len())],
            _ if roll < PHRASE + REPEAT + TOPICAL => ranks::in_topic(rank, self.topic),
            _ => rank,
        }
    }

    fn push_link(&mut self, text: &mut String) {
        let articles = u64::from(self.shape.articles);
        let page = if self.chance(MISSING_PAGE) {
            articles + self.draw_page(MISSING_RATIO * articles)
        } else {
            self.draw_page(articles)
        };
        let longer_anchor = self.chance(LONGER_ANCHOR);
        let via_redirect = page < articles && self.chance(VIA_REDIRECT);

        text.push_str("[[");
        if via_redirect && let Some(alias) = pages::redirect_title(page) {
            text.extend([&alias, "|"]);
        } else if longer_anchor || pages::is_second_sense(page) {
            pages::push_title(text, page);
            text.push('|');
        }
        self.written += pages::push_anchor(text, page);
        if longer_anchor {
            text.push(' ');
            self.push_word(text);
        }
        text.push_str("]]");
        self.links += 1;
    }

    fn draw_page(&mut self, pages: u64) -> u64 {
        let page = ranks::draw_page(&mut self.rng, pages);
        let page = if self.chance(TOPICAL) { ranks::in_topic(page, self.topic) } else { page };
        page % pages
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }
}
