//! Each term's vector over concepts.

use bytemuck::{Pod, Zeroable};
use w3c3_core::{Job, Result};
use w3c3_corpus::Grouping;
use w3c3_linalg::SparseVec;
use w3c3_store::Writer;

use super::terms::Terms;
use crate::Pruning;
use crate::reader::{idf, tf_idf};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Posting {
    concept: u32,
    weight: f32,
}

/// Writes each term's vector at length 1, and the length that it had.
pub(super) fn write(
    terms: &Terms<'_>,
    pruning: Option<Pruning>,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    let idfs: Vec<f32> =
        terms.frequencies.iter().map(|&df| idf(df, terms.concepts.len())).collect();
    let weigh = |article: usize| {
        let tally = terms.tally(terms.corpus.tokens(article)).into_iter();
        let weights = tally.map(|(term, times)| (term, tf_idf(times as f32, idfs[term as usize])));
        (article as u32, weights.collect::<SparseVec>().into_unit().0)
    };
    let longest =
        terms.frequencies.iter().max().map_or(0, |&df| df as usize * size_of::<Posting>());
    let grouping =
        Grouping::new(&terms.frequencies, longest + job.spare_after("ESA", 3 * longest)?);
    job.stage("ESA: weighing", (grouping.passes() * terms.corpus.articles()) as u64);

    let (mut vectors, mut lengths) = (writer.sparse("esa.weights")?, Vec::new());
    grouping.run(
        |groups| {
            terms.scan(job, weigh, |concepts| {
                for (concept, weights) in concepts {
                    for (term, weight) in weights.row().iter() {
                        groups.push(term as usize, Posting { concept, weight });
                    }
                }
                Ok(())
            })
        },
        |_, postings| {
            let kept = pruning.map_or(postings.len(), |pruning| prune(postings, pruning));
            SparseVec::positive(postings[..kept].iter().map(|p| (p.concept, p.weight))).into_unit()
        },
        |(vector, length)| {
            lengths.push(length);
            Ok(vectors.push(vector.row())?)
        },
    )?;
    vectors.finish()?;
    Ok(writer.array("esa.lengths", &lengths)?)
}

/// Moves the postings to keep to the front, by concept, and returns their number: the first `i`
/// at which `s[i−window] − s[i−1] ≤ threshold · s[0]`, with the weights `s` sorted downwards.
fn prune(postings: &mut [Posting], Pruning { window, threshold }: Pruning) -> usize {
    if postings.len() <= window {
        return postings.len();
    }
    // The bits of a weight, which is never negative, sort as it does.
    postings.sort_unstable_by_key(|p| u64::from(!p.weight.to_bits()) << 32 | u64::from(p.concept));
    let s = |i: usize| postings[i].weight;
    let is_flat = |&i: &usize| s(i - window) - s(i - 1) <= threshold * s(0);
    let kept = (window..postings.len()).find(is_flat).unwrap_or(postings.len());
    postings[..kept].sort_unstable_by_key(|posting| posting.concept);
    kept
}
