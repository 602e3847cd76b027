//! Dense vectors for the terms, from an SVD of the table of terms by concepts.
//!
//! The SVD sees the frequent terms in a sample of the concepts. That places every concept by its
//! frequent terms, and then every term by all of its concepts.

use w3c3_core::{Job, Result};
use w3c3_corpus::cut_to_fit;
use w3c3_linalg::{EmbeddingWriter, Margin, SparseVec, Svd, Tall, Tiled, root_phi};
use w3c3_store::Writer;

use super::terms::Terms;
use crate::Reduction;

/// Concepts are placed in batches of at most this many, or of whole bands with about this many
/// cells. Fixed numbers keep the order of the sums free of the budget.
const BATCH_CONCEPTS: usize = 32 * Tiled::BAND;
const BATCH_CELLS: usize = 3 << 20;

pub(super) fn write(
    terms: &Terms<'_>,
    params: &Reduction,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    let total = terms.counts.iter().sum::<u64>();
    let margins =
        terms.counts.iter().map(|&count| Margin::new(count as f64, total as f64)).collect();
    let table = Table { terms, margins, total: total as f64 };
    let (count, articles) = (terms.names.len(), terms.corpus.articles());

    job.stage("ESA: sampling", articles as u64);
    let mut sample = Tiled::new(&[], params.factored_terms.min(count));
    let share = (params.sampled_terms as f64 / total as f64).min(1.0);
    table.for_each_batch(share, job, |concepts| sample.append(concepts))?;
    let svd = Svd::new(&sample, params.dimensions, job, "ESA: factoring")?;
    let factored = sample.width();
    drop(sample);
    // One factor of S is the concepts' own: theirs are the other singular vectors.
    let projection = svd.into_projection(params.exponent - 1.0);

    let row_bytes = 5 * projection.width().next_multiple_of(64);
    let cells = (total as usize).min(2 * BATCH_CELLS);
    let batch = articles.min(BATCH_CONCEPTS);
    let least = count.min(16 * Tiled::BAND) * row_bytes;
    let fixed = (factored + batch) * row_bytes + 32 * cells;
    let room = least + job.spare_after("reducing ESA", fixed + least)?;
    let passes = cut_to_fit(0..count, room, |_| row_bytes);
    job.stage("ESA: projecting", (passes.len() * articles) as u64);
    let mut vectors = EmbeddingWriter::new(writer, "esa.vectors", projection.width())?;
    for rows in passes {
        let mut sums = Tall::zeros(rows.len(), projection.width());
        table.for_each_batch(1.0, job, |concepts| {
            let places = Tiled::new(concepts, factored).times(&projection);
            Tiled::of_columns(concepts, rows.clone()).transpose().add_product(&places, &mut sums);
        })?;
        vectors.push(&sums.directions())?;
    }
    Ok(vectors.finish()?)
}

struct Table<'a> {
    terms: &'a Terms<'a>,
    margins: Vec<Margin>,
    total: f64,
}

impl Table<'_> {
    /// Visits an evenly spread `share` of the concepts.
    fn for_each_batch(
        &self,
        share: f64,
        job: &Job,
        mut visit: impl FnMut(&[SparseVec]),
    ) -> Result<()> {
        let is_drawn = |article: usize| (article as f64 * share).fract() < share;
        let read = |article| is_drawn(article).then(|| self.weigh(article));
        let (mut batch, mut cells) = (Vec::new(), 0);
        self.terms.scan(job, read, |articles| {
            for concept in articles.into_iter().flatten() {
                cells += concept.row().ids.len();
                batch.push(concept);
                let is_full = cells >= BATCH_CELLS || batch.len() == BATCH_CONCEPTS;
                if is_full && batch.len().is_multiple_of(Tiled::BAND) {
                    visit(&batch);
                    batch.clear();
                    cells = 0;
                }
            }
            Ok(())
        })?;
        visit(&batch);
        Ok(())
    }

    fn weigh(&self, article: usize) -> SparseVec {
        let tally = self.terms.tally(self.terms.corpus.tokens(article));
        let concept = Margin::new(tally.iter().map(|cell| f64::from(cell.1)).sum(), self.total);
        SparseVec::positive(tally.into_iter().map(|(term, times)| {
            let damped = f64::from(times).sqrt();
            (term, root_phi(damped, self.margins[term as usize], concept, self.total))
        }))
    }
}
