use unicode_normalization::UnicodeNormalization;
use w3c3_store::{Array, Dictionary, Store, Writer};

use crate::{ConceptId, Result, fold};

/// The title of each concept, and the concept of each title and redirect.
#[derive(Clone, Debug)]
pub struct Titles {
    /// The concepts' titles, then the redirects', entered under their folded forms.
    names: Dictionary,
    redirect_targets: Array<ConceptId>,
}

impl Titles {
    /// Writes the concepts' titles, and each redirect's title and target.
    pub fn write<'a>(
        writer: &mut Writer,
        titles: impl Iterator<Item = &'a str>,
        redirects: impl Iterator<Item = (&'a str, ConceptId)>,
    ) -> Result<()> {
        let mut targets = Vec::new();
        let redirects = redirects.map(|(title, target)| {
            targets.push(target);
            title
        });
        writer.dictionary_by("titles.names", titles.chain(redirects), fold)?;
        Ok(writer.array("titles.redirect_targets", &targets)?)
    }

    /// Opens the titles of an index.
    pub fn open(store: &Store) -> Result<Self> {
        let names = store.dictionary("titles.names")?;
        Ok(Self { names, redirect_targets: store.array("titles.redirect_targets")? })
    }

    /// A concept's title.
    pub fn title(&self, concept: ConceptId) -> &str {
        self.names.strings().get(concept.index())
    }

    /// Each title or redirect whose folded form is `folded`, with the concept that it leads to.
    pub fn named(&self, folded: &str) -> impl Iterator<Item = (&str, ConceptId)> {
        let strings = self.names.strings();
        let concepts = strings.len().saturating_sub(self.redirect_targets.len());
        let concept = move |id: u32| match (id as usize).checked_sub(concepts) {
            Some(redirect) => self.redirect_targets.at(redirect),
            None => ConceptId(id),
        };
        let named = self
            .names
            .candidates(folded.as_bytes())
            .map(move |id| (strings.get(id as usize), concept(id)));
        named.filter(move |(title, _)| fold(title) == folded)
    }

    /// The concept with this title or redirect. Letter case matters only to choose between two.
    pub fn find(&self, title: &str) -> Option<ConceptId> {
        let words: Vec<&str> = title.split([' ', '_']).filter(|word| !word.is_empty()).collect();
        let spaced: String = words.join(" ").nfc().collect();
        let after_first = |name: &str| name.chars().skip(1).eq(spaced.chars().skip(1));
        let distance = |name: &str| (name != spaced, !after_first(name));
        self.named(&fold(title)).min_by_key(|named| distance(named.0)).map(|named| named.1)
    }
}
