//! `explain`: why two terms are related.

mod story;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use w3c3::{Explanation, Index, Measure, Term};

use super::notes::Spellings;
use crate::args::{ScoringArgs, TermArgs};
use crate::output::{Cell, Format, print, print_json, print_rows};

#[derive(Args)]
pub struct Explain {
    /// A word, a phrase or a text
    #[arg(value_name = "TERM")]
    first: String,
    /// Another
    #[arg(value_name = "TERM")]
    other: String,
    /// How many items to show in each list
    #[arg(short, value_name = "N", default_value_t = 6)]
    k: usize,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    kinds: TermArgs,
    #[command(flatten)]
    scoring: ScoringArgs,
}

/// An explanation with all that it takes to tell it. It displays as prose.
#[derive(Serialize)]
pub struct Story<'a> {
    terms: [&'a str; 2],
    #[serde(flatten)]
    why: Explanation,
    /// Where the W3C3 score falls among random pairs.
    percentile: Option<f32>,
    note: String,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let (a, b) = (self.kinds.first(&self.first)?, self.kinds.other(&self.other)?);
        let index = self.scoring.open()?;
        let story = Story::named(&index, [a.name, b.name], [a.term(), b.term()], self.k)?;
        match self.format {
            Format::Table => Ok(print(story)?),
            Format::Json => print_json(&story),
            format => print_rows(format, &["model", "evidence", "name", "value"], &story.rows()),
        }
    }
}

impl<'a> Story<'a> {
    pub fn new(index: &Index, a: &'a str, b: &'a str, k: usize) -> Result<Self> {
        Self::named(index, [a, b], [a, b].map(Term::new), k)
    }

    fn named(index: &Index, names: [&'a str; 2], terms: [Term; 2], k: usize) -> Result<Self> {
        let why = index.explain(terms[0], terms[1], k)?;
        let mut note = why.relatedness.note(names[0], names[1]);
        Spellings::default().suggest(index, &why.relatedness, terms, &mut note);
        let percentile = why.relatedness.w3c3.and_then(|s| index.w3c3().percentiles().of(s));
        Ok(Self { terms: names, why, percentile, note })
    }

    fn rows(&self) -> Vec<Vec<Cell<'_>>> {
        let Explanation { relatedness, contexts, articles, links, .. } = &self.why;
        let (mut rows, none) = (Vec::new(), Cell::from(None));
        let mut add = |model, evidence, name, value| {
            rows.push(vec![Cell::Text(model), Cell::Text(evidence), Cell::Text(name), value]);
        };
        Measure::ALL.iter().for_each(|&m| add(m.name(), "score", "", relatedness.get(m).into()));
        contexts.iter().for_each(|c| add("coals", "context", &c.name, Cell::Score(c.share)));
        articles.iter().for_each(|a| add("esa", "article", &a.name, Cell::Score(a.share)));
        if let Some(links) = links {
            for (evidence, sense) in ["sense1", "sense2"].into_iter().zip(&links.senses) {
                sense.iter().for_each(|title| add("wlm", evidence, title, none));
            }
            for (evidence, links) in
                ["1_links_to_2", "2_links_to_1"].into_iter().zip(links.links_to_other)
            {
                add("wlm", evidence, "", Cell::Count(links.into()));
            }
            links.linked_from.iter().for_each(|title| add("wlm", "linked_from", title, none));
            add("wlm", "linked_from_count", "", Cell::Count(links.linked_from_count));
            links.link_to.iter().for_each(|title| add("wlm", "link_to", title, none));
            add("wlm", "link_to_count", "", Cell::Count(links.link_to_count));
            add("wlm", "phrase_uses", "", Cell::Count(links.phrase_uses as usize));
        }
        if !self.note.is_empty() {
            add("w3c3", "note", &self.note, none);
        }
        rows
    }
}
