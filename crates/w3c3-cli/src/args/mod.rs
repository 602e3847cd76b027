//! Groups of arguments that several commands share.

mod index;
mod search;
mod source;
mod table;
mod terms;

use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use w3c3::Measure;

pub use index::{IndexArgs, ScoringArgs};
pub use search::SearchArgs;
pub use source::Source;
pub use table::{RatedArgs, TableArgs};
pub use terms::{Given, TermArgs};

/// A mistake in the arguments that clap's rules cannot express. It exits with 2, as theirs do.
#[derive(Debug)]
pub struct Usage(pub &'static str);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Usage {}

/// Parses `--model`, and lists its values for help and completions.
pub fn measure() -> impl TypedValueParser<Value = Measure> {
    PossibleValuesParser::new(Measure::ALL.map(Measure::name)).try_map(|name| name.parse())
}

/// The one measure that `--model` asked for, or else all four.
pub fn measures(model: Option<Measure>) -> Vec<Measure> {
    model.map_or(Measure::ALL.into(), |measure| vec![measure])
}
