//! Human norms, statistics and the four studies of Olney, Dale and D'Mello (2012).
//!
//! Everything here works on any [`Model`](w3c3_core::Model). Data flows through the modules in
//! this order:
//!
//! 1. [`table`] reads users' files, and [`norms`] the published ones.
//! 2. [`evaluate`] and [`study`] score them, and compare models with people by [`stats`].
//! 3. [`report`] lays the results out as text, CSV, JSON or one HTML page.
//!
//! ```
//! use w3c3_eval::{Vectors, evaluate, norms::RatedPairs, report::Report, table::Options};
//!
//! let vectors = Vectors::read("toy", "cat 1 0\nlion 4 1\ndog 1 1\ncar 0 1\n".as_bytes())?;
//! let ratings = "cat,lion,9\ncat,dog,7\nlion,car,2\ncat,car,1\n";
//! let pairs = RatedPairs::read("pets.csv", ratings.as_bytes(), &Options::default())?;
//!
//! let evaluation = evaluate(&pairs, &[&vectors])?;
//! assert_eq!(evaluation.outcomes[0].covered, 4);
//! assert!(evaluation.outcomes[0].all.spearman.unwrap().value > 0.99);
//!
//! let report = Report::new("Pets", vec![evaluation.section()]);
//! assert!(report.html().contains("<svg"));
//! # Ok::<(), w3c3_eval::Error>(())
//! ```

mod error;
mod evaluation;
pub mod norms;
mod renamed;
pub mod report;
pub mod stats;
pub mod study;
pub mod table;
mod vectors;

pub use error::{Error, Problem, Result};
pub use evaluation::{
    Claim, Comparison, Correlations, Evaluation, Items, Models, Outcome, Role, Scores, Weighting,
    evaluate,
};
pub use renamed::Renamed;
pub use vectors::Vectors;
