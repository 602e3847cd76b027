//! `eval`: the models against any files of rated pairs.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use w3c3::eval::norms::Folder;
use w3c3::eval::{Evaluation, Outcome, evaluate};
use w3c3::{Measure, Model};

use super::comparison::{ComparisonArgs, report};
use crate::args::{RatedArgs, measure, measures};
use crate::output::{Cell, Format, print_report, print_rows};

const COLUMNS: [&str; 9] = [
    "file",
    "model",
    "spearman",
    "spearman_low",
    "spearman_high",
    "pearson",
    "pairs",
    "covered",
    "spearman_covered",
];

#[derive(Args)]
pub struct Eval {
    /// Tables of two terms and a rating, such as WordSimilarity-353, MEN or SimLex-999
    #[arg(value_name = "FILE", required_unless_present = "lee50")]
    files: Vec<PathBuf>,
    /// Also the rated documents of Lee-50, from the folder that has lee.cor
    #[arg(long, value_name = "DIR")]
    lee50: Option<PathBuf>,
    /// Of the index's measures, this one only
    #[arg(short, long, value_parser = measure(), ignore_case = true)]
    model: Option<Measure>,
    #[command(flatten)]
    comparison: ComparisonArgs,
    #[command(flatten)]
    rated: RatedArgs,
}

impl Eval {
    pub fn run(self) -> Result<()> {
        let (index, mut inputs) = (self.comparison.scoring.open()?, self.files.clone());
        let mut sets =
            inputs.iter().map(|path| self.rated.read(path)).collect::<Result<Vec<_>>>()?;
        if let Some(folder) = self.lee50.as_ref().map(Folder::open).transpose()? {
            sets.push(folder.lee50()?);
            inputs.extend_from_slice(folder.files());
        }
        let page = self.comparison.page(&inputs)?;
        let vectors = self.comparison.vectors()?;
        let scorers: Vec<_> = measures(self.model).into_iter().map(|m| index.scorer(m)).collect();
        let ours = scorers.iter().map(|scorer| scorer as &dyn Model);
        let models: Vec<_> = ours.chain(vectors.iter().map(|other| other as &dyn Model)).collect();

        let results = sets.iter().map(|pairs| evaluate(pairs, &models));
        let results = results.collect::<Result<Vec<_>, _>>()?;
        let sections = results.iter().map(Evaluation::section).collect();
        let report = report("Agreement with human ratings", sections, &index, page)?;
        match self.comparison.format {
            format @ (Format::Table | Format::Json) => print_report(format, &report, &results),
            format => {
                let rows = results.iter().flat_map(|r| r.outcomes.iter().map(|o| row(&r.name, o)));
                print_rows(format, &COLUMNS, &rows.collect::<Vec<_>>())
            }
        }
    }
}

fn row<'a>(file: &'a str, outcome: &'a Outcome) -> Vec<Cell<'a>> {
    let number = |value: Option<f64>| Cell::from(value.map(|value| value as f32));
    let interval = outcome.all.spearman.and_then(|spearman| spearman.interval);
    vec![
        Cell::Text(file),
        Cell::Text(&outcome.model),
        number(outcome.all.spearman.map(|spearman| spearman.value)),
        number(interval.map(|[low, _]| low)),
        number(interval.map(|[_, high]| high)),
        number(outcome.all.pearson.map(|pearson| pearson.value)),
        Cell::Count(outcome.items),
        Cell::Count(outcome.covered),
        number(outcome.covered_only.spearman.map(|spearman| spearman.value)),
    ]
}
