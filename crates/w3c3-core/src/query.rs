use smallvec::SmallVec;

use crate::{Error, Lexicon, Result, Term, WordId, for_each_token};

/// The longest term that a query takes: 64 MiB, some ten million words.
pub const MAX_TERM_BYTES: usize = 64 << 20;
const USUAL_WORD_BYTES: usize = 32;

/// One token of a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A word of the corpus.
    Seen(WordId),
    /// A word that the corpus lacks, but whose stem it has; this is that family's head.
    Inflection(WordId),
    /// Neither.
    Unknown,
}

impl Token {
    /// The word itself, or else the head of its family.
    pub fn nearest_word(self) -> Option<WordId> {
        match self {
            Self::Seen(word) | Self::Inflection(word) => Some(word),
            Self::Unknown => None,
        }
    }
}

/// A term, analysed once for all parts.
#[derive(Clone, Debug)]
pub struct Query<'a> {
    /// The term as given.
    pub term: Term<'a>,
    tokens: SmallVec<[Token; 2]>,
}

impl<'a> Query<'a> {
    #[inline]
    fn of_word(term: Term<'a>, word: WordId) -> Self {
        Self { term, tokens: SmallVec::from_buf_and_len([Token::Seen(word); 2], 1) }
    }

    /// The term's tokens, in order, less any function words among others.
    #[inline]
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }
}

impl Term<'_> {
    /// Fails if the text or the context is longer than [`MAX_TERM_BYTES`].
    #[inline]
    pub fn check(&self) -> Result<()> {
        match self.text().len().max(self.context().map_or(0, str::len)) {
            ..=MAX_TERM_BYTES => Ok(()),
            got => Err(Error::TermTooLong { expected: MAX_TERM_BYTES, got }),
        }
    }
}

impl Lexicon {
    /// [Checks](Term::check) a term and [analyses](Self::analyse) it.
    #[inline]
    pub fn query<'a>(&self, term: Term<'a>) -> Result<Query<'a>> {
        term.check().map(|()| self.analyse(term))
    }

    /// Analyses a term as the build analysed the corpus.
    #[inline]
    pub fn analyse<'a>(&self, term: Term<'a>) -> Query<'a> {
        // Most terms are one word, typed as the lexicon holds it.
        let short = Some(term.text()).filter(|text| text.len() <= USUAL_WORD_BYTES);
        match short.and_then(|text| self.find(text)) {
            Some(word) => Query::of_word(term, word),
            None => self.tokenise(term),
        }
    }

    fn tokenise<'a>(&self, term: Term<'a>) -> Query<'a> {
        let mut tokens = SmallVec::<[Token; 2]>::new();
        for_each_token(term.text(), |token| {
            tokens.push(match self.find(token) {
                Some(word) => Token::Seen(word),
                None => self.head_by_stem(token).map_or(Token::Unknown, Token::Inflection),
            });
        });
        // Function words stand for a term only if it has no others.
        let is_function = |token: Token| matches!(token, Token::Seen(word) if self.entry(word).is_function_word());
        if !tokens.iter().copied().all(is_function) {
            tokens.retain(|token| !is_function(*token));
        }
        Query { term, tokens }
    }

    /// The query for one of the lexicon's own words.
    pub fn word_query(&self, word: WordId) -> Query<'_> {
        Query::of_word(Term::new(self.word(word)), word)
    }
}
