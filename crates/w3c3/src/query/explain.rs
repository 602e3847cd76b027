use serde::Serialize;
use sprs::vec::SparseIterTools;
use w3c3_core::{ConceptId, Query, Term, top_k};

use crate::{Index, Relatedness, Result};

/// Why two terms are related, in real words, articles and links.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The scores.
    pub relatedness: Relatedness,
    /// COALS: the words that surround both terms.
    pub contexts: Vec<Shared>,
    /// ESA: the articles that use both terms.
    pub articles: Vec<Shared>,
    /// WLM: the senses chosen and their shared links, if it knows both terms.
    pub links: Option<LinkExplanation>,
}

/// A context word or an article that two terms share.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shared {
    /// The word or the title.
    pub name: String,
    /// Its share of all that the two terms have in common before any SVD, from 0 to 1.
    pub share: f32,
}

/// What a WLM score rests on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LinkExplanation {
    /// The article chosen for each term; `None` for a text, which unites those that it mentions.
    pub senses: [Option<String>; 2],
    /// Whether each of those articles links to the other.
    pub links_to_other: [bool; 2],
    /// Articles that link to both, the most linked-to first.
    pub linked_from: Vec<String>,
    /// How many articles link to both.
    pub linked_from_count: usize,
    /// Articles that both link to, the most telling first.
    pub link_to: Vec<String>,
    /// How many articles both link to.
    pub link_to_count: usize,
    /// How often the two terms together are the text of a link, which raises the score.
    pub phrase_uses: u32,
}

impl Index {
    /// Why two terms are related, with up to `k` items in each list.
    ///
    /// ```
    /// # let index = w3c3::demo::index()?;
    /// let why = index.explain("jaguar", "car", 5)?;
    /// assert_eq!(why.links.unwrap().senses[0].as_deref(), Some("Jaguar Cars"));
    /// assert!(why.articles.iter().any(|article| article.name == "Jaguar Cars"));
    /// # Ok::<(), w3c3::Error>(())
    /// ```
    pub fn explain<'a>(
        &self,
        a: impl Into<Term<'a>>,
        b: impl Into<Term<'a>>,
        k: usize,
    ) -> Result<Explanation> {
        let (a, b, parts) = (self.query(a)?, self.query(b)?, &self.0.parts);
        let (x, y) = (parts.points(&a), parts.points(&b));
        let titles =
            |concepts: &[ConceptId]| concepts.iter().take(k).map(|&c| self.title(c)).collect();
        let links = x.wlm.as_ref().ok().zip(y.wlm.as_ref().ok()).map(|(x, y)| {
            let why = parts.wlm.explain(x, y);
            LinkExplanation {
                senses: why.senses.map(|sense| sense.map(|concept| self.title(concept))),
                links_to_other: why.links_to_other,
                linked_from: titles(&why.linked_from),
                linked_from_count: why.linked_from.len(),
                link_to: titles(&why.link_to),
                link_to_count: why.link_to.len(),
                phrase_uses: why.phrase_uses,
            }
        });
        Ok(self.checked(Explanation {
            relatedness: self.relate(&x, &y),
            contexts: self.shared_contexts(&a, &b, k),
            articles: self.shared_articles(&a, &b, k),
            links,
        })?)
    }

    fn shared_contexts(&self, a: &Query<'_>, b: &Query<'_>, k: usize) -> Vec<Shared> {
        let coals = &self.0.parts.coals;
        let (a, b) = (coals.contexts(a), coals.contexts(b));
        let products =
            a.row().iter().map(|(column, x)| (column as usize, x * b.row().value_at(column)));
        let word = |column| self.0.lexicon.word(coals.vocabulary().names().at(column)).into();
        shares(products.collect(), k, word)
    }

    fn shared_articles(&self, a: &Query<'_>, b: &Query<'_>, k: usize) -> Vec<Shared> {
        let esa = &self.0.parts.esa;
        let Some((a, b)) = esa.weights(a).zip(esa.weights(b)) else { return Vec::new() };
        let products = a.iter().nnz_zip(b.iter()).map(|(article, x, y)| (article, x * y));
        shares(products.collect(), k, |article| self.title(ConceptId(article as u32)))
    }

    fn title(&self, concept: ConceptId) -> String {
        self.0.titles.title(concept).into()
    }
}

fn shares(products: Vec<(usize, f32)>, k: usize, name: impl Fn(usize) -> String) -> Vec<Shared> {
    let total: f32 = products.iter().map(|product| product.1).sum();
    let best = top_k(products.into_iter().filter(|product| product.1 > 0.0), k);
    best.into_iter()
        .map(|(id, product)| Shared { name: name(id), share: product / total })
        .collect()
}
