//! `info`: what an index holds and where it came from.

use anyhow::Result;
use clap::Args;
use indicatif::DecimalBytes;
use w3c3::Summary;

use crate::args::IndexArgs;
use crate::output::{Cell, Format, counted, print_json, print_rows};

#[derive(Args)]
pub struct Info {
    /// How to print; json adds the size of each section
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    index: IndexArgs,
}

impl Info {
    pub fn run(self) -> Result<()> {
        let info = self.index.open()?.info();
        if self.format == Format::Json {
            return print_json(&info);
        }
        let facts = facts(&info)?;
        let rows = facts.iter().map(|(name, value)| vec![Cell::Text(name), Cell::Text(value)]);
        print_rows(self.format, &["property", "value"], &rows.collect::<Vec<_>>())
    }
}

/// All that a paper needs to cite an index, by name.
pub fn facts(info: &w3c3::Info) -> Result<Vec<(String, String)>> {
    let words = |count: usize| counted(count as u64, "word");
    let [coals, esa, wlm] = info.shares.map(|share| 100.0 * share);
    let general = [
        ("Preset", info.preset.map_or("none (own parameters)".into(), |p| p.to_string())),
        ("Built by", format!("w3c3 {}, format version {}", info.built_by, info.format_version)),
        ("Fingerprint", info.fingerprint.clone()),
        ("Size", DecimalBytes(info.bytes).to_string()),
        ("Language", info.corpus.language.clone()),
        ("Corpus", sizes(&info.corpus)),
        ("Lexicon", words(info.words)),
        ("COALS", format!("{}, {} dimensions", words(info.coals_rows), info.coals_dimensions)),
        ("ESA", format!("{}, {}", words(info.esa_terms), counted(info.esa_concepts, "concept"))),
        ("WLM", counted(info.wlm_concepts as u64, "concept")),
        ("Calibrated shares", format!("COALS {coals:.0}%, ESA {esa:.0}%, WLM {wlm:.0}%")),
    ];
    let mut facts = Vec::from(general.map(|(name, value)| (name.to_owned(), value)));
    for source in &info.corpus.sources {
        let (bytes, checksum) = (DecimalBytes(source.bytes), &source.checksum);
        facts.push(("Input".into(), format!("{} ({bytes}, {checksum})", source.name)));
    }
    let params = &info.params;
    facts.extend([
        ("Lexicon parameters".into(), serde_json::to_string(&params.lexicon)?),
        ("COALS parameters".into(), serde_json::to_string(&params.coals)?),
        ("ESA parameters".into(), serde_json::to_string(&params.esa)?),
        ("WLM parameters".into(), serde_json::to_string(&params.wlm)?),
    ]);
    Ok(facts)
}

pub fn sizes(corpus: &Summary) -> String {
    let Summary { articles, redirects, words, links, .. } = *corpus;
    let counts = [(articles, "article"), (redirects, "redirect"), (words, "word"), (links, "link")];
    counts.map(|(count, noun)| counted(count, noun)).join(", ")
}
