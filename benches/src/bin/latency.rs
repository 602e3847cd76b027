//! Prints the latency of every query on an index, as a Markdown table.

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use w3c3::Index;
use w3c3_benches::cases::cases;
use w3c3_benches::latency::Latency;
use w3c3_benches::workload::Workload;

/// Prints the median and the 99th percentile of every query on an index
#[derive(Parser)]
#[command(name = "latency")]
struct Args {
    /// The index
    index: PathBuf,
    /// Only cases whose names hold one of these, such as pair/ or /coals/
    filters: Vec<String>,
    /// How long to time each case, after warming up for as long
    #[arg(long, default_value_t = 300)]
    milliseconds: u64,
}

fn main() -> anyhow::Result<()> {
    let Args { index, filters, milliseconds } = Args::parse();
    let (index, budget) = (Index::open(index)?, Duration::from_millis(milliseconds));
    let workload = Workload::draw(&index)?;
    println!("| Query | Measure | Terms | Median | 99th percentile | Calls |");
    println!("|---|---|---|--:|--:|--:|");
    for mut case in cases(&index, &workload)? {
        if filters.is_empty() || filters.iter().any(|filter| case.to_string().contains(filter)) {
            Latency::measure(budget, || case.run())?;
            let Latency { median, p99, calls } = Latency::measure(budget, || case.run())?;
            let (name, measure, kind) = (case.name, case.measure, case.kind);
            println!("| {name} | {measure} | {kind} | {median:.2?} | {p99:.2?} | {calls} |");
        }
    }
    Ok(())
}
