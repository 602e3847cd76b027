//! What each step of the default preset adds, on growing shares of a corpus.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use serde_json::Value;
use w3c3::eval::norms::RatedPairs;
use w3c3::{Builder, Forms, Measure, Params, Preset, SenseChoice};

/// Prints a Markdown table: the correlation with each tuning set that is lost without each step.
#[derive(Parser)]
struct Arguments {
    /// A dump or a folder of them, small enough for its text to fit in memory
    dump: PathBuf,
    /// Files of rated pairs that are meant for tuning
    #[arg(required = true)]
    rated: Vec<PathBuf>,
}

type Undo = fn(&mut Params, &Params);

/// Each step, the part that it is also measured on alone, and how to undo it.
const STEPS: [(&str, Option<Measure>, Undo); 13] = [
    ("COALS on word families", None, |p, _| p.coals.forms = Forms::Surface),
    ("Families split", None, |p, _| p.lexicon.min_family_lift = 0.0),
    ("Fewer stop words", None, |p, _| p.lexicon.min_stop_share = 0.0),
    ("Gaps closed", None, |p, _| p.coals.close_gaps = false),
    ("Wider window", None, |p, paper| p.coals.window = paper.coals.window),
    ("Names weighed down", None, |p, _| p.coals.capital_weight = 1.0),
    ("Repeats damped", None, |p, _| p.coals.damping = 0.0),
    ("More dimensions and columns", None, |p, paper| {
        (p.coals.dimensions, p.coals.columns) = (paper.coals.dimensions, paper.coals.columns);
    }),
    ("Scaling eased", None, |p, _| p.coals.easing = 0.0),
    ("ESA reduced", Some(Measure::Esa), |p, paper| p.esa = paper.esa.clone()),
    ("WLM senses discounted", Some(Measure::Wlm), |p, _| p.wlm.choice = SenseChoice::Shortlist),
    ("Direct links", Some(Measure::Wlm), |p, _| p.wlm.direct_link = 0.0),
    ("Calibration", None, |p, _| p.calibrated = false),
];

fn main() -> Result<()> {
    let Arguments { dump, rated } = Arguments::parse();
    let open = |path| RatedPairs::open(path, &Default::default());
    let rated: Vec<RatedPairs> = rated.iter().map(open).collect::<Result<_, _>>()?;
    let folder = tempfile::tempdir()?;
    let corpora = corpora(&dump, folder.path())?;
    // By corpus, tuning set and measure.
    let measure = |params: Params| -> Result<Vec<Vec<Vec<f64>>>> {
        let correlations = |corpus: &PathBuf| {
            let index = Builder::with_params(params.clone())
                .input(corpus)
                .build(folder.path().join("x.w3c3"))?;
            let spearman = |pairs, measure| {
                let outcome = &w3c3::eval::evaluate(pairs, &[&index.scorer(measure)])?.outcomes[0];
                // A starved part may give every pair the same score.
                Ok(outcome.all.spearman.map_or(0.0, |spearman| spearman.value))
            };
            let of_set = |pairs| Measure::ALL.into_iter().map(|m| spearman(pairs, m)).collect();
            rated.iter().map(of_set).collect()
        };
        corpora.iter().map(correlations).collect()
    };
    let print = |name: &str, cell: &dyn Fn(usize, usize) -> String| {
        let cells =
            |corpus| (0..rated.len()).map(|set| cell(corpus, set)).collect::<Vec<_>>().join("; ");
        println!("| {name} | {} |", (0..corpora.len()).map(cells).collect::<Vec<_>>().join(" | "));
    };

    println!("| | 1/8 | 1/4 | 1/2 | All | All, no missing pages |\n|---|---|---|---|---|---|");
    let (paper, default) = (measure(Preset::Paper.params())?, measure(Preset::Default.params())?);
    for (name, found) in [("`paper`", &paper), ("`default`", &default)] {
        print(name, &|corpus, set| format!("{:.3}", found[corpus][set][Measure::W3c3 as usize]));
    }
    for (name, part, undo) in STEPS {
        let mut params = Preset::Default.params();
        undo(&mut params, &Preset::Paper.params());
        let without = measure(params)?;
        let alone = part.map(|part| ("… for that part alone", part));
        for (name, measure) in [(name, Measure::W3c3)].into_iter().chain(alone) {
            let at = |found: &[Vec<Vec<f64>>], corpus: usize, set: usize| {
                found[corpus][set][measure as usize]
            };
            print(name, &|c, set| format!("{:+.3}", at(&default, c, set) - at(&without, c, set)));
        }
    }
    Ok(())
}

/// Every 8th, 4th and 2nd article, all of them, and all without their links to missing pages.
fn corpora(dump: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut text = Vec::new();
    Builder::new(Preset::Default).input(dump).extract(&mut text)?;
    let mut articles: Vec<Value> =
        serde_json::Deserializer::from_slice(&text).into_iter().collect::<Result<_, _>>()?;
    let save = |name: &str, articles: &[Value], step: usize| -> Result<PathBuf> {
        let (lines, corpus) = (folder.join("articles.jsonl"), folder.join(name));
        fs::write(
            &lines,
            articles.iter().step_by(step).map(|a| a.to_string() + "\n").collect::<String>(),
        )?;
        Builder::new(Preset::Default).input(lines).ingest(&corpus)?;
        Ok(corpus)
    };
    let mut corpora = Vec::new();
    for step in [8, 4, 2, 1] {
        corpora.push(save(&format!("{step}.corpus"), &articles, step)?);
    }
    let mut titles: HashSet<Value> =
        articles.iter().map(|article| article["title"].clone()).collect();
    let redirects = articles.iter().filter_map(|article| article["redirects"].as_array()).flatten();
    let resolved = redirects.filter(|redirect| titles.contains(&redirect["target"]));
    titles.extend(resolved.map(|redirect| redirect["title"].clone()).collect::<Vec<_>>());
    for links in articles.iter_mut().filter_map(|article| article["links"].as_array_mut()) {
        links.retain(|link| titles.contains(&link["target"]));
    }
    corpora.push(save("linked.corpus", &articles, 1)?);
    Ok(corpora)
}
