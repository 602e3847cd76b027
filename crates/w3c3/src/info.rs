use serde::{Deserialize, Serialize};

use crate::{Index, Params, Preset, Summary};

/// What an index is made from. Equal recipes give equal files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub built_by: String,
    pub preset: Option<Preset>,
    pub params: Params,
    pub corpus: Summary,
    pub corpus_fingerprint: String,
}

impl Recipe {
    pub const SECTION: &str = "recipe";
}

/// What an index holds and where it came from: all that a paper needs to cite it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// The version of w3c3 that built it.
    pub built_by: String,
    /// The version of its file format.
    pub format_version: u32,
    /// A hash of its content. Fitted weights are tied to it.
    pub fingerprint: String,
    /// Its size in bytes.
    pub bytes: u64,
    /// The preset that it was built with; none if any parameter was changed.
    pub preset: Option<Preset>,
    /// Its parameters.
    pub params: Params,
    /// Its corpus: language, input files and sizes.
    pub corpus: Summary,
    /// Distinct words in the lexicon.
    pub words: usize,
    /// Words or word families that COALS knows.
    pub coals_rows: usize,
    /// The dimensions of their vectors.
    pub coals_dimensions: usize,
    /// Word families that ESA knows.
    pub esa_terms: usize,
    /// Articles that ESA uses as concepts.
    pub esa_concepts: u64,
    /// Articles, and link targets without a page.
    pub wlm_concepts: usize,
    /// The share of COALS, ESA and WLM in the calibrated combination, for well-attested terms.
    pub shares: [f32; 3],
    /// Its sections, in file order.
    pub sections: Vec<Section>,
}

/// One section of an index file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// Its name.
    pub name: String,
    /// Its size in bytes.
    pub bytes: u64,
}

impl Index {
    /// What the index holds and where it came from.
    pub fn info(&self) -> Info {
        let (store, parts) = (&self.0.store, &self.0.parts);
        let Recipe { built_by, preset, params, corpus, .. } = self.0.recipe.clone();
        Info {
            built_by,
            format_version: store.version(),
            fingerprint: store.fingerprint(),
            bytes: store.size(),
            preset,
            params,
            corpus,
            words: self.0.lexicon.entries().len(),
            coals_rows: parts.coals.vocabulary().names().len(),
            coals_dimensions: parts.coals.vectors().dimensions(),
            esa_terms: parts.esa.vocabulary().names().len(),
            esa_concepts: parts.esa.concepts(),
            wlm_concepts: parts.wlm.concepts(),
            shares: parts.calibration.shares(),
            sections: store
                .sections()
                .map(|(name, bytes)| Section { name: name.into(), bytes })
                .collect(),
        }
    }
}
