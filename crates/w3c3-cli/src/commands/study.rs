//! `study`: the paper's analyses, on the user's index.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use serde::Serialize;
use w3c3::eval::norms::Folder;
use w3c3::eval::study::{self, Findings, Options};
use w3c3::eval::table::Delimiter;
use w3c3::{Index, Model};

use super::comparison::{ComparisonArgs, report};
use crate::output::{OutputFile, Stages, print_report};

#[derive(Args)]
pub struct Study {
    /// Which to run: 1 WordSimilarity-353, 2 McRae's features, 3 USF associations, 4 DRM lists
    #[arg(value_name = "STUDY", required = true, value_parser = ["1", "2", "3", "4", "all"])]
    which: Vec<String>,
    /// The folder that holds the norms, as `w3c3 download --norms` fills it
    #[arg(long, value_name = "DIR")]
    norms: PathBuf,
    /// Write each item's scores into this folder, as study1.csv to study4.csv
    #[arg(long, value_name = "DIR")]
    items: Option<PathBuf>,
    /// Seeds the breaking of ties in Study 3
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    comparison: ComparisonArgs,
}

#[derive(Serialize)]
struct Results<'a> {
    provenance: &'a [(String, String)],
    studies: &'a [Findings],
}

impl Study {
    pub fn run(self, quiet: bool) -> Result<()> {
        let is_named = |study: &study::Study| {
            self.which.iter().any(|which| which == "all" || which.parse() == Ok(study.number()))
        };
        let studies: Vec<_> = study::Study::ALL.into_iter().filter(is_named).collect();
        let (index, norms) = (self.comparison.scoring.open()?, Folder::open(&self.norms)?);
        let (page, items) = (self.comparison.page(norms.files())?, self.item_files(&studies)?);
        let findings = self.findings(&studies, &index, &norms, quiet)?;

        for (file, findings) in items.into_iter().zip(&findings) {
            let table = findings.items();
            file.fill(|out| {
                table.write_delimited(out, Delimiter::COMMA).map_err(w3c3::Error::Write)
            })?;
        }
        let sections = findings.iter().map(Findings::section).collect();
        let report = report("The W3C3 studies", sections, &index, page)?;
        let results = Results { provenance: &report.provenance, studies: &findings };
        print_report(self.comparison.format, &report, &results)
    }

    fn findings(
        &self,
        studies: &[study::Study],
        index: &Index,
        norms: &Folder,
        quiet: bool,
    ) -> Result<Vec<Findings>> {
        let vectors = self.comparison.vectors()?;
        let others: Vec<_> = vectors.iter().map(|other| other as &dyn Model).collect();
        let options = Options::seeded(self.seed);
        Stages::show(quiet, |progress| {
            let run = |study: &study::Study| {
                progress.stage(&format!("Study {}", study.number()), 0);
                Ok(index.with_models(&others, |models| study.run(norms, models, &options))?)
            };
            studies.iter().map(run).collect()
        })
    }

    fn item_files(&self, studies: &[study::Study]) -> Result<Vec<OutputFile>> {
        let Some(folder) = &self.items else { return Ok(Vec::new()) };
        fs::create_dir_all(folder)
            .map_err(|cause| anyhow!("{}: {cause}; give --items a folder", folder.display()))?;
        let paths = studies.iter().map(|study| folder.join(format!("study{}.csv", study.number())));
        paths.map(|path| self.comparison.create(&path, &[])).collect()
    }
}
