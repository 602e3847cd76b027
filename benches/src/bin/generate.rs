//! Writes a generated MediaWiki dump to a file or to standard output.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use w3c3_benches::generator::{Generator, Totals};

/// Writes a seeded MediaWiki XML dump of made-up text, for benchmarks
#[derive(Parser)]
#[command(name = "generate")]
struct Args {
    #[command(flatten)]
    generator: Generator,
    /// The file to write, or - for standard output
    #[arg(short, long, default_value = "-")]
    output: PathBuf,
}

fn main() -> ExitCode {
    let Args { generator, output } = Args::parse();
    let written = if output.as_os_str() == "-" {
        generator.write(io::stdout().lock())
    } else {
        File::create(&output).and_then(|file| generator.write(file))
    };
    match written {
        Ok(Totals { words, links, redirects, bytes }) => eprintln!(
            "{} articles, {redirects} redirects, {words} words, {links} links, {bytes} bytes",
            generator.articles
        ),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => {
            eprintln!("error: cannot write {}: {error}", output.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
