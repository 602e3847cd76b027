use rayon::prelude::*;
use w3c3_core::{ConceptId, Job, Result};
use w3c3_corpus::{Corpus, Grouping};
use w3c3_linalg::SparseVec;
use w3c3_store::Writer;

use crate::Params;
use crate::measure::link_weight;
use crate::senses::Meaning;

/// Builds WLM from a corpus and writes its sections.
pub fn build(corpus: &Corpus, params: &Params, writer: &mut Writer, job: &Job) -> Result<()> {
    params.check()?;
    let (concepts, anchors) = (corpus.titles().len(), corpus.anchors().len());
    job.spare_after("the anchors", 4 * concepts + 72 * anchors)?;
    let room = job.spare_after("the links", 20 * (concepts + anchors))?;
    writer.json("wlm.params", params)?;

    job.stage("WLM: counting links", corpus.articles() as u64);
    let (mut in_degrees, mut uses) = (vec![0u32; concepts], vec![0u32; anchors]);
    scan_targets(corpus, job, |article, targets| {
        targets.iter().for_each(|&target| in_degrees[target as usize] += 1);
        corpus.links(article).iter().for_each(|link| uses[link.anchor as usize] += 1);
        Ok(())
    })?;
    write_out_links(corpus, &in_degrees, writer, job)?;
    write_in_links(corpus, Grouping::new(&in_degrees, room), writer, job)?;
    write_senses(corpus, Grouping::new(&uses, room), params, writer, job)?;
    writer.array("wlm.uses", &uses)?;
    writer.array("wlm.phrase_filter", &crate::phrases::filter(corpus.anchors()))?;
    writer.dictionary("wlm.anchors", corpus.anchors().iter())?;
    corpus.store().release();
    Ok(())
}

fn scan_targets(
    corpus: &Corpus,
    job: &Job,
    mut visit: impl FnMut(usize, &[u32]) -> Result<()>,
) -> Result<()> {
    corpus.scan(job, |block| {
        let targets: Vec<_> = block.clone().into_par_iter().map(|a| corpus.targets(a)).collect();
        block.zip(targets).try_for_each(|(article, targets)| visit(article, &targets))
    })
}

fn write_out_links(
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

fn write_in_links(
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

fn write_senses(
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
