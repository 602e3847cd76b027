//! From a term to the concepts that it may name.

use std::borrow::Cow;

use w3c3_core::{Absent, ConceptId, Query, Term, fold, for_each_token, top_k};

use crate::Wlm;
use crate::graph::mean;
use crate::phrases::Half;
use crate::point::{Meaning, Point, Reading, Readings};

/// The most words in an anchor that is looked for inside a text.
const LONGEST_MENTION: usize = 4;
/// A text stands for this many of the concepts that it mentions.
const MENTIONS: usize = 32;
/// No title is longer, so no longer text is tried as an anchor.
pub(crate) const LONGEST_ANCHOR: usize = 255;

/// One concept that a term may name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sense {
    /// The concept.
    pub concept: ConceptId,
    /// The share of the term's links that lead there.
    pub commonness: f32,
    /// Its relatedness to the term's context, if that was given and names anything.
    pub fit: Option<f32>,
}

impl Wlm {
    /// A term's senses, commonest first or, given a context, best suited first. For a text, the
    /// concepts that it mentions.
    pub fn senses(&self, query: &Query<'_>) -> Result<Vec<Sense>, Absent> {
        Ok(self.rank(&self.read(query.term)?, query.term.context()))
    }

    pub(crate) fn point(&self, term: Term<'_>) -> Result<Point<'_>, Absent> {
        let mut point = self.read(term)?;
        if term.context().is_some() && point.union.is_none() {
            let best = self.rank(&point, term.context()).into_iter().next();
            if let Some(best) = best.filter(|best| best.fit > Some(0.0)) {
                point.meanings = vec![Meaning { concept: best.concept, commonness: 1.0 }].into();
            }
        }
        Ok(point)
    }

    #[inline]
    pub(crate) fn readings<'p>(&'p self, point: &'p Point<'_>) -> Readings<'p> {
        if let Some(union) = &point.union {
            let text =
                Reading { concept: None, commonness: 1.0, discount: 1.0, links: union.links() };
            return smallvec::smallvec![text];
        }
        let reading = |&Meaning { concept, commonness }| Reading {
            concept: Some(concept),
            commonness,
            discount: (commonness / point.meanings[0].commonness).sqrt().sqrt(),
            links: self.graph.links(concept),
        };
        point.meanings.iter().map(reading).collect()
    }

    fn read(&self, term: Term<'_>) -> Result<Point<'_>, Absent> {
        if term.is_article() {
            let concept = self.titles.find(term.text()).ok_or(Absent::NoSuchArticle)?;
            return Ok(Point::of(vec![Meaning { concept, commonness: 1.0 }].into()));
        }
        if term.text().len() <= LONGEST_ANCHOR {
            let anchor = fold(term.text());
            if let Some(meanings) = self.meanings(&anchor) {
                return Ok(Point { half: Some(Half::new(&anchor)), ..Point::of(meanings) });
            }
        }
        self.text(term.text())
    }

    /// The targets of an anchor or, if it was never linked, the pages of that name.
    fn meanings(&self, anchor: &str) -> Option<Cow<'_, [Meaning]>> {
        let linked = self.anchors.find(anchor).map(|id| self.senses.row(id as usize));
        if let Some(meanings) = linked.filter(|meanings| !meanings.is_empty()) {
            return Some(meanings[..meanings.len().min(100)].into());
        }
        let mut named: Vec<ConceptId> = self.titles.named(anchor).map(|named| named.1).collect();
        named.sort_unstable();
        named.dedup();
        let commonness = 1.0 / named.len() as f32;
        (!named.is_empty())
            .then(|| named.into_iter().map(|concept| Meaning { concept, commonness }).collect())
    }

    /// Finds the longest anchors in a text, and keeps those that are most surely links.
    fn text(&self, text: &str) -> Result<Point<'_>, Absent> {
        let (mut joined, mut starts) = (String::new(), vec![0]);
        for_each_token(text, |token| {
            joined.extend([token, " "]);
            starts.push(joined.len());
        });
        let words = starts.len() - 1;
        let (mut mentions, mut first) = (Vec::new(), 0);
        while first < words {
            let mention =
                |end: usize| Some((end, self.mention(&joined[starts[first]..starts[end] - 1])?));
            let longest = (first + 1..=words.min(first + LONGEST_MENTION)).rev().find_map(mention);
            first = longest.map_or(first + 1, |found| found.0);
            mentions.extend(longest.map(|found| found.1));
        }
        mentions.sort_by(|a, b| a.0.concept.cmp(&b.0.concept).then(b.1.total_cmp(&a.1)));
        mentions.dedup_by_key(|mention| mention.0.concept);
        let meanings: Vec<Meaning> = top_k(mentions, MENTIONS).into_iter().map(|m| m.0).collect();
        let union = match meanings.len() {
            0 => return Err(if words == 0 { Absent::Empty } else { Absent::NotLinked }),
            1 => None,
            _ => Some(self.graph.unite(meanings.iter().map(|meaning| meaning.concept)).into()),
        };
        Ok(Point { union, ..Point::of(meanings.into()) })
    }

    /// A phrase's commonest sense, and how surely the phrase is a link: its uses as one, over the
    /// occurrences of its rarest word. Function words alone are no mention.
    fn mention(&self, phrase: &str) -> Option<(Meaning, f32)> {
        let anchor = self.anchors.find(phrase)? as usize;
        let entries = phrase.split(' ').filter_map(|word| self.lexicon.find(word));
        let content = entries
            .map(|word| self.lexicon.entry(word))
            .filter(|entry| entry.is_content() && !entry.is_function_word());
        let occurrences = content.map(|entry| entry.count).min()? as f32;
        let meaning = *self.senses.row(anchor).first()?;
        Some((meaning, meaning.commonness * self.uses.at(anchor) as f32 / (occurrences + 1.0)))
    }

    fn rank(&self, point: &Point<'_>, context: Option<&str>) -> Vec<Sense> {
        let context = context.and_then(|text| self.read(Term::new(text)).ok());
        let clues = context.as_ref().map(|context| &context.meanings[..]);
        let sense = |&Meaning { concept, commonness }| {
            let fit =
                |clue: &Meaning| clue.commonness * self.concept_relatedness(concept, clue.concept);
            let weight = |clues: &[Meaning]| clues.iter().map(|clue| clue.commonness).sum::<f32>();
            let fit = clues.map(|clues| clues.iter().map(fit).sum::<f32>() / weight(clues));
            Sense { concept, commonness, fit }
        };
        let mut senses: Vec<Sense> = point.meanings.iter().map(sense).collect();
        // Fit decides; commonness only keeps a freak sense from winning on one shared link.
        let merit = |sense: &Sense| sense.fit.unwrap_or(0.0) * sense.commonness.powf(0.1);
        senses.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        senses
    }

    /// The relatedness of two concepts: the mean of its in-link and out-link halves.
    pub fn concept_relatedness(&self, a: ConceptId, b: ConceptId) -> f32 {
        if a == b { 1.0 } else { mean(self.graph.halves(self.graph.links(a), self.graph.links(b))) }
    }
}
