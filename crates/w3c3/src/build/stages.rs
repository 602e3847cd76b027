//! From a corpus to an index, with a checkpoint after each stage.

use w3c3_core::Lexicon;
use w3c3_corpus::{Corpus, build_lexicon};
use w3c3_store::{Store, Writer};

use super::{calibrate, checks};
use crate::info::Recipe;
use crate::{Job, Result};

/// What every stage holds besides its own tables: the program, a block of the corpus in several
/// forms, and the allocator's slack.
const BASE_MEMORY: usize = 128 << 20;

pub(super) fn run(
    corpus: &Corpus,
    recipe: &Recipe,
    mut writer: Writer,
    earlier: Option<Store>,
    job: &Job,
) -> Result<Store> {
    let same_recipe =
        |store: &Store| store.json::<Recipe>(Recipe::SECTION).is_ok_and(|r| r == *recipe);
    let (params, job) = (&recipe.params, job.reserving(BASE_MEMORY));
    let done = match earlier.filter(same_recipe) {
        Some(done) => {
            job.note("resuming an interrupted build after its last finished stage");
            done
        }
        None => {
            writer.clear()?;
            checks::disk_for_index(corpus, &writer)?;
            writer.json(Recipe::SECTION, recipe)?;
            build_lexicon(corpus, &params.lexicon, &mut writer, &job)?;
            writer.checkpoint()?
        }
    };
    let words = Lexicon::open(&done)?.entries().len();
    // The mapped lexicon, and a stage's maps from tokens and words to its rows.
    let with_words = job.reserving(4 * corpus.words().len() + 80 * words);
    let mut stage = |model: &str, build: &dyn Fn(&mut Writer) -> w3c3_core::Result<()>| {
        if !done.contains(&format!("{model}.params")) {
            build(&mut writer)?;
            writer.checkpoint()?;
        }
        Result::Ok(())
    };
    stage("wlm", &|writer| w3c3_wlm::build(corpus, &params.wlm, writer, &job))?;
    stage("coals", &|writer| w3c3_coals::build(corpus, &params.coals, writer, &with_words))?;
    stage("esa", &|writer| w3c3_esa::build(corpus, &params.esa, writer, &with_words))?;
    if !done.contains("w3c3.calibration") {
        calibrate::write(&mut writer, &job)?;
    }
    job.stage("Saving", 0);
    Ok(writer.finish()?)
}
