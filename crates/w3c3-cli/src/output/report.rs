//! Results that are several tables.

use anyhow::Result;
use serde::Serialize;
use w3c3::eval::report::Report;
use w3c3::eval::table::Delimiter;

use super::{Format, print, print_json, write};

/// Prints the tables of `report`, or as JSON the `results` that they were laid out from.
pub fn print_report(format: Format, report: &Report, results: &impl Serialize) -> Result<()> {
    let delimiter = match format {
        Format::Table => return Ok(print(report)?),
        Format::Json => return print_json(results),
        Format::Csv => Delimiter::COMMA,
        Format::Tsv => Delimiter::TAB,
    };
    let mut lines = Vec::new();
    report.write_delimited(&mut lines, delimiter)?;
    Ok(write(&lines)?)
}
