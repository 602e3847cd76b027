//! Dense vectors for the terms, from an SVD of the table of terms by passages.
//!
//! The SVD sees the frequent terms in a sample of the passages. That places every passage by its
//! frequent terms, and then every term by all of its passages.

use w3c3_core::{Job, Result};
use w3c3_corpus::{SECTION_BREAK, cut_to_fit};
use w3c3_linalg::{EmbeddingWriter, Margin, SparseVec, Svd, Tall, Tiled, root_phi};
use w3c3_store::Writer;

use super::terms::{Terms, tally};
use crate::Reduction;

/// Passages that are placed at a time. A fixed number keeps the sums' order free of the budget.
const BATCH: usize = 8 * Tiled::BAND;

pub(super) fn write(
    terms: &Terms<'_>,
    params: &Reduction,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    let total = terms.counts.iter().sum::<u64>();
    let margins =
        terms.counts.iter().map(|&count| Margin::new(count as f64, total as f64)).collect();
    let table = Table { terms, params, margins, total: total as f64 };
    let (count, articles) = (terms.names.len(), terms.corpus.articles());

    job.stage("ESA: sampling", articles as u64);
    let mut sample = Tiled::new(&[], params.factored_terms.min(count));
    let share = (params.sampled_terms as f64 / total as f64).min(1.0);
    table.for_each_batch(share, job, |passages| sample.append(passages))?;
    let svd = Svd::new(&sample, params.dimensions, job, "ESA: factoring")?;
    let factored = sample.width();
    drop(sample);
    // One factor of S is the passages' own: theirs are the other singular vectors.
    let projection = svd.into_projection(params.exponent - 1.0);

    let row_bytes = 5 * projection.width().next_multiple_of(64);
    let fixed = (factored + 2 * BATCH) * row_bytes + BATCH * params.passage_terms.min(1000) * 64;
    let room = job.spare_after("reducing ESA", fixed)?.max(BATCH * row_bytes);
    let passes = cut_to_fit(0..count, room, |_| row_bytes);
    job.stage("ESA: projecting", (passes.len() * articles) as u64);
    let mut vectors = EmbeddingWriter::new(writer, "esa.vectors", projection.width())?;
    for rows in passes {
        let mut sums = Tall::zeros(rows.len(), projection.width());
        table.for_each_batch(1.0, job, |passages| {
            let places = Tiled::new(passages, factored).times(&projection);
            Tiled::of_columns(passages, rows.clone()).transpose().add_product(&places, &mut sums);
        })?;
        vectors.push(&sums.directions())?;
    }
    Ok(vectors.finish()?)
}

struct Table<'a> {
    terms: &'a Terms<'a>,
    params: &'a Reduction,
    margins: Vec<Margin>,
    total: f64,
}

impl Table<'_> {
    /// Visits the passages of an evenly spread `share` of the concepts.
    fn for_each_batch(
        &self,
        share: f64,
        job: &Job,
        mut visit: impl FnMut(&[SparseVec]),
    ) -> Result<()> {
        let is_drawn = |article: usize| (article as f64 * share).fract() < share;
        let read = |article| if is_drawn(article) { self.passages(article) } else { Vec::new() };
        let mut batch = Vec::new();
        self.terms.scan(job, read, |articles| {
            for passage in articles.into_iter().flatten() {
                batch.push(passage);
                if batch.len() == BATCH {
                    visit(&batch);
                    batch.clear();
                }
            }
            Ok(())
        })?;
        visit(&batch);
        Ok(())
    }

    /// An article's passages: sections, joined until they are long enough.
    fn passages(&self, article: usize) -> Vec<SparseVec> {
        let (mut passages, mut open) = (Vec::new(), Vec::new());
        for section in self.terms.corpus.tokens(article).split(|&token| token == SECTION_BREAK) {
            open.extend(self.terms.terms(section));
            if open.len() >= self.params.passage_terms {
                passages.push(self.weigh(&mut open));
                open.clear();
            }
        }
        passages.extend((!open.is_empty()).then(|| self.weigh(&mut open)));
        passages
    }

    fn weigh(&self, terms: &mut [u32]) -> SparseVec {
        let passage = Margin::new(terms.len() as f64, self.total);
        SparseVec::positive(tally(terms).into_iter().map(|(term, times)| {
            let damped = f64::from(times).sqrt();
            (term, root_phi(damped, self.margins[term as usize], passage, self.total))
        }))
    }
}
