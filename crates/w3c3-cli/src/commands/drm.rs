//! `drm`: word lists for false-memory experiments (Deese; Roediger & McDermott).

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use w3c3::eval::table::{Shape, WordList};
use w3c3::{Hit, Index, ListMode, Measure, Term};

use super::neighbors::{HIT_COLUMNS, hit_rows};
use super::notes::{tell_unknown, unknown_terms};
use crate::args::{ScoringArgs, SearchArgs, TableArgs, measure, measures};
use crate::output::{Cell, Format, print_rows, tell};

#[derive(Args)]
pub struct Drm {
    #[command(subcommand)]
    action: Action,
    /// How to print
    #[arg(long, global = true, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    scoring: ScoringArgs,
}

#[derive(Subcommand)]
enum Action {
    /// Score lists against their lures
    Score(Score),
    /// Predict the lure of a list
    Predict(Predict),
    /// Make a list for a lure
    Generate(Generate),
}

#[derive(Args)]
struct Score {
    #[command(flatten)]
    lists: ListArgs,
    /// The lure of the WORDs
    #[arg(long, required_unless_present = "lists", conflicts_with = "lists")]
    lure: Option<String>,
    /// How to score
    #[arg(long, value_delimiter = ',', default_value = "gist,activation")]
    mode: Vec<Mode>,
    /// Compute this measure only
    #[arg(short, long, value_parser = measure(), ignore_case = true)]
    model: Option<Measure>,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(Args)]
struct Predict {
    #[command(flatten)]
    lists: ListArgs,
    /// How many guesses to give for each list
    #[arg(short, value_name = "N", default_value_t = 5)]
    k: usize,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Args)]
struct Generate {
    /// The word that the list should call up; several make a list each
    #[arg(value_name = "LURE", required = true)]
    lures: Vec<String>,
    /// How many words a list has
    #[arg(short, value_name = "N", default_value_t = 15)]
    k: usize,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct ListArgs {
    /// The words of one list
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// A file whose rows each have a lure, and then one or all of its list's words
    #[arg(long, value_name = "FILE")]
    lists: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    /// The list as one meaning, compared with the lure
    Gist,
    /// Gist, with WLM on in-links only
    GistInLinks,
    /// Gist, with WLM on out-links only
    GistOutLinks,
    /// What the list's words send to the lure
    Activation,
}

impl Mode {
    fn named(self) -> (&'static str, ListMode) {
        match self {
            Self::Gist => ("gist", ListMode::Gist),
            Self::GistInLinks => ("gist-in-links", ListMode::GistInLinks),
            Self::GistOutLinks => ("gist-out-links", ListMode::GistOutLinks),
            Self::Activation => ("activation", ListMode::Activation),
        }
    }
}

impl Drm {
    pub fn run(self) -> Result<()> {
        let index = self.scoring.open()?;
        match self.action {
            Action::Score(action) => action.run(&index, self.format),
            Action::Predict(action) => action.run(&index, self.format),
            Action::Generate(action) => action.run(&index, self.format),
        }
    }
}

impl ListArgs {
    fn read(&self, lure: Option<String>, table: &TableArgs) -> Result<Vec<WordList>> {
        Ok(match &self.lists {
            Some(path) => table.open(path, Shape::Lists)?.into_lists()?,
            None => vec![WordList { lure: lure.unwrap_or_default(), words: self.words.clone() }],
        })
    }
}

impl Score {
    fn run(self, index: &Index, format: Format) -> Result<()> {
        let (lists, measures) = (self.lists.read(self.lure, &self.table)?, measures(self.model));
        let note = |list: &WordList| {
            let words = named([&list.lure].into_iter().chain(&list.words));
            unknown_terms(index, self.model.unwrap_or_default(), words)
        };
        let notes = lists.iter().map(note).collect::<Result<Vec<_>>>()?;
        let mut rows = Vec::new();
        for (WordList { lure, words }, note) in lists.iter().zip(&notes) {
            for (name, mode) in self.mode.iter().map(|mode| mode.named()) {
                let mut row = vec![Cell::Text(lure), Cell::Count(words.len()), Cell::Text(name)];
                for &measure in &measures {
                    row.push(index.scorer(measure).list_score(words, lure, mode)?.into());
                }
                row.push(Cell::Text(note));
                rows.push(row);
            }
        }
        let scores: Vec<_> = measures.iter().map(|measure| measure.name()).collect();
        print_rows(format, &[&["lure", "words", "mode"], &scores[..], &["note"]].concat(), &rows)
    }
}

impl Predict {
    fn run(self, index: &Index, format: Format) -> Result<()> {
        let lists = self.lists.read(None, &self.search.table)?;
        let (scorer, search) = (index.scorer(self.search.model), self.search.top(self.k)?);
        let found = lists.iter().map(|list| (&*list.lure, scorer.associate(&list.words, &search)));
        let found = answered(found.collect())?;
        tell_unknown(index, scorer.measure(), named(lists.iter().flat_map(|list| &list.words)))?;
        match (&self.lists.lists, &found[..]) {
            (None, [(_, hits)]) => print_rows(format, &HIT_COLUMNS, &hit_rows(hits)),
            _ => print_by_lure(format, &found),
        }
    }
}

impl Generate {
    fn run(self, index: &Index, format: Format) -> Result<()> {
        let (scorer, search) = (index.scorer(self.search.model), self.search.top(self.k)?);
        let found = self.lures.iter().map(|lure| (&**lure, scorer.list_for(lure, &search)));
        print_by_lure(format, &answered(found.collect())?)
    }
}

fn named<'a>(words: impl Iterator<Item = &'a String>) -> impl Iterator<Item = (&'a str, Term<'a>)> {
    words.map(|word| (word.as_str(), Term::new(word)))
}

/// One list of unknown words among several is a note, and costs the user none of the others.
fn answered(searches: Vec<(&str, w3c3::Result<Vec<Hit>>)>) -> Result<Vec<(&str, Vec<Hit>)>> {
    let (several, mut found) = (searches.len() > 1, Vec::new());
    for (lure, hits) in searches {
        match hits {
            Err(absent @ w3c3::Error::Absent { .. }) if several => {
                tell(format_args!("note: no rows for \"{lure}\", as {absent}"));
            }
            hits => found.push((lure, hits?)),
        }
    }
    Ok(found)
}

fn print_by_lure(format: Format, found: &[(&str, Vec<Hit>)]) -> Result<()> {
    let rows = found.iter().flat_map(|(lure, hits)| {
        hit_rows(hits).into_iter().map(|row| [vec![Cell::Text(lure)], row].concat())
    });
    print_rows(format, &[&["lure"][..], &HIT_COLUMNS].concat(), &rows.collect::<Vec<_>>())
}
