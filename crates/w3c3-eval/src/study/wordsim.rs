//! Study 1: rated relatedness.

use serde::Serialize;

use super::{DASH, Oracle};
use crate::{
    Claim, Evaluation, Items, Models, Result, Scores,
    norms::{Category, WordSim},
    report::{Cell, Section, Table},
    stats::{Method, mean, ranks},
};

const PUBLISHED: [Option<f64>; 4] = [Some(0.72), Some(0.67), None, None];
const PUBLISHED_DISTANCE: [Option<f64>; 4] = [Some(60.0), Some(64.0), Some(64.0), Some(51.0)];
const PUBLISHED_BETA: [f64; 3] = [0.358, 0.269, 0.303];
const PUBLISHED_R: f64 = 0.80;
const PUBLISHED_ORACLE: [Option<f64>; 2] = [Some(0.92), Some(0.93)];

/// The results of Study 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WordSimFindings {
    /// Spearman correlations, and the regression on ranks.
    pub evaluation: Evaluation,
    /// For each category that has pairs, and last for all pairs.
    pub distances: Vec<RankDistances>,
    /// The oracle without W3C3 and with it.
    pub oracles: Vec<Oracle>,
    /// The paper's claims, checked.
    pub claims: Vec<Claim>,
    #[serde(skip)]
    categories: Vec<Option<Category>>,
}

/// How far the models' ranks are from the human ones, in one category of pairs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RankDistances {
    /// The category, or `None` for all pairs.
    pub category: Option<Category>,
    /// How many pairs it has.
    pub pairs: usize,
    /// The mean absolute distance of each model, in the order of [`Evaluation::outcomes`].
    pub means: Vec<Option<f64>>,
}

/// Runs Study 1.
pub fn wordsim(norms: &WordSim, models: &Models) -> Result<WordSimFindings> {
    let items = Items::rated(&norms.pairs, models)?;
    let evaluation = Evaluation::new(&norms.pairs.name, Method::Spearman, items, &PUBLISHED);
    let mut categories = norms.categories.clone();
    categories.resize(norms.pairs.pairs.len(), None);
    Ok(WordSimFindings {
        distances: rank_distances(&evaluation.items, &categories),
        oracles: Oracle::both(&evaluation.items, Method::Spearman, PUBLISHED_ORACLE),
        claims: evaluation.claims(),
        evaluation,
        categories,
    })
}

/// Ranks are among all pairs, whatever the category.
fn rank_distances(items: &Items, categories: &[Option<Category>]) -> Vec<RankDistances> {
    let human = ranks(&items.human);
    let models: Vec<_> = items.scores.iter().map(|Scores { values, .. }| ranks(values)).collect();
    let within = |category: Option<Category>| {
        let pairs =
            || (0..human.len()).filter(|&i| category.is_none() || categories[i] == category);
        let distance = |model: &Vec<f64>| mean(pairs().map(|i| (model[i] - human[i]).abs()));
        RankDistances {
            category,
            pairs: pairs().count(),
            means: models.iter().map(distance).collect(),
        }
    };
    let groups = Category::ALL.iter().map(|(category, ..)| Some(*category)).chain([None]);
    groups.map(within).filter(|group| group.pairs > 0).collect()
}

impl WordSimFindings {
    /// The study's tables and plots, for a report.
    pub fn section(&self) -> Section<'_> {
        let evaluation = &self.evaluation;
        let mut tables = vec![evaluation.study_table("Correlation with the ratings").note(DASH)];
        tables.extend(evaluation.comparisons_table());
        tables.extend(evaluation.weighting.as_ref().map(|weighting| {
            let betas = PUBLISHED_BETA.map(Cell::score).into_iter();
            let betas = betas.filter(|_| weighting.regression().is_some());
            let table = weighting.table(&evaluation.name).column("Published β", betas);
            table.note(format!("Published R = {PUBLISHED_R:.2}."))
        }));
        tables.push(self.distances_table());
        tables.extend(Oracle::table(&self.oracles));
        tables.extend(Claim::table(&self.claims));
        Section {
            title: format!("Study 1: {}", evaluation.name),
            summary: format!(
                "Models against people's ratings of relatedness, for {} pairs of words.",
                Cell::Count(evaluation.items.human.len())
            ),
            tables,
            plotted: vec![evaluation],
        }
    }

    /// Every pair with its rating, each model's score and its category.
    pub fn items(&self) -> Table {
        let label =
            |category: &Option<Category>| category.map_or(Cell::Empty, |c| Cell::text(c.label()));
        let table = self.evaluation.items.table(&self.evaluation.name);
        table.column("category", self.categories.iter().map(label))
    }

    fn distances_table(&self) -> Table {
        let labels = self.distances.iter().map(|group| {
            let label = group.category.map_or("All pairs", Category::label);
            vec![Cell::text(label), Cell::Count(group.pairs)]
        });
        let labels = labels.chain([vec![Cell::text("All pairs, published"), Cell::Empty]]);
        let mut table =
            Table::new("Mean distance from the human rank", ["Category", "Pairs"], labels);
        for (at, outcome) in self.evaluation.outcomes.iter().enumerate() {
            let ours = self.distances.iter().map(|group| Cell::number(group.means[at], 1));
            let published = Cell::number(outcome.role.pick(&PUBLISHED_DISTANCE), 0);
            table = table.column(&outcome.model, ours.chain([published]));
        }
        table.note(if self.categories.iter().any(Option::is_some) {
            "Lower is better. The categories are those of Agirre et al. (2009)."
        } else {
            "Lower is better. For Agirre's categories, put ws353simrel.tar.gz with the norms."
        })
    }
}
