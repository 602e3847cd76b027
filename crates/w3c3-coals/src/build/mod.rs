mod correlation;
mod layout;
mod run;
mod tally;
mod windows;

use rayon::prelude::*;
use w3c3_core::{Job, Lexicon, Result, Vocabulary};
use w3c3_corpus::Corpus;
use w3c3_linalg::{EmbeddingWriter, SparseVec, Svd, Tiled};
use w3c3_store::{RowSpool, Writer};

use self::correlation::Correlations;
use self::layout::Layout;
use self::windows::Windows;
use crate::Params;
use crate::contexts::Context;

/// Builds COALS from a corpus, and writes its sections after those of the lexicon.
pub fn build(corpus: &Corpus, params: &Params, writer: &mut Writer, job: &Job) -> Result<()> {
    params.check()?;
    let lexicon = &Lexicon::open(&writer.checkpoint()?)?;
    let layout = Layout::new(corpus, lexicon, params);
    let Layout { ref names, columns, .. } = layout;
    writer.json("coals.params", params)?;
    writer.json("coals.columns", &columns)?;
    writer.array("coals.counts", &layout.counts)?;
    Vocabulary::write(writer, "coals", lexicon, params.forms, names)?;

    let matrix = Correlations::new(Windows::new(corpus, &layout, params), job)?;
    let factored = params.factored_rows.min(names.len());
    let mut contexts = writer.spool()?;

    let mut head = Tiled::new(&[], columns);
    let head_bytes = matrix.most_cells(0..factored) * Tiled::CELL_BYTES;
    matrix.for_each_band(0..factored, head_bytes, job, "COALS: counting", |rows| {
        head.append(rows);
        spool_contexts(rows, params, &mut contexts)
    })?;
    let svd = Svd::new(&head, params.dimensions, job, "COALS: factoring")?;
    let smallness = (4e8 / corpus.summary().words as f32).log10().clamp(0.0, 1.0);
    let projection = svd.into_projection(params.exponent + smallness * params.easing);

    let mut vectors = EmbeddingWriter::new(writer, "coals.vectors", projection.width())?;
    vectors.push(&head.times(&projection).directions())?;
    drop(head);
    let projection_bytes = 4 * columns * projection.width();
    let rest = factored..names.len();
    matrix.for_each_band(rest, projection_bytes, job, "COALS: projecting", |rows| {
        vectors.push(&Tiled::new(rows, columns).times(&projection).directions())?;
        spool_contexts(rows, params, &mut contexts)
    })?;
    vectors.finish()?;
    Ok(contexts.write(writer, "coals.contexts")?)
}

fn spool_contexts(
    rows: &[SparseVec],
    params: &Params,
    spool: &mut RowSpool<Context>,
) -> Result<()> {
    let strongest = |row: &SparseVec| Context::strongest(row.row(), params.contexts);
    let rows: Vec<Vec<Context>> = rows.par_iter().map(strongest).collect();
    Ok(rows.iter().try_for_each(|row| spool.push(row))?)
}
