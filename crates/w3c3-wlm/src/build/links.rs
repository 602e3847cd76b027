//! The link graph, in both directions.

use rayon::prelude::*;
use w3c3_core::{Job, Result};
use w3c3_corpus::{Corpus, Grouping};
use w3c3_linalg::SparseVec;
use w3c3_store::Writer;

use crate::measure::link_weight;

pub(super) fn scan_targets(
    corpus: &Corpus,
    job: &Job,
    mut visit: impl FnMut(usize, &[u32]) -> Result<()>,
) -> Result<()> {
    corpus.scan(job, |block| {
        let targets: Vec<_> = block.clone().into_par_iter().map(|a| corpus.targets(a)).collect();
        block.zip(targets).try_for_each(|(article, targets)| visit(article, &targets))
    })
}

pub(super) fn write_out_links(
    corpus: &Corpus,
    in_degrees: &[u32],
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    job.stage("WLM: out-links", corpus.articles() as u64);
    let articles = corpus.articles() as u32;
    let weigh = |target: u32| (target, link_weight(in_degrees[target as usize] as usize, articles));
    let vector = |article| {
        corpus.targets(article).into_iter().map(weigh).collect::<SparseVec>().into_unit().0
    };
    let mut rows = writer.sparse("wlm.out_links")?;
    corpus.scan(job, |block| {
        let vectors: Vec<SparseVec> = block.into_par_iter().map(vector).collect();
        Ok(vectors.iter().try_for_each(|vector| rows.push(vector.row()))?)
    })?;
    Ok(rows.finish()?)
}

pub(super) fn write_in_links(
    corpus: &Corpus,
    grouping: Grouping<'_, u32>,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    job.stage("WLM: in-links", (grouping.passes() * corpus.articles()) as u64);
    let mut rows = writer.rows("wlm.in_links")?;
    grouping.run(
        |groups| {
            scan_targets(corpus, job, |article, targets| {
                targets.iter().for_each(|&target| groups.push(target as usize, article as u32));
                Ok(())
            })
        },
        |_, sources| sources.to_vec(),
        |sources| Ok(rows.push(&sources)?),
    )?;
    Ok(rows.finish()?)
}
