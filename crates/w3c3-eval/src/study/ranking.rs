//! What Study 3's two protocols report.

use serde::Serialize;

use crate::{
    Role,
    report::{Cell, Table},
    stats::{mean, median},
};

/// How one model did in the closed or the open protocol.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// The model's name.
    pub model: String,
    /// What it stands for.
    pub role: Role,
    /// How many cues were tested.
    pub cues: usize,
    /// For how many the model can score a response; in the open protocol, the first response.
    pub covered: usize,
    /// Over all cues, unknown pairs counting as 0.
    pub all: Option<RankingFigures>,
    /// Over the covered cues.
    pub covered_only: Option<RankingFigures>,
    /// The paper's figures.
    pub published: Option<RankingFigures>,
}

/// The two figures of either protocol.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RankingFigures {
    /// The median rank: lower is better.
    pub median: f64,
    /// The share of cues for which the model and people put the same word first.
    pub first: f64,
}

/// What a model made of one cue.
pub(super) struct Trial {
    /// The ranks that it adds to the pool. The first is 1 if model and people agree.
    pub(super) ranks: Vec<usize>,
    pub(super) covered: bool,
}

impl RankingFigures {
    pub(super) fn of<'a>(trials: impl Iterator<Item = &'a Trial> + Clone) -> Option<Self> {
        let pooled = trials.clone().flat_map(|trial| &trial.ranks).map(|&rank| rank as f64);
        let agreed = trials.map(|trial| f64::from(trial.ranks.first() == Some(&1)));
        Some(Self { median: median(pooled.collect())?, first: mean(agreed)? })
    }
}

impl Ranking {
    pub(super) fn new(model: &str, role: Role, trials: &[Trial]) -> Self {
        let covered = || trials.iter().filter(|trial| trial.covered);
        Self {
            model: model.to_owned(),
            role,
            cues: trials.len(),
            covered: covered().count(),
            all: RankingFigures::of(trials.iter()),
            covered_only: RankingFigures::of(covered()),
            published: None,
        }
    }

    pub(super) fn table(title: &str, rankings: &[Self]) -> Table {
        let cells = |figures: Option<RankingFigures>| {
            [Cell::number(figures.map(|f| f.median), 1), Cell::score(figures.map(|f| f.first))]
        };
        let rows = rankings.iter().map(|ranking| {
            let counts = [Cell::Count(ranking.cues), Cell::Count(ranking.covered)];
            let figures = [cells(ranking.all), counts, cells(ranking.covered_only)];
            [Cell::text(&ranking.model)].into_iter().chain(figures.into_iter().flatten()).collect()
        });
        let columns =
            ["Model", "Median rank", "First", "Cues", "Covered", "Covered median", "Covered first"];
        Table::new(title, columns, rows)
    }
}
