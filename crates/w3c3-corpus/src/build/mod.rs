//! Writes the sections of a corpus.
//!
//! Tokens go straight into the container. Links wait in a spool, since a redirect can come after
//! the links to it. Only the dictionaries and a few numbers a title stay in memory.

mod batch;
mod column;
mod concepts;

use batch::{Batch, Dictionaries, Shape};
use concepts::Titles;
use rayon::prelude::*;
use w3c3_core::{ConceptId, Job};
use w3c3_store::{RowSpool, RowsWriter, Writer};

use crate::input::{self, Origin, Sink};
use crate::interner::MAX_STRINGS;
use crate::page::Page;
use crate::{Error, Inputs, Link, Result, Summary};

/// Reads `inputs` once, and writes the sections of a [`Corpus`](crate::Corpus).
///
/// The bytes written depend on the inputs alone, not on the threads or the budget.
///
/// ```no_run
/// use w3c3_corpus::{Corpus, Inputs, ingest};
/// use w3c3_store::{Format, Writer};
///
/// let mut writer = Writer::create("simplewiki.corpus", Format::CORPUS)?;
/// ingest(&Inputs::new(["simplewiki.xml.bz2"])?, &mut writer, &Default::default())?;
/// let corpus = Corpus::from_store(writer.finish()?)?;
/// # Ok::<(), w3c3_corpus::Error>(())
/// ```
pub fn ingest(inputs: &Inputs, writer: &mut Writer, job: &Job) -> Result<()> {
    write(writer, job, |builder| input::read(inputs, job, builder))
}

/// Writes the corpus of the pages that `feed` hands to the builder, whose titles must all differ.
pub(crate) fn write(
    writer: &mut Writer,
    job: &Job,
    feed: impl FnOnce(&mut Builder) -> Result<Origin>,
) -> Result<()> {
    let mut builder = Builder {
        links: writer.spool()?,
        tokens: writer.rows("tokens")?,
        dictionaries: Dictionaries::with_breaks(),
        tables: Tables::default(),
    };
    let origin = feed(&mut builder)?;
    let Builder { tokens, links, dictionaries, tables } = builder;
    tokens.finish()?;
    tables.write(dictionaries, links, origin, writer, job)
}

pub(crate) struct Builder<'a> {
    tokens: RowsWriter<'a, u32>,
    /// Each target is still an id of the title dictionary.
    links: RowSpool<Link>,
    dictionaries: Dictionaries,
    tables: Tables,
}

/// What is known of words, titles and articles, by their ids.
#[derive(Default)]
struct Tables {
    word_counts: Vec<[u64; 2]>,
    titles: Titles,
    disambiguation: Vec<u8>,
    link_count: u64,
}

impl Sink for Builder<'_> {
    fn accept(&mut self, pages: Vec<Page>) -> Result<()> {
        let batch_len = pages.len().div_ceil(4 * rayon::current_num_threads()).max(1);
        let batches =
            pages.par_chunks(batch_len).map(|pages| Batch::new(pages, &self.dictionaries));
        let batches = batches.collect::<Vec<Batch>>();
        batches.into_iter().try_for_each(|batch| self.append(batch))?;
        if self.dictionaries.most_strings() > MAX_STRINGS {
            Err(Error::DictionaryFull)
        } else {
            Ok(())
        }
    }

    fn bytes(&self) -> usize {
        let Tables { word_counts, titles, disambiguation, .. } = &self.tables;
        // An article has its flag and an offset in each of two tables.
        let by_article = (1 + 2 * size_of::<u64>()) * disambiguation.len();
        self.dictionaries.bytes() + size_of_val(&word_counts[..]) + titles.bytes() + by_article
    }
}

impl Builder<'_> {
    fn append(&mut self, batch: Batch) -> Result<()> {
        let Tables { word_counts, titles, disambiguation, link_count } = &mut self.tables;
        let dictionaries = &mut self.dictionaries;
        let mut token_ids = batch.tokens.settle(&mut dictionaries.words);
        let title_ids = batch.titles.settle(&mut dictionaries.titles);
        let anchor_ids = batch.anchors.settle(&mut dictionaries.anchors);
        titles.is_linked.resize(dictionaries.titles.len(), false);
        word_counts.resize(dictionaries.words.len(), [0; 2]);
        for (id, mark) in token_ids.iter_mut().zip(batch.marks) {
            word_counts[*id as usize][usize::from(mark)] += 1;
            *id = *id << 1 | u32::from(mark);
        }

        let (mut token_ids, mut title_ids, mut anchor_ids) =
            (&token_ids[..], &title_ids[..], &anchor_ids[..]);
        let mut row = Vec::new();
        for shape in batch.shapes {
            let title = take(&mut title_ids, 1)[0];
            let Shape::Article { tokens, links, is_disambiguation } = shape else {
                titles.redirects.push((title, take(&mut title_ids, 1)[0]));
                continue;
            };
            titles.articles.push(title);
            disambiguation.push(is_disambiguation.into());
            self.tokens.push(take(&mut token_ids, tokens))?;
            row.clear();
            let targets = take(&mut title_ids, links);
            for (&target, &anchor) in targets.iter().zip(take(&mut anchor_ids, links)) {
                titles.link_to(target);
                row.push(Link { target: ConceptId(target), anchor });
            }
            self.links.push(&row)?;
            *link_count += links as u64;
        }
        Ok(())
    }
}

fn take<'a>(ids: &mut &'a [u32], count: usize) -> &'a [u32] {
    let taken;
    (taken, *ids) = ids.split_at(count);
    taken
}

impl Tables {
    fn write(
        mut self,
        dictionaries: Dictionaries,
        links: RowSpool<Link>,
        origin: Origin,
        writer: &mut Writer,
        job: &Job,
    ) -> Result<()> {
        job.stage("Resolving links", self.link_count);
        // Each table is freed once written, which makes room for the offsets of the next.
        let Dictionaries { words, titles, anchors } = dictionaries;
        self.word_counts[0] = [0; 2];
        writer.array("word_counts", &self.word_counts)?;
        writer.strings("words", words.into_strings().iter().map(str::trim_ascii))?;
        writer.strings("anchors", anchors.into_strings().iter())?;
        let titles = titles.into_strings();
        writer.array("disambiguation", &self.disambiguation)?;

        let concepts = self.titles.resolve();
        job.advance(0)?;
        let mut progress = Ok(());
        links.write_with(writer, "links", |links| {
            progress = job.advance(links.len() as u64);
            links.par_iter_mut().for_each(|link| link.target = concepts.of(link.target.0));
        })?;
        progress?;
        writer.strings("titles", concepts.titles.iter().map(|&title| titles.get(title)))?;
        writer.strings("redirects", concepts.redirects.iter().map(|&title| titles.get(title)))?;
        let targets: Vec<_> = concepts.redirects.iter().map(|&title| concepts.of(title)).collect();
        writer.array("redirect_targets", &targets)?;

        let summary = Summary {
            language: origin.language,
            sources: origin.sources,
            articles: self.disambiguation.len() as u64,
            redirects: targets.len() as u64,
            words: self.word_counts.as_flattened().iter().sum(),
            links: self.link_count,
        };
        Ok(writer.json("corpus", &summary)?)
    }
}
