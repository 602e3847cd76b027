//! Rows of the user's own cells, followed by scores, percentiles and a note.

use anyhow::Result;
use w3c3::{Index, Measure, Percentiles, Relatedness, Term};

use crate::args::{Given, measures};
use crate::commands::notes::{Spellings, reasons};
use crate::output::{Cell, Format, Rows};

pub struct Pair<'a> {
    /// What a note calls the terms.
    pub names: [&'a str; 2],
    pub terms: [Term<'a>; 2],
}

impl<'a> Pair<'a> {
    pub fn of(first: &'a Given, other: &'a Given) -> Self {
        Self { names: [first.name, other.name], terms: [first.term(), other.term()] }
    }

    fn tuple(&self) -> (Term<'a>, Term<'a>) {
        self.terms.into()
    }
}

pub struct Sheet<'i> {
    index: &'i Index,
    /// The measures shown. The last is the one that the note is about.
    measures: Vec<Measure>,
    /// One for each measure, or none.
    percentiles: Vec<Percentiles>,
    spellings: Spellings,
    rows: Rows,
}

/// A pair's score by each measure, NaN if absent or not computed, and its note.
struct Scored {
    scores: [f32; 4],
    note: String,
}

impl<'i> Sheet<'i> {
    pub fn new(
        index: &'i Index,
        model: Option<Measure>,
        with_percentiles: bool,
        format: Format,
        own_columns: &[impl AsRef<str>],
    ) -> Self {
        let measures = measures(model);
        let ranked = || measures.iter().filter(|_| with_percentiles);
        let mut ours: Vec<_> = measures.iter().map(Measure::to_string).collect();
        ours.extend(ranked().map(|measure| format!("{measure}_percentile")).chain(["note".into()]));
        // A file that was scored before has our names already.
        let own = own_columns.iter().map(|name| match name.as_ref() {
            name if ours.iter().any(|our| our == name) => format!("input_{name}"),
            name => name.to_owned(),
        });
        let rows = Rows::new(format, own.chain(ours.clone()));
        let percentiles = ranked().map(|&measure| index.scorer(measure).percentiles()).collect();
        Self { index, measures, percentiles, spellings: Spellings::default(), rows }
    }

    /// Scores and prints `pairs`, each after the cells that `own` gives for its number.
    pub fn write<'a, C: IntoIterator<Item = &'a str>>(
        &mut self,
        pairs: &[Pair],
        own: impl Fn(usize) -> C + Sync,
    ) -> Result<()> {
        let scored = match self.measures[..] {
            [part] if part != Measure::W3c3 => self.by_part(part, pairs)?,
            _ => self.by_all(pairs)?,
        };
        let (measures, percentiles) = (&self.measures, &self.percentiles);
        self.rows.write(pairs.len(), |at| {
            let Scored { scores, note } = &scored[at];
            let scores = measures.iter().map(|&measure| scores[measure as usize]);
            let ranks = percentiles.iter().zip(scores.clone());
            let ranks = ranks.map(|(all, score)| all.of(score).unwrap_or(f32::NAN));
            let ours = scores.map(Cell::Score).chain(ranks.map(Cell::Percentile));
            // The closure lets a cell borrow for less than `'a`, as the note's must.
            let own = own(at).into_iter().map(|text| -> Cell { Cell::Text(text) });
            own.chain(ours).chain([Cell::Text(note)])
        })
    }

    pub fn finish(self) -> Result<()> {
        self.rows.finish()
    }

    fn by_all(&mut self, pairs: &[Pair]) -> Result<Vec<Scored>> {
        let scores = self.relate(&pairs.iter().collect::<Vec<_>>())?;
        let scored = pairs.iter().zip(&scores).map(|(pair, score)| Scored {
            scores: Measure::ALL.map(|measure| score.get(measure).unwrap_or(f32::NAN)),
            note: self.note(pair, score, Measure::W3c3),
        });
        Ok(scored.collect())
    }

    /// The other parts are asked only about pairs that need a note.
    fn by_part(&mut self, part: Measure, pairs: &[Pair]) -> Result<Vec<Scored>> {
        let scorer = self.index.scorer(part);
        let scores = match pairs {
            [Pair { terms: [a, b], .. }] => vec![scorer.score(*a, *b)?.unwrap_or(f32::NAN)],
            _ => scorer.pairs(pairs.iter().map(Pair::tuple))?,
        };
        let missing: Vec<_> = (0..pairs.len()).filter(|&at| scores[at].is_nan()).collect();
        let causes = self.relate(&missing.iter().map(|&at| &pairs[at]).collect::<Vec<_>>())?;
        let scored = scores.iter().map(|&score| Scored { scores: [score; 4], note: String::new() });
        let mut scored: Vec<_> = scored.collect();
        for (at, cause) in missing.into_iter().zip(&causes) {
            scored[at].note = self.note(&pairs[at], cause, part);
        }
        Ok(scored)
    }

    /// One pair is scored before a pool of threads could have started.
    fn relate(&self, pairs: &[&Pair]) -> w3c3::Result<Vec<Relatedness>> {
        match pairs {
            [] | [_] => {
                pairs.iter().map(|p| self.index.relatedness(p.terms[0], p.terms[1])).collect()
            }
            _ => self.index.pairs(pairs.iter().map(|pair| pair.tuple())),
        }
    }

    fn note(&mut self, pair: &Pair, score: &Relatedness, measure: Measure) -> String {
        let mut note = reasons(score, measure, pair.names);
        if score.w3c3.is_none() {
            self.spellings.suggest(self.index, score, pair.terms, &mut note);
        }
        note
    }
}
