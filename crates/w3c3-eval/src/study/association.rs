//! Study 3: free association.

use fastrand::Rng;
use foldhash::HashMap;
use serde::Serialize;
use w3c3_core::{Model, Term};

use super::{
    DASH, Options, Ranking, RankingFigures, closed,
    open::{BLOCK, Open},
    ranking::Trial,
};
use crate::{
    Claim, Evaluation, Items, Models, Result, Role, Scores, Weighting,
    evaluation::check_shape,
    norms::{AssociationNorms, Cue},
    report::{Cell, Section, Table},
    stats::Method,
};

const PUBLISHED: [Option<f64>; 4] = [Some(0.26), Some(0.15), Some(0.20), Some(0.28)];
const PUBLISHED_CLOSED: [Option<RankingFigures>; 4] = [
    Some(RankingFigures { median: 6.0, first: 0.22 }),
    Some(RankingFigures { median: 6.0, first: 0.19 }),
    Some(RankingFigures { median: 6.0, first: 0.15 }),
    Some(RankingFigures { median: 5.0, first: 0.24 }),
];

/// The results of Study 3.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssociationFindings {
    /// Pearson correlations with forward strength, and the regression on raw scores.
    pub evaluation: Evaluation,
    /// Each model sorting a cue's own human responses.
    pub closed: Vec<Ranking>,
    /// The same for a seeded shuffle.
    pub closed_chance: Option<RankingFigures>,
    /// Each model ranking all cue words.
    pub open: Vec<Ranking>,
    /// The paper's claims, checked.
    pub claims: Vec<Claim>,
}

/// Runs Study 3. The parts stand as in the paper, by their relatedness; any other model with a
/// directed [`association`](Model::association) gets a second row.
pub fn association(
    norms: &AssociationNorms,
    models: &Models,
    options: &Options,
) -> Result<AssociationFindings> {
    let cues = &norms.cues;
    let mut rng = Rng::with_seed(options.seed);
    let orders = closed::human_orders(cues, &mut rng);
    let open = Open::new(cues, &orders, &mut rng);

    let pairs = cues.iter().flat_map(|cue| cue.responses.iter().map(move |to| (&cue.word, to)));
    let (labels, human) = pairs.map(|(cue, to)| ([cue.clone(), to.0.clone()], to.1)).unzip();
    let mut items =
        Items::of_pairs(["cue", "response", "forward strength"], labels, human, models)?;
    let mut open_directed = Vec::new();
    for &model in &models.others {
        if let Some((scores, trials)) = directed(model, cues, &open)? {
            let scores = Scores::new(Role::Association, model.name(), &scores);
            open_directed.push(Ranking::new(&scores.model, scores.role, &trials));
            items.scores.push(scores);
        }
    }
    let evaluation = Evaluation::new(&norms.name, Method::Pearson, items, &PUBLISHED);

    let rank_closed = |Scores { model, role, values, covered }: &Scores| {
        let trials = closed::trials(&orders, values, covered, rng.clone());
        Ranking { published: role.pick(&PUBLISHED_CLOSED), ..Ranking::new(model, *role, &trials) }
    };
    let count = evaluation.items.human.len();
    let shuffled = closed::trials(&orders, &vec![0.0; count], &vec![false; count], rng.clone());
    let regression = evaluation.weighting.as_ref().and_then(Weighting::regression);
    Ok(AssociationFindings {
        closed: evaluation.items.scores.iter().map(rank_closed).collect(),
        closed_chance: RankingFigures::of(shuffled.iter()),
        open: [open.run(models, regression)?, open_directed].concat(),
        claims: evaluation.claims(),
        evaluation,
    })
}

/// A model's association for every pair of cue and response, and its open trials, in one pass.
fn directed(
    model: &dyn Model,
    cues: &[Cue],
    open: &Open,
) -> Result<Option<(Vec<f32>, Vec<Trial>)>> {
    let mut words = open.candidates.clone();
    let mut columns: HashMap<&str, usize> = words.iter().map(Term::text).zip(0..).collect();
    for (response, _) in cues.iter().flat_map(|cue| &cue.responses) {
        columns.entry(response).or_insert_with(|| {
            words.push(Term::new(response));
            words.len() - 1
        });
    }
    let (mut scores, mut trials) = (Vec::new(), Vec::new());
    for (start, block) in (0..).step_by(BLOCK).zip(cues.chunks(BLOCK)) {
        let terms: Vec<_> = block.iter().map(|cue| Term::new(&cue.word)).collect();
        let Some(matrix) = model.association(&terms, &words)? else { return Ok(None) };
        check_shape(model, matrix.shape(), [terms.len(), words.len()])?;
        for ((at, cue), row) in (start..).zip(block).zip(matrix.rows()) {
            scores.extend(cue.responses.iter().map(|(response, _)| row[columns[&**response]]));
            trials.extend(open.trial(at, row));
        }
    }
    Ok((!cues.is_empty()).then_some((scores, trials)))
}

impl AssociationFindings {
    /// The study's tables and plots, for a report.
    pub fn section(&self) -> Section<'_> {
        let evaluation = &self.evaluation;
        let mut tables = evaluation.study_tables("Correlation with forward strength");
        tables[0].notes.push(DASH.into());
        tables.push(self.closed_table());
        tables.push(Ranking::table("Open protocol: ranking all cue words", &self.open).note(
            "The rank of people's first response, where it is a cue, among all other cue words \
             less the cue's inflections; and how often it comes first. Griffiths, Steyvers & \
             Tenenbaum (2007) report 18 and 0.16 in a protocol of this kind.",
        ));
        tables.extend(Claim::table(&self.claims));
        Section {
            title: format!("Study 3: {}", evaluation.name),
            summary: format!(
                "Models against how often people gave each response to each cue, for {} pairs. \
                 A model stands by its relatedness, unless its row is named \"association\".",
                Cell::Count(evaluation.items.human.len())
            ),
            tables,
            plotted: vec![evaluation],
        }
    }

    fn closed_table(&self) -> Table {
        let published = || self.closed.iter().map(|ranking| ranking.published);
        let chance = self.closed_chance;
        Ranking::table("Closed protocol: sorting a cue's own responses", &self.closed)
            .column("Published median", published().map(|p| Cell::number(p.map(|p| p.median), 0)))
            .column("Published first", published().map(|p| Cell::number(p.map(|p| p.first), 2)))
            .note(format!(
                "The pooled human ranks of the model's top five; and how often its first choice \
                 is people's. Ties fall by a seeded shuffle. Chance is {} and {}.",
                Cell::number(chance.map(|chance| chance.median), 1),
                Cell::score(chance.map(|chance| chance.first)),
            ))
    }
}
