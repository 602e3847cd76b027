use serde::Serialize;
use w3c3_core::Term;

use crate::{Index, Result};

/// One article that a term may name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sense {
    /// The article's title. The wiki may link to it without having the page.
    pub title: String,
    /// The share of the term's links that lead there.
    pub commonness: f32,
    /// Its WLM relatedness to the term's context, if that was given and names anything.
    pub fit: Option<f32>,
}

impl Index {
    /// The articles that a term names, commonest first or, with a [context](Term::near), best
    /// suited first. For a text, the articles that it mentions.
    ///
    /// ```
    /// use w3c3::Term;
    /// # let index = w3c3::demo::index()?;
    ///
    /// assert_eq!(index.senses(Term::new("bank").near("river"))?[0].title, "River bank");
    /// assert_eq!(index.senses(Term::new("bank").near("money"))?[0].title, "Bank");
    /// # Ok::<(), w3c3::Error>(())
    /// ```
    pub fn senses<'a>(&self, term: impl Into<Term<'a>>) -> Result<Vec<Sense>> {
        let query = self.query(term)?;
        let senses =
            self.0.parts.wlm.senses(&query).map_err(|reason| self.absent(&query, reason))?;
        let named = senses.into_iter().map(|w3c3_wlm::Sense { concept, commonness, fit }| Sense {
            title: self.0.titles.title(concept).into(),
            commonness,
            fit,
        });
        Ok(self.checked(named.collect())?)
    }
}
