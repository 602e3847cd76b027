use ndarray::Array2;

use crate::Result;

/// A word, a phrase, a whole text or an article, as a user gives it. Strings convert into terms.
///
/// ```
/// use w3c3_core::Term;
///
/// let word = Term::from("bank");
/// let sense = Term::new("bank").near("river");
/// let article = Term::article("Jaguar Cars");
/// assert_eq!(word.text(), sense.text());
/// assert!(article.is_article());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term<'a> {
    text: &'a str,
    context: Option<&'a str>,
    is_article: bool,
}

impl<'a> Term<'a> {
    /// A word, a phrase or a text.
    pub fn new(text: &'a str) -> Self {
        Self { text, context: None, is_article: false }
    }

    /// The article with this title, and no other sense of its words.
    pub fn article(title: &'a str) -> Self {
        Self { is_article: true, ..Self::new(title) }
    }

    /// The same term, in the sense that best suits `context`. Only WLM tells senses apart.
    pub fn near(self, context: &'a str) -> Self {
        Self { context: Some(context), ..self }
    }

    /// The text or title.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The text that guides the choice of sense.
    pub fn context(&self) -> Option<&'a str> {
        self.context
    }

    /// Whether the text is an article's title.
    pub fn is_article(&self) -> bool {
        self.is_article
    }
}

impl<'a, S: AsRef<str> + ?Sized> From<&'a S> for Term<'a> {
    fn from(text: &'a S) -> Self {
        Self::new(text.as_ref())
    }
}

/// What a batch takes as a term: a borrowed string or a [`Term`].
pub trait AsTerm<'a>: Into<Term<'a>> + Copy + Sync {}

impl<'a, T: Into<Term<'a>> + Copy + Sync> AsTerm<'a> for T {}

/// How a word list is scored against its lure (Olney, Dale & D'Mello 2012, Study 4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ListMode {
    /// The list as one meaning, compared with the lure.
    Gist,
    /// Gist, with WLM comparing in-links only. Other models score as in `Gist`.
    GistInLinks,
    /// Gist, with WLM comparing out-links only. Other models score as in `Gist`.
    GistOutLinks,
    /// What each list word sends to the lure, summed. Its scale differs from model to model.
    Activation,
}

/// Anything that scores terms: a part of an index, their combination, or another embedding.
///
/// A score that the model cannot give is NaN.
pub trait Model: Send + Sync {
    /// The name to show in a table.
    fn name(&self) -> &str;

    /// The relatedness of each pair.
    fn pairs(&self, pairs: &[(Term<'_>, Term<'_>)]) -> Result<Vec<f32>>;

    /// The relatedness of every row term to every column term.
    fn matrix(&self, rows: &[Term<'_>], columns: &[Term<'_>]) -> Result<Array2<f32>>;

    /// How strongly each cue (a row) calls up each response (a column), or `None` from a model
    /// that has no directed measure.
    fn association(
        &self,
        _cues: &[Term<'_>],
        _responses: &[Term<'_>],
    ) -> Result<Option<Array2<f32>>> {
        Ok(None)
    }

    /// The score of a word list against its lure; NaN in a mode that the model does not have.
    fn list_score(&self, list: &[Term<'_>], lure: Term<'_>, mode: ListMode) -> Result<f32>;
}
