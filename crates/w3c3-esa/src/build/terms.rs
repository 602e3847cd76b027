//! Which word families are terms, and the concepts read as terms.

use rayon::prelude::*;
use roaring::RoaringBitmap;
use w3c3_core::{Forms, Job, Lexicon, NO_ROW, Result, WordId};
use w3c3_corpus::{Corpus, word_of};

use crate::Params;

pub(super) struct Terms<'a> {
    pub corpus: &'a Corpus,
    pub concepts: RoaringBitmap,
    /// The word that names each term, most frequent first.
    pub names: Vec<WordId>,
    /// How many concepts use each term.
    pub frequencies: Vec<u32>,
    /// How often each term occurs in them.
    pub counts: Vec<u64>,
    token_terms: Vec<u32>,
}

impl<'a> Terms<'a> {
    pub fn select(
        corpus: &'a Corpus,
        lexicon: &Lexicon,
        concepts: RoaringBitmap,
        params: &Params,
        job: &Job,
    ) -> Result<Self> {
        let families = Forms::Families.counts(lexicon).into_iter();
        let names: Vec<WordId> =
            families.filter(|f| f.1 >= u64::from(params.min_concepts)).map(|f| f.0).collect();
        let word_terms = Forms::Families.rows(lexicon, &names);
        let token_terms = corpus.map_words(lexicon, NO_ROW, |word| word_terms[word.index()]);
        let (frequencies, counts) = (Vec::new(), Vec::new());
        let mut terms = Self { corpus, concepts, names, frequencies, counts, token_terms };

        job.stage("ESA: choosing terms", corpus.articles() as u64);
        let mut seen = vec![(0u32, 0u64); terms.names.len()];
        terms.scan(
            job,
            |article| terms.tally(corpus.tokens(article)),
            |tallies| {
                for (term, times) in tallies.into_iter().flatten() {
                    let (frequency, count) = &mut seen[term as usize];
                    *frequency += 1;
                    *count += u64::from(times);
                }
                Ok(())
            },
        )?;

        let mut renumbered = vec![NO_ROW; seen.len()];
        let used = (0..seen.len()).filter(|&term| seen[term].0 >= params.min_concepts.max(1));
        let kept: Vec<usize> = used.take(params.max_terms).collect();
        kept.iter().zip(0..).for_each(|(&old, new)| renumbered[old] = new);
        for term in &mut terms.token_terms {
            *term = renumbered.get(*term as usize).copied().unwrap_or(NO_ROW);
        }
        terms.names = kept.iter().map(|&term| terms.names[term]).collect();
        (terms.frequencies, terms.counts) = kept.iter().map(|&term| seen[term]).unzip();
        Ok(terms)
    }

    /// Has `read` read each concept on any thread, and gives the results to `visit` in order, a
    /// block at a time.
    pub fn scan<R: Send>(
        &self,
        job: &Job,
        read: impl Fn(usize) -> R + Sync,
        mut visit: impl FnMut(Vec<R>) -> Result<()>,
    ) -> Result<()> {
        self.corpus.scan(job, |block| {
            let concepts: Vec<u32> =
                self.concepts.range(block.start as u32..block.end as u32).collect();
            visit(concepts.into_par_iter().map(|article| read(article as usize)).collect())
        })
    }

    /// Each distinct term among `tokens` with its count, in ascending order.
    pub fn tally(&self, tokens: &[u32]) -> Vec<(u32, u32)> {
        let (mut terms, mut end) = (vec![0; tokens.len()], 0);
        for &token in tokens {
            terms[end] = self.token_terms[word_of(token)];
            end += usize::from(terms[end] != NO_ROW);
        }
        terms.truncate(end);
        terms.sort_unstable();
        terms.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u32)).collect()
    }
}
