mod correlation;
mod run;
mod tally;
mod windows;

use rayon::prelude::*;
use w3c3_core::{Job, Lexicon, Result, Vocabulary};
use w3c3_corpus::Corpus;
use w3c3_linalg::{EmbeddingWriter, SparseVec, Svd, Tiled};
use w3c3_store::{RowSpool, Writer};

use self::correlation::Correlations;
use self::windows::Windows;
use crate::Params;
use crate::contexts::Context;

/// Builds COALS from a corpus and writes its sections.
pub fn build(
    corpus: &Corpus,
    lexicon: &Lexicon,
    params: &Params,
    writer: &mut Writer,
    job: &Job,
) -> Result<()> {
    params.check()?;
    let frequent = params.forms.counts(lexicon).into_iter().filter(|row| row.1 >= params.min_count);
    let (names, counts): (Vec<_>, Vec<_>) = frequent.take(params.max_rows).unzip();
    writer.json("coals.params", params)?;
    Vocabulary::write(writer, "coals", lexicon, params.forms, &names)?;

    let windows = Windows::new(corpus, lexicon, params, &names);
    writer.array("coals.column_rows", &windows.column_rows)?;
    let columns = windows.columns();
    let matrix = Correlations::new(windows, &counts, job)?;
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
    writer.array("coals.counts", &counts)?;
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
