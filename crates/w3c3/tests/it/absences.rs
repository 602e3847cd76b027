//! Missing is not zero, and comes with a reason.

use w3c3::errors::ModelError;
use w3c3::{Absent, Error, Index, MAX_TERM_BYTES, Measure, Search, Term};

use crate::fixture::{INDEXES, indexes_of, scorers};

/// Why COALS, ESA and WLM do not know `term`.
fn reasons<'a>(index: &Index, term: impl Into<Term<'a>>) -> [Option<Absent>; 3] {
    let term = term.into();
    let score = index.relatedness(term, term).unwrap();
    [Measure::Coals, Measure::Esa, Measure::Wlm].map(|part| {
        let absence = score.absences().find(|absence| absence.part == part);
        assert_eq!(absence.is_some(), score.get(part).is_none());
        absence.map(|absence| absence.reason)
    })
}

#[test]
fn each_part_gives_its_reason() {
    use Absent::*;
    for index in &*INDEXES {
        assert_eq!(reasons(index, "tiger"), [None; 3]);
        assert_eq!(reasons(index, " ?! "), [Some(Empty); 3]);
        assert_eq!(reasons(index, "of the"), [StopWord, StopWord, NotLinked].map(Some));
        assert_eq!(reasons(index, "zzyzx"), [Unknown, Unknown, NotLinked].map(Some));
        assert_eq!(reasons(index, "mane"), [TooRare, TooRare, NotLinked].map(Some));
        assert_eq!(reasons(index, Term::article("Tiger lion"))[2], Some(NoSuchArticle));
    }
    let [_, paper] = indexes_of(&["1990 cat 1990 dog 1990 cat", "cat dog elk dog"], "en");
    assert_eq!(reasons(&paper, "1990")[..2], [None, Some(Number)]);
}

#[test]
fn a_pair_that_no_part_knows_has_no_score() {
    for index in &*INDEXES {
        let score = index.relatedness("tiger", "zzyzx").unwrap();
        assert_eq!(Measure::ALL.map(|measure| score.get(measure)), [None; 4]);
        assert!(score.absences().all(|absence| absence.term == 1));
    }
}

#[test]
fn only_the_paper_counts_an_absent_part_as_zero_and_it_says_so() {
    let [default, paper] = INDEXES.each_ref().map(|i| i.relatedness("tiger", "large").unwrap());
    assert!(default.wlm.is_none() && default.w3c3.is_some());
    assert!(default.note("tiger", "large").starts_with("wlm: \"large\" is"));
    assert!(!default.note("tiger", "large").contains("counted as 0"));
    assert!(paper.note("tiger", "large").ends_with("counted as 0"));
}

#[test]
fn a_phrase_says_that_it_lost_a_word() {
    for index in &*INDEXES {
        let note = index.relatedness("zzyzx tiger", "lion").unwrap().note("zzyzx tiger", "lion");
        assert_eq!(note, "\"zzyzx tiger\" is scored without 1 unknown word");
    }
}

#[test]
fn a_search_from_a_misspelt_word_suggests_the_word() {
    for scorer in scorers() {
        let error = scorer.neighbors("tigre", &Search::top(3)).unwrap_err();
        let Error::Absent { reason, suggestions, .. } = error else { panic!("{error}") };
        assert_eq!((reason, suggestions[0].as_str()), (Absent::Unknown, "tiger"));
    }
}

#[test]
fn a_term_past_the_limit_is_an_error_by_every_route() {
    let (index, long) = (&INDEXES[0], " ".repeat(MAX_TERM_BYTES + 1));
    for result in [
        index.relatedness("tiger", &long).map(drop),
        index.pairs([("tiger", &long)]).map(drop),
        index.explain("tiger", &long, 3).map(drop),
        index.senses(Term::new("bank").near(&long)).map(drop),
        index.w3c3().matrix(["tiger"], [&long]).map(drop),
        index.w3c3().neighbors(&long, &Search::top(3)).map(drop),
        index.w3c3().associate([&long], &Search::top(3)).map(drop),
    ] {
        assert!(matches!(result, Err(Error::Model(ModelError::TermTooLong { .. }))));
    }
}
