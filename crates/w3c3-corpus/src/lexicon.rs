//! From a corpus to the lexicon of its index: ranks, stop words and word families.

use std::borrow::Cow;
use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use w3c3_core::{Analyser, Job, Lexicon, LexiconParams, Result, Titles, WordEntry, WordId};
use w3c3_store::Writer;

use crate::{Corpus, word_of};

/// The lexicon keeps this many of the most frequent words.
const MAX_WORDS: usize = 2_000_000;
/// The working memory of each word kept, stems and maps included.
const BYTES_PER_WORD: usize = 250;
/// Two forms of a stem meet when they follow each other within this many tokens.
const REACH: u64 = 50;
/// Meetings granted unseen, so that a rare word stays in its family for want of evidence.
const DOUBT: f64 = 2.0;

/// Writes the lexicon and the titles of an index.
pub fn build_lexicon(
    corpus: &Corpus,
    params: &LexiconParams,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    let counts = corpus.word_counts();
    let names = corpus.titles().len() + corpus.redirects().len();
    let for_words = counts.len() * 56 + counts.len().min(MAX_WORDS) * BYTES_PER_WORD;
    job.spare_after("the lexicon", for_words.max(names * 80))?;
    job.stage("Lexicon", corpus.articles() as u64);
    write_words(corpus, params, writer, job)?;
    corpus.store().release();
    Titles::write(writer, corpus.titles().iter(), corpus.redirects())?;
    corpus.store().release();
    Ok(())
}

fn write_words(
    corpus: &Corpus,
    params: &LexiconParams,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    let counts: Vec<u64> = corpus.word_counts().iter().map(|cases| cases.iter().sum()).collect();
    let mut tokens: Vec<usize> = (0..counts.len()).filter(|&token| counts[token] > 0).collect();
    tokens.par_sort_unstable_by_key(|&token| (Reverse(counts[token]), token));
    tokens.truncate(MAX_WORDS);
    let words: Vec<&str> = tokens.iter().map(|&token| corpus.words().get(token)).collect();

    let language = &corpus.summary().language;
    let stop_words: HashSet<&str> =
        stop_words::lookup(language).unwrap_or_default().iter().copied().collect();
    let total = corpus.summary().words;
    let min_stop_count = (params.min_stop_share * total as f64) as u64;
    let analyser = Analyser::new(language);
    let stems: Vec<Cow<str>> = words.par_iter().map(|word| analyser.stem(word)).collect();

    let mut heads = HashMap::default();
    let mut entries = Vec::with_capacity(words.len());
    for (((word, stem), &token), id) in words.iter().zip(&stems).zip(&tokens).zip(0..) {
        let mut entry = WordEntry::new(word, counts[token], WordId(id));
        if stop_words.contains(word) {
            entry = entry.function_word(min_stop_count);
        } else if entry.is_content() {
            entry.head = *heads.entry(stem.as_ref()).or_insert(entry.head);
        }
        entries.push(entry);
    }
    let mut heads: Vec<(&str, WordId)> = heads.into_iter().collect();
    heads.par_sort_unstable_by_key(|head| head.1);
    if params.min_family_lift > 0.0 {
        let meetings = count_meetings(corpus, &tokens, &entries, job)?;
        split_families(&mut entries, &words, &meetings, total, params.min_family_lift);
    }
    Lexicon::write(writer, language, &words, &entries, &heads)
}

/// How often each two forms of a stem meet, keyed by the more frequent and then the other.
type Meetings = HashMap<(WordId, WordId), u32>;

fn count_meetings(
    corpus: &Corpus,
    tokens: &[usize],
    entries: &[WordEntry],
    job: &Job,
) -> Result<Meetings> {
    let mut members = vec![None; corpus.word_counts().len()];
    for ((&token, entry), id) in tokens.iter().zip(entries).zip(0..) {
        members[token] = Some((WordId(id), entry.head));
    }
    let mut last_seen = vec![(0u64, WordId(0)); entries.len()];
    let (mut meetings, mut place) = (Meetings::default(), 0);
    corpus.scan(job, |block| {
        for article in block {
            place += REACH;
            for &token in corpus.tokens(article) {
                place += 1;
                let Some((word, head)) = members[word_of(token)] else { continue };
                let (when, other) = std::mem::replace(&mut last_seen[head.index()], (place, word));
                if (place - when <= REACH) & (other != word) {
                    *meetings.entry((word.min(other), word.max(other))).or_default() += 1;
                }
            }
        }
        Ok(())
    })?;
    Ok(meetings)
}

/// From frequent words to rare ones, each joins a family of its stem or, shunning them all,
/// founds its own.
fn split_families(
    entries: &mut [WordEntry],
    words: &[&str],
    meetings: &Meetings,
    total: u64,
    min_lift: f64,
) {
    let mut founders: HashMap<WordId, Vec<WordId>> = HashMap::default();
    for id in 0..entries.len() {
        let (word, WordEntry { count, head, .. }) = (WordId(id as u32), entries[id]);
        if head == word {
            continue;
        }
        let met = |other: WordId| f64::from(meetings.get(&(other, word)).copied().unwrap_or(0));
        let by_chance = |other: WordId| {
            (2 * REACH * count) as f64 * entries[other.index()].count as f64 / total as f64
        };
        let shared_letters = |other: WordId| {
            words[id].bytes().zip(words[other.index()].bytes()).take_while(|(a, b)| a == b).count()
        };
        let heads = founders.entry(head).or_insert_with(|| vec![head]);
        let kin = heads
            .iter()
            .copied()
            .filter(|&other| met(other) + DOUBT >= min_lift * by_chance(other));
        let closest =
            kin.max_by_key(|&other| (met(other) as u32, shared_letters(other), Reverse(other)));
        entries[id].head = closest.unwrap_or_else(|| {
            heads.push(word);
            word
        });
    }
}

impl Corpus {
    /// For each of the corpus's words, what `of_word` makes of it in the lexicon; `other` for the breaks
    /// and for words too rare to be there.
    pub fn map_words<T: Copy + Send + Sync>(
        &self,
        lexicon: &Lexicon,
        other: T,
        of_word: impl Fn(WordId) -> T + Sync,
    ) -> Vec<T> {
        let words = self.words();
        let map = |token| lexicon.find(words.get(token)).map_or(other, &of_word);
        let mapped = (0..words.len()).into_par_iter().map(map).collect();
        self.store().release();
        mapped
    }
}
