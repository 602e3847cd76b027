//! Why a score is missing, and what the user may have meant.

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use w3c3::{Absent, Index, Measure, Relatedness, Term};

use crate::output::{excerpt, tell};

/// Finding spellings is far slower than scoring, so a run looks up no more terms than this.
const MOST_LOOKUPS: usize = 200;

/// A longer term is a text, and not worth remembering.
const LONGEST_WORD: usize = 160;

/// The nearest spellings of the unknown terms so far, as they end a note.
#[derive(Default)]
pub struct Spellings(HashMap<String, String>);

impl Spellings {
    /// Adds to `note` the spellings of each term that no part knows.
    pub fn suggest(
        &mut self,
        index: &Index,
        score: &Relatedness,
        terms: [Term; 2],
        note: &mut String,
    ) {
        for (at, term) in terms.iter().enumerate() {
            let reasons = || score.absences().filter(|a| a.term == at).map(|a| a.reason);
            let is_misspelt = reasons().count() == 3
                && reasons().any(|reason| matches!(reason, Absent::Unknown | Absent::TooRare));
            if is_misspelt
                && term.text().len() <= LONGEST_WORD
                && let Some(suggestion) = self.of(index, term.text())
            {
                note.push_str(suggestion);
            }
        }
    }

    fn of(&mut self, index: &Index, word: &str) -> Option<&String> {
        if !self.0.contains_key(word) && self.0.len() < MOST_LOOKUPS {
            let suggestion = match index.spellings(word).join(", ") {
                none if none.is_empty() => none,
                near => format!("; did you mean {near}?"),
            };
            self.0.insert(word.into(), suggestion);
        }
        self.0.get(word)
    }
}

/// Why `measure` has no score for a pair; empty if it has one.
pub fn reasons(score: &Relatedness, measure: Measure, names: [&str; 2]) -> String {
    if measure == Measure::W3c3 {
        return score.note(names[0], names[1]);
    }
    let absences = score.absences().filter(|absence| absence.part == measure);
    let reasons = absences.map(|a| format!("\"{}\" is {}", excerpt(names[a.term]), a.reason));
    reasons.collect::<Vec<_>>().join("; ")
}

/// The terms that `measure` does not know, each once, as one remark; empty if it knows all.
pub fn unknown_terms<'a>(
    index: &Index,
    measure: Measure,
    terms: impl IntoIterator<Item = (&'a str, Term<'a>)>,
) -> Result<String> {
    const MOST_NAMED: usize = 10;
    let (mut seen, mut unknown) = (HashSet::default(), Vec::new());
    for (name, term) in terms.into_iter().filter(|&(_, term)| seen.insert(term)) {
        if index.scorer(measure).score(term, term)?.is_none() {
            unknown.push((name, term));
        }
    }
    let mut remarks = Vec::new();
    for &(name, term) in unknown.iter().take(MOST_NAMED) {
        // Paired with itself, a term would be named twice.
        let score = index.relatedness(term, term)?;
        let absence = score.absences().find(|a| measure == Measure::W3c3 || a.part == measure);
        let reason = absence.map_or(Absent::Unknown, |absence| absence.reason);
        let mut remark = format!("\"{}\" is {reason}", excerpt(name));
        Spellings::default().suggest(index, &score, [term, Term::new("")], &mut remark);
        remarks.push(remark);
    }
    if unknown.len() > MOST_NAMED {
        remarks.push(format!("and {} more", unknown.len() - MOST_NAMED));
    }
    Ok(remarks.join("; "))
}

/// Says on standard error which terms `measure` does not know.
pub fn tell_unknown<'a>(
    index: &Index,
    measure: Measure,
    terms: impl IntoIterator<Item = (&'a str, Term<'a>)>,
) -> Result<()> {
    let remark = unknown_terms(index, measure, terms)?;
    if !remark.is_empty() {
        tell(format_args!("note: {remark}"));
    }
    Ok(())
}
