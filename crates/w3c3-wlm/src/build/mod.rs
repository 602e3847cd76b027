mod links;
mod senses;

use w3c3_core::{Job, Result};
use w3c3_corpus::{Corpus, Grouping};
use w3c3_store::Writer;

use self::links::{scan_targets, write_in_links, write_out_links};
use self::senses::write_senses;
use crate::Params;

/// Builds WLM from a corpus, and writes its sections after those of the lexicon.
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
