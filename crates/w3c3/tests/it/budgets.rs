//! The least memory that a model accepts costs more passes, and changes no byte.

use std::sync::{Arc, LazyLock, Mutex};

use w3c3::{Corpus, Document, Job, Preset, Progress};
use w3c3_core::{Error, Result};
use w3c3_corpus::{Grouping, build_lexicon};
use w3c3_store::{Format, Writer};

const ARTICLES: usize = 400;
/// More than ESA's reduction places in one pass, and many of COALS's bands.
const WORDS: usize = 34_000;

static CORPUS: LazyLock<Corpus> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(16);
    let mut word = |_| (0..7).map(|_| random.lowercase()).collect();
    let words: Vec<String> = (0..WORDS).map(&mut word).collect();
    let mut tokens = words.iter().map(String::as_str).collect::<Vec<_>>().repeat(3);
    random.shuffle(&mut tokens);
    let documents = tokens.chunks(3 * WORDS / ARTICLES).zip(0..).map(|(tokens, number)| {
        let link = |document: Document, _| {
            document.link(random.usize(..ARTICLES).to_string(), &words[random.usize(..50)])
        };
        (0..40).fold(Document::new(number.to_string(), tokens.join(" ")), link)
    });
    Corpus::from_documents(documents, "en").unwrap()
});

/// The passes over the corpus that each stage has announced.
#[derive(Default)]
struct Passes(Mutex<Vec<(String, u64)>>);

impl Progress for Passes {
    fn stage(&self, name: &str, total: u64) {
        self.0.lock().unwrap().push((name.into(), total / ARTICLES as u64));
    }
}

/// Builds with plenty of memory and with the least from `budget` up that will do, where
/// `stages` must take several passes.
fn check(mut budget: usize, stages: &[&str], build: impl Fn(&mut Writer, &Job) -> Result<()>) {
    let fingerprint = |job: &Job| {
        let mut writer = Writer::temporary(Format::INDEX)?;
        build_lexicon(&CORPUS, &Preset::Paper.params().lexicon, &mut writer, &Job::default())?;
        build(&mut writer, job)?;
        Result::Ok(writer.checkpoint()?.fingerprint())
    };
    let (tight, passes) = loop {
        let passes = Arc::new(Passes::default());
        match fingerprint(&Job::new(budget, passes.clone())) {
            Err(Error::Memory { needed, .. }) if needed > budget => budget = needed,
            result => break (result.unwrap(), passes),
        }
    };
    let passes = passes.0.lock().unwrap();
    for stage in stages {
        assert!(passes.iter().any(|seen| seen.0 == *stage && seen.1 > 1), "{stage}: {passes:?}");
    }
    assert_eq!(tight, fingerprint(&Job::default()).unwrap());
}

#[test]
fn coals() {
    let mut params = Preset::Paper.params().coals;
    (params.columns, params.factored_rows, params.dimensions) = (64, 100, 8);
    check(0, &["COALS: projecting"], |writer, job| {
        w3c3_coals::build(&CORPUS, &params, writer, job)
    });
}

#[test]
fn esa() {
    let mut params = Preset::Paper.params().esa;
    // Each pass holds little more than the longest row, so few terms keep the passes few.
    params.max_terms = 40;
    check(0, &["ESA: weighing"], |writer, job| w3c3_esa::build(&CORPUS, &params, writer, job));
}

#[test]
fn reduced_esa() {
    let mut params = Preset::Default.params().esa;
    let reduction = params.reduction.as_mut().unwrap();
    (reduction.factored_terms, reduction.dimensions) = (200, 8);
    // Starting from nothing would leave the weighing thousands of passes.
    check(1 << 20, &["ESA: projecting"], |writer, job| {
        w3c3_esa::build(&CORPUS, &params, writer, job)
    });
}

#[test]
fn wlm() {
    let params = Preset::Paper.params().wlm;
    check(30_000, &["WLM: in-links", "WLM: senses"], |writer, job| {
        w3c3_wlm::build(&CORPUS, &params, writer, job)
    });
}

#[test]
fn grouping_gives_each_row_its_items_in_order_within_any_room() {
    let mut random = fastrand::Rng::with_seed(17);
    let rows_of_items: Vec<usize> =
        (0..500).map(|_| random.usize(..8) * random.usize(..8)).collect();
    let items_of = |row| (0..500).filter(|&item| rows_of_items[item] == row).collect();
    let expected: Vec<(usize, Vec<usize>)> = (0..60).map(|row| (row, items_of(row))).collect();
    let sizes: Vec<u32> = expected.iter().map(|row| row.1.len() as u32).collect();

    for (room, passes) in [(0, 60..=60), (1000, 4..=8), (usize::MAX, 1..=1)] {
        let (grouping, mut rows) = (Grouping::new(&sizes, room), Vec::new());
        let run = grouping.run(
            |groups| {
                rows_of_items.iter().enumerate().for_each(|(item, &row)| groups.push(row, item));
                Ok(())
            },
            |row, items| (row, items.to_vec()),
            |row| {
                rows.push(row);
                Ok(())
            },
        );
        assert!(run.is_ok() && passes.contains(&grouping.passes()));
        assert_eq!(rows, expected);
    }
}
