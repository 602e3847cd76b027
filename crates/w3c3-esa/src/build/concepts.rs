//! Which articles are concepts.

use rayon::prelude::*;
use roaring::RoaringBitmap;
use w3c3_core::{Job, Lexicon, Result};
use w3c3_corpus::{Corpus, SECTION_BREAK, word_of};

use crate::Params;

/// The articles, less disambiguation pages and stubs.
pub(super) fn select(
    corpus: &Corpus,
    lexicon: &Lexicon,
    params: &Params,
    job: &Job,
) -> Result<RoaringBitmap> {
    job.stage("ESA: choosing articles", corpus.articles() as u64);
    let is_stop = corpus.map_words(lexicon, false, |word| lexicon.entry(word).is_stop());
    let (mut words, mut links) = (Vec::new(), vec![0u32; corpus.articles()]);
    corpus.scan(job, |block| {
        let measure = |article: usize| {
            let counts = |&&token: &&u32| token > SECTION_BREAK && !is_stop[word_of(token)];
            let words =
                corpus.tokens(article).iter().filter(counts).take(params.min_words as usize);
            (article, words.count() as u32, corpus.targets(article))
        };
        for (article, count, targets) in block.into_par_iter().map(measure).collect::<Vec<_>>() {
            words.push(count);
            links[article] += targets.len() as u32;
            for target in targets {
                if let Some(links) = links.get_mut(target as usize) {
                    *links += 1;
                }
            }
        }
        Ok(())
    })?;

    let articles = 0..corpus.articles() as u32;
    let mut concepts: RoaringBitmap =
        articles.filter(|&a| !corpus.is_disambiguation(a as usize)).collect();
    let all = concepts.len();
    for (sizes, least, unit) in
        [(words, params.min_words, "words"), (links, params.min_links, "links")]
    {
        let kept: RoaringBitmap = concepts.iter().filter(|&a| sizes[a as usize] >= least).collect();
        // The filters are for the stubs of a large wiki, not for a corpus that consists of them.
        if 2 * kept.len() >= all {
            concepts = kept;
        } else {
            job.note(&format!(
                "ESA keeps articles with fewer than {least} {unit}, since too few others would be left"
            ));
        }
    }
    Ok(concepts)
}
