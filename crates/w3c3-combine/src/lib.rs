//! Combines COALS, ESA and WLM scores into W3C3.
//!
//! Unweighted W3C3 is the [`mean`] of the three parts. Regression-weighted W3C3 is a set of
//! [`Weights`], fitted to human ratings by least squares ([`regress`]). Parts always come in the
//! order of [`PARTS`].
//!
//! ```
//! assert_eq!(w3c3_combine::mean([Some(0.5), None, Some(0.25)]), Some(0.25));
//! ```

mod calibration;
mod correlation;
mod cross_validation;
mod equation;
mod error;
mod least_squares;
mod mean;
mod ranks;
mod regression;
mod weights;
mod weights_file;

pub use calibration::{Calibration, Levels, Sample};
pub use correlation::{pearson, spearman, student_p};
pub use cross_validation::{Agreement, CrossValidation, cross_validate};
pub use error::{Error, Result, WeightsFileError};
pub use mean::{PARTS, mean};
pub use ranks::{Scale, ranks};
pub use regression::{Coefficient, Estimate, Predictor, Regression, regress};
pub use weights::{Fit, IndexId, Weights};
