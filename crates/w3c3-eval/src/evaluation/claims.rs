//! The paper's three claims, checked against an evaluation.

use serde::Serialize;
use w3c3_combine::Regression;

use super::{Evaluation, Role, Weighting};
use crate::report::Cell;

/// The level at which a part's weight counts as its own.
const ALPHA: f64 = 0.05;

/// How far fitted weights may be ahead, for equal ones to do "nearly as well".
const NEARLY: f64 = 0.02;

/// A claim of the paper, and whether these results bear it out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Claim {
    /// What is claimed.
    pub claim: String,
    /// Whether it holds here.
    pub holds: bool,
    /// The figures that decide it.
    pub evidence: String,
}

impl Evaluation {
    /// The claims that can be checked.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        self.claims_with(self.weighting.as_ref())
    }

    /// The same, where only the parts in `weighting` are said to add to each other.
    pub(crate) fn claims_with(&self, weighting: Option<&Weighting>) -> Vec<Claim> {
        let each_adds = weighting.and_then(Weighting::regression).map(each_adds);
        let claims = [self.beats_its_parts(), each_adds, self.equal_weights_suffice()];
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

fn each_adds(regression: &Regression) -> Claim {
    let parts = || regression.coefficients.iter();
    let names: Vec<_> = parts().map(|part| part.name.as_str()).collect();
    let evidence =
        parts().map(|c| format!("{} β {:.3}, p {}", c.name, c.beta, Cell::P(c.estimate.p)));
    Claim {
        claim: format!("Each of {} explains variance of its own", names.join(", ")),
        holds: parts().all(|part| part.beta > 0.0 && part.estimate.p < ALPHA),
        evidence: evidence.collect::<Vec<_>>().join("; "),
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
