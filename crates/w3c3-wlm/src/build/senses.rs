//! What each anchor text may mean.

use w3c3_core::{ConceptId, Job, Result};
use w3c3_corpus::{Corpus, Grouping};
use w3c3_store::Writer;

use crate::Params;
use crate::point::Meaning;

pub(super) fn write_senses(
    corpus: &Corpus,
    grouping: Grouping<'_, ConceptId>,
    params: &Params,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    job.stage("WLM: senses", (grouping.passes() * corpus.articles()) as u64);
    let mut rows = writer.rows("wlm.senses")?;
    grouping.run(
        |groups| {
            corpus.scan(job, |block| {
                let links = block.flat_map(|article| corpus.links(article));
                links.for_each(|link| groups.push(link.anchor as usize, link.target));
                Ok(())
            })
        },
        |_, targets| meanings(targets, corpus, params),
        |meanings| Ok(rows.push(&meanings)?),
    )?;
    Ok(rows.finish()?)
}

/// An anchor's senses from the targets of its links, commonest first.
fn meanings(targets: &mut [ConceptId], corpus: &Corpus, params: &Params) -> Vec<Meaning> {
    targets.sort_unstable();
    let meaning = |same: &[ConceptId]| Meaning {
        concept: same[0],
        commonness: same.len() as f32 / targets.len() as f32,
    };
    let mut meanings: Vec<Meaning> = targets.chunk_by(|a, b| a == b).map(meaning).collect();
    meanings.retain(|meaning| meaning.commonness >= params.min_commonness);
    // A disambiguation page lists meanings and is none itself.
    let is_article = |meaning: &Meaning| !corpus.is_disambiguation(meaning.concept.index());
    if meanings.iter().any(is_article) {
        meanings.retain(is_article);
    }
    meanings.sort_by(|a, b| b.commonness.total_cmp(&a.commonness));
    meanings
}
