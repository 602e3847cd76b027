//! Study 4: false memory.

use serde::Serialize;
use w3c3_combine::Scale;
use w3c3_core::{ListMode, Term};

use super::DASH;
use crate::{
    Claim, Evaluation, Items, Models, Result, Role, Weighting,
    norms::DrmList,
    report::{Section, Table},
    stats::Method,
};

const PUBLISHED_GIST: [Option<f64>; 4] = [Some(0.27), Some(0.30), Some(0.24), Some(0.34)];
const PUBLISHED_IN_LINKS: [Option<f64>; 4] = [None, None, Some(0.36), Some(0.42)];
const PUBLISHED_OUT_LINKS: [Option<f64>; 4] = [None, None, Some(0.34), Some(0.42)];
const PUBLISHED_ACTIVATION: [Option<f64>; 4] = [None, None, Some(0.53), None];

/// The parts that the paper keeps in its regression.
const KEPT: [Role; 2] = [Role::Esa, Role::Wlm];

/// The results of Study 4: Spearman correlations with mean backward associative strength.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DrmFindings {
    /// The list as one meaning, compared with the lure.
    pub gist: Evaluation,
    /// Gist, with WLM on in-links only.
    pub gist_in_links: Evaluation,
    /// Gist, with WLM on out-links only. Its regression is the paper's.
    pub gist_out_links: Evaluation,
    /// What the list's words send to the lure.
    pub activation: Evaluation,
    /// The regression of `gist_out_links` without COALS, which the paper drops as not significant.
    pub without_coals: Option<Weighting>,
    /// The paper's claims, checked on `gist_out_links`.
    pub claims: Vec<Claim>,
}

/// Runs Study 4.
pub fn drm(lists: &[DrmList], models: &Models) -> Result<DrmFindings> {
    let evaluate = |name: &str, mode: ListMode, published: &[Option<f64>]| -> Result<Evaluation> {
        let scores = models.score(lists.len(), |model| {
            let score = |list: &DrmList| {
                let words: Vec<Term> = list.words.iter().map(Term::from).collect();
                Ok(model.list_score(&words, Term::new(&list.lure), mode)?)
            };
            lists.iter().map(score).collect()
        })?;
        let items = Items {
            names: ["lure", "list", "mean backward strength"],
            labels: lists.iter().map(|list| [list.lure.clone(), list.words.join(", ")]).collect(),
            human: lists.iter().map(|list| list.mean_bas).collect(),
            scores,
        };
        Ok(Evaluation::new(name, Method::Spearman, items, published))
    };
    let gist_out_links = evaluate("out-link gist", ListMode::GistOutLinks, &PUBLISHED_OUT_LINKS)?;
    let without_coals = Weighting::new(&gist_out_links.items, &KEPT, Scale::Ranks);
    Ok(DrmFindings {
        gist: evaluate("gist", ListMode::Gist, &PUBLISHED_GIST)?,
        gist_in_links: evaluate("in-link gist", ListMode::GistInLinks, &PUBLISHED_IN_LINKS)?,
        activation: evaluate("activation", ListMode::Activation, &PUBLISHED_ACTIVATION)?,
        claims: gist_out_links.claims_with(without_coals.as_ref()),
        without_coals,
        gist_out_links,
    })
}

impl DrmFindings {
    /// The study's tables and plots, for a report.
    pub fn section(&self) -> Section<'_> {
        let mut tables = vec![
            self.gist.study_table("Gist").note(DASH),
            self.gist_in_links.study_table("Gist, with WLM on in-links only"),
        ];
        tables.extend(self.gist_out_links.study_tables("Gist, with WLM on out-links only"));
        tables.extend(self.without_coals.as_ref().map(|w| w.table("out-link gist, without COALS")));
        tables.push(self.activation.study_table("Activation").note(
            "Activations are on unlike scales, so their unweighted mean follows the largest.",
        ));
        let claims = Claim::table(&self.claims);
        tables.extend(claims.map(|table| table.note("They are checked on out-link gist.")));
        Section {
            title: "Study 4: DRM lists".into(),
            summary: format!(
                "Models against how strongly the words of {} lists call up each list's lure (mean \
                 backward associative strength). Gist compares the list as a whole with the lure; \
                 activation sums what each word sends to it.",
                self.gist.items.human.len()
            ),
            tables,
            plotted: vec![&self.gist, &self.activation],
        }
    }

    /// Every list with its human value and each model's score in each mode.
    pub fn items(&self) -> Table {
        let mut all = Items { scores: Vec::new(), ..self.gist.items.clone() };
        for mode in [&self.gist, &self.gist_in_links, &self.gist_out_links, &self.activation] {
            for mut scores in mode.items.scores.iter().cloned() {
                scores.model = format!("{} {}", scores.model, mode.name);
                all.scores.push(scores);
            }
        }
        all.table("DRM lists")
    }
}
