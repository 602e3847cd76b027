mod concepts;
mod reduce;
mod terms;
mod weights;

use w3c3_core::{Forms, Job, Lexicon, Result, Vocabulary};
use w3c3_corpus::Corpus;
use w3c3_store::Writer;

use self::terms::Terms;
use crate::Params;
use crate::reader::Sizes;

/// Builds ESA from a corpus, and writes its sections after those of the lexicon.
pub fn build(corpus: &Corpus, params: &Params, writer: &mut Writer, job: &Job) -> Result<()> {
    params.check()?;
    let lexicon = &Lexicon::open(&writer.checkpoint()?)?;
    let concepts = concepts::select(corpus, lexicon, params, job)?;
    let terms = Terms::select(corpus, lexicon, concepts, params, job)?;
    writer.json("esa.params", params)?;
    let sizes = Sizes { articles: corpus.articles() as u32, concepts: terms.concepts.len() };
    writer.json("esa.sizes", &sizes)?;
    Vocabulary::write(writer, "esa", lexicon, Forms::Families, &terms.names)?;
    writer.array("esa.frequencies", &terms.frequencies)?;
    weights::write(&terms, params.pruning, writer, job)?;
    match &params.reduction {
        Some(reduction) => reduce::write(&terms, reduction, writer, job),
        None => Ok(()),
    }
}
