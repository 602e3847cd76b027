//! A word list against its lure (Olney, Dale & D'Mello 2012, Study 4).

use w3c3_core::{ConceptId, ListMode, Query, top_k};

use crate::graph::mean;
use crate::{Point, Wlm};

impl Wlm {
    pub(crate) fn list_score(
        &self,
        list: &[Query<'_>],
        lure: &Query<'_>,
        mode: ListMode,
    ) -> Option<f32> {
        let lure = self.point(lure.term).ok()?;
        let words: Vec<Point<'_>> =
            list.iter().filter_map(|word| self.point(word.term).ok()).collect();
        if words.is_empty() {
            return None;
        }
        match mode {
            ListMode::Gist => self.gist(&words, &lure).map(mean),
            ListMode::GistInLinks => self.gist(&words, &lure).map(|halves| halves[0]),
            ListMode::GistOutLinks => self.gist(&words, &lure).map(|halves| halves[1]),
            ListMode::Activation => self.activation(&words, &lure),
        }
    }

    /// Gives each word the sense most related to the word before, unites their links, and compares
    /// that with the lure's commonest sense.
    fn gist(&self, words: &[Point<'_>], lure: &Point<'_>) -> Option<[f32; 2]> {
        let mut previous = None;
        let senses = words.iter().filter_map(|word| {
            let fit =
                |sense| previous.map_or(0.0, |before| self.concept_relatedness(before, sense));
            previous = best(word, fit);
            previous
        });
        let gist = self.graph.unite(senses);
        Some(self.graph.halves(gist.links(), self.graph.links(lure.meanings.first()?.concept)))
    }

    /// Counts the links from all senses of all words to the lure's most linked-to sense.
    fn activation(&self, words: &[Point<'_>], lure: &Point<'_>) -> Option<f32> {
        let target = best(lure, |sense| self.graph.links(sense).incoming.len() as f32)?;
        let sources = self.graph.links(target).incoming;
        let senses = words.iter().flat_map(|word| word.meanings.iter());
        Some(senses.filter(|sense| sources.binary_search(&sense.concept.0).is_ok()).count() as f32)
    }
}

/// The sense with the highest score, or the commonest of several.
fn best(point: &Point<'_>, score: impl Fn(ConceptId) -> f32) -> Option<ConceptId> {
    let scored = point.meanings.iter().map(|sense| (sense.concept, score(sense.concept)));
    top_k(scored, 1).first().map(|best| best.0)
}
