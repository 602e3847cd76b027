//! The paper's three claims, checked against an evaluation.

use serde::Serialize;

use super::{Evaluation, Role};
use crate::report::Cell;

/// The level at which a part's weight counts as its own.
const ALPHA: f64 = 0.05;

/// How far fitted weights may be ahead, for equal ones to do "nearly as well".
const NEARLY: f64 = 0.02;

/// A claim of the paper, and whether these results bear it out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Claim {
    /// What is claimed.
    pub claim: String,
    /// Whether it holds here.
    pub holds: bool,
    /// The figures that decide it.
    pub evidence: String,
}

impl Evaluation {
    /// The claims that can be checked. Only the `needed` parts are said to add to the others.
    pub(crate) fn claims(&self, needed: &[Role]) -> Vec<Claim> {
        let claims = [self.beats_its_parts(), self.each_adds(needed), self.equal_weights_suffice()];
        claims.into_iter().flatten().collect()
    }

    fn beats_its_parts(&self) -> Option<Claim> {
        let whole = self.correlation(Role::Unweighted)?;
        let parts =
            Role::PARTS.into_iter().filter_map(|role| Some((role, self.correlation(role)?)));
        let (best, part) = parts.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Claim {
            claim: "Unweighted W3C3 beats each of its parts".into(),
            holds: whole > part,
            evidence: format!("{whole:.3} against {part:.3} for the best, {}", best.label("")),
        })
    }

    fn each_adds(&self, needed: &[Role]) -> Option<Claim> {
        let coefficients = &self.weighting.as_ref()?.regression()?.coefficients;
        let rows = || Role::PARTS.iter().zip(coefficients).filter(|(r, _)| needed.contains(r));
        let names: Vec<_> = rows().map(|(_, c)| c.name.as_str()).collect();
        let evidence =
            rows().map(|(_, c)| format!("{} β {:.3}, p {}", c.name, c.beta, Cell::P(c.estimate.p)));
        Some(Claim {
            claim: format!("{} each explain variance of their own", names.join(", ")),
            holds: rows().all(|(_, c)| c.beta > 0.0 && c.estimate.p < ALPHA),
            evidence: evidence.collect::<Vec<_>>().join("; "),
        })
    }

    fn equal_weights_suffice(&self) -> Option<Claim> {
        let (equal, fitted) =
            (self.correlation(Role::Unweighted)?, self.correlation(Role::Weighted)?);
        Some(Claim {
            claim: "Equal weights do nearly as well as fitted ones".into(),
            holds: fitted - equal <= NEARLY,
            evidence: format!("{equal:.3} against {fitted:.3}"),
        })
    }
}

impl Claim {
    pub(crate) fn criteria() -> String {
        format!(
            "The criteria are ours: a higher correlation; a positive β with p < {ALPHA}; and a \
             loss of at most {NEARLY}."
        )
    }
}
