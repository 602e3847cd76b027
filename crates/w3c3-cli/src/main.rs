//! The `w3c3` command. It handles arguments and prints; the `w3c3` library does the work.

mod args;
mod commands;
mod output;

use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::Usage;
use commands::Command;

/// How related two words, phrases or texts are, and why, from an index of a Wikipedia dump.
#[derive(Parser)]
#[command(name = "w3c3", version, max_term_width = 100, after_help = "Start with `w3c3 demo`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one a core]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    threads: Option<NonZeroUsize>,
    /// Show no progress
    #[arg(short, long, global = true, help_heading = "General")]
    quiet: bool,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(format_args!("error: {error}"));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global()?;
    }
    cli.command.run(cli.quiet)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(w3c3::Error::Write(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
