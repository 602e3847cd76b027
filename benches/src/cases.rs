//! Every query that is timed, for each measure and kind of term.

use std::fmt;
use std::hint::black_box;

use w3c3::{Error, Index, Measure, Result, Search};

use crate::workload::{Kind, Workload};

const BATCH_PAIRS: usize = 10_000;
const MATRIX_SIDE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Query {
    Pair,
    Text,
    Batch,
    Matrix,
    Neighbors,
    Associate,
    Explain,
    Open,
}

const SEARCHABLE: &[Kind] = Kind::WORDS.split_at(3).0;

/// Each query with its name, its measures and its kinds of term. `explain` and `open` always
/// concern all three parts.
const PLAN: [(Query, &str, &[Measure], &[Kind]); 8] = [
    (Query::Open, "open", &[Measure::W3c3], &[Kind::Frequent]),
    (Query::Pair, "pair", &Measure::ALL, &Kind::WORDS),
    (Query::Text, "text", &Measure::ALL, &[Kind::Text]),
    (Query::Batch, "batch-10000", &Measure::ALL, &[Kind::Frequent, Kind::Rare]),
    (Query::Matrix, "matrix-500x500", &Measure::ALL, &[Kind::Frequent, Kind::Rare]),
    (Query::Neighbors, "neighbors", &Measure::ALL, &Kind::WORDS),
    (Query::Associate, "associate", &Measure::ALL, SEARCHABLE),
    (Query::Explain, "explain", &[Measure::W3c3], &Kind::WORDS),
];

/// One query by one measure on one kind of term. It displays as `pair/coals/rare`.
#[derive(Debug)]
pub struct Case<'a> {
    /// The query's name.
    pub name: &'static str,
    /// The measure.
    pub measure: Measure,
    /// The kind of term.
    pub kind: Kind,
    query: Query,
    index: &'a Index,
    terms: Vec<&'a str>,
    position: usize,
}

/// Every case for which the index has terms.
pub fn cases<'a>(index: &'a Index, workload: &'a Workload) -> Result<Vec<Case<'a>>> {
    let mut cases = Vec::new();
    for (query, name, measures, kinds) in PLAN {
        for (&kind, &measure) in kinds.iter().flat_map(|k| measures.iter().map(move |m| (k, m))) {
            let mut terms: Vec<&str> = workload.terms(kind).iter().map(String::as_str).collect();
            // A search from a word that the measure lacks returns at once, and would flatter it.
            if matches!(query, Query::Neighbors | Query::Associate) && kind != Kind::Unknown {
                let own = index.scorer(measure).pairs(terms.iter().map(|&term| (term, term)))?;
                let mut known = own.iter().map(|score| !score.is_nan());
                terms.retain(|_| known.next() == Some(true));
            }
            if !terms.is_empty() {
                cases.push(Case { name, measure, kind, query, index, terms, position: 0 });
            }
        }
    }
    Ok(cases)
}

impl Case<'_> {
    /// Runs the query once, on other terms than the last time.
    pub fn run(&mut self) -> Result<()> {
        self.position = if self.position + 2 < self.terms.len() { self.position + 2 } else { 0 };
        let (index, terms, at) = (self.index, &self.terms, self.position);
        let (scorer, a, b) =
            (index.scorer(self.measure), terms[at], *terms.get(at + 1).unwrap_or(&terms[0]));
        let every = |step: usize| terms.iter().copied().cycle().skip(at).step_by(step);
        match self.query {
            Query::Pair | Query::Text => consume(scorer.score(a, b)),
            Query::Batch => consume(scorer.pairs(every(1).zip(every(7)).take(BATCH_PAIRS))),
            Query::Matrix => {
                let columns = every(1).skip(MATRIX_SIDE).take(MATRIX_SIDE);
                consume(scorer.matrix(every(1).take(MATRIX_SIDE), columns))
            }
            Query::Neighbors => consume(scorer.neighbors(a, &Search::default())),
            Query::Associate => consume(scorer.associate([a], &Search::default())),
            Query::Explain => consume(index.explain(a, b, 10)),
            Query::Open => consume(Index::open(index.path())),
        }
    }
}

impl fmt::Display for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.name, self.measure, self.kind)
    }
}

/// Keeps the compiler from dropping the work. Suggesting spellings is an answer like any other.
pub fn consume<T>(answer: Result<T>) -> Result<()> {
    match black_box(answer) {
        Ok(_) | Err(Error::Absent { .. }) => Ok(()),
        Err(error) => Err(error),
    }
}
