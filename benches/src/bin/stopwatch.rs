//! The library's side of the peer benchmark, timed as `scripts/timing.py` times the peers.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum};
use w3c3::{Index, Measure, Search};
use w3c3_benches::cases::consume;
use w3c3_benches::latency::Latency;

const BUDGET: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, ValueEnum)]
enum Query {
    /// One call for each pair
    Pairs,
    /// The same, giving the median of single calls
    MedianPair,
    /// One call for all pairs
    Batch,
    /// All first words against all second words
    Matrix,
    /// The top ten of the whole vocabulary for each first word
    Neighbors,
}

/// Prints the seconds that a query takes on the tab-separated pairs of standard input
#[derive(Parser)]
#[command(name = "stopwatch")]
struct Args {
    index: PathBuf,
    measure: Measure,
    query: Query,
}

fn main() -> anyhow::Result<()> {
    let Args { index, measure, query } = Args::parse();
    let (index, input) = (Index::open(index)?, io::read_to_string(io::stdin())?);
    let pairs: Option<Vec<_>> = input.lines().map(|line| line.split_once('\t')).collect();
    let pairs = pairs.context("each line must hold two words and a tab")?;
    ensure!(!pairs.is_empty(), "standard input holds no pairs");

    let (scorer, search) = (index.scorer(measure), Search::top(10).min_count(0));
    let (each, mut endless) = (|| pairs.iter().copied(), pairs.iter().copied().cycle());
    let mut work = || match query {
        Query::Pairs => each().try_for_each(|(a, b)| consume(scorer.score(a, b))),
        Query::MedianPair => endless.next().map_or(Ok(()), |(a, b)| consume(scorer.score(a, b))),
        Query::Batch => consume(scorer.pairs(each())),
        Query::Matrix => consume(scorer.matrix(each().map(|p| p.0), each().map(|p| p.1))),
        Query::Neighbors => each().try_for_each(|(a, _)| consume(scorer.neighbors(a, &search))),
    };
    // The first round maps the pages in.
    Latency::measure(BUDGET, &mut work)?;
    println!("{}", Latency::measure(BUDGET, work)?.median.as_secs_f64());
    Ok(())
}
