//! An index as the studies and their reports need it.

use w3c3_eval::report::Cell;
use w3c3_eval::{Models, Renamed};

use crate::{Combination, Index, Info, Model, Preset};

impl Index {
    /// Calls `run` with the models of a study: the three parts, and then `others`.
    ///
    /// Every study adds the unweighted mean itself. Any other combination of this index stands as
    /// a further model: `W3C3 default`, `W3C3 calibrated` or `W3C3 saved weights`.
    ///
    /// ```
    /// use w3c3::eval::{norms::FeatureNorms, study};
    /// # let index = w3c3::demo::index()?;
    ///
    /// let features = [("cat", "has_fur", 9.0), ("lion", "has_fur", 7.0), ("car", "is_fast", 8.0)];
    /// let norms = FeatureNorms::new("made-up features", features);
    /// let findings = index.with_models(&[], |models| study::features(&norms, models))?;
    /// assert_eq!(findings.evaluation.outcomes.last().unwrap().model, "W3C3 default");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_models<T>(&self, others: &[&dyn Model], run: impl FnOnce(&Models) -> T) -> T {
        let name = match (self.combination(), self.0.recipe.preset) {
            (Combination::Mean, _) => None,
            (Combination::Weighted(_), _) => Some("W3C3 saved weights"),
            (Combination::Calibrated, Some(Preset::Default)) => Some("W3C3 default"),
            (Combination::Calibrated, _) => Some("W3C3 calibrated"),
        };
        let (coals, esa, wlm, whole) = (self.coals(), self.esa(), self.wlm(), self.w3c3());
        let own = name.map(|name| Renamed { name, model: &whole });
        let others = own.iter().map(|own| own as &dyn Model).chain(others.iter().copied());
        run(&Models { parts: Some([&coals, &esa, &wlm]), others: others.collect() })
    }

    /// Where this index's scores come from, for a [report](w3c3_eval::report::Report): the
    /// version that runs, the file, the combination and [`Info::provenance`].
    pub fn provenance(&self) -> Vec<(String, String)> {
        let combination = match self.combination() {
            Combination::Calibrated => "calibrated",
            Combination::Mean => "unweighted mean",
            Combination::Weighted(_) => "fitted weights",
        };
        let file = self.path().file_name().unwrap_or_default();
        let own = vec![
            ("Run by".into(), format!("w3c3 {}", env!("CARGO_PKG_VERSION"))),
            ("Index".into(), file.display().to_string()),
            ("Combination".into(), combination.into()),
        ];
        [own, self.info().provenance()].concat()
    }
}

impl Info {
    /// All that a paper needs to cite the index, as names and values.
    pub fn provenance(&self) -> Vec<(String, String)> {
        let (corpus, params, count) =
            (&self.corpus, &self.params, |n: u64| Cell::Count(n as usize));
        let [words, coals_rows, esa_terms, wlm_concepts] =
            [self.words, self.coals_rows, self.esa_terms, self.wlm_concepts].map(Cell::Count);
        let [coals, esa, wlm] = self.shares.map(|share| 100.0 * share);
        let general = [
            ("Preset", self.preset.map_or("none (own parameters)".into(), |p| p.to_string())),
            ("Built by", format!("w3c3 {}, format version {}", self.built_by, self.format_version)),
            ("Fingerprint", self.fingerprint.clone()),
            ("Size", format!("{} bytes", count(self.bytes))),
            ("Language", corpus.language.clone()),
            ("Articles", count(corpus.articles).to_string()),
            ("Redirects", count(corpus.redirects).to_string()),
            ("Words", format!("{}; {words} in the lexicon", count(corpus.words))),
            ("Links", count(corpus.links).to_string()),
            ("COALS", format!("{coals_rows} rows, {} dimensions", self.coals_dimensions)),
            ("ESA", format!("{esa_terms} terms, {} concepts", count(self.esa_concepts))),
            ("WLM", format!("{wlm_concepts} concepts")),
            ("Calibrated shares", format!("COALS {coals:.0}%, ESA {esa:.0}%, WLM {wlm:.0}%")),
            ("Lexicon parameters", json(&params.lexicon)),
            ("COALS parameters", json(&params.coals)),
            ("ESA parameters", json(&params.esa)),
            ("WLM parameters", json(&params.wlm)),
        ];
        let inputs = corpus.sources.iter().map(|source| {
            (
                "Input",
                format!("{} ({} bytes, {})", source.name, count(source.bytes), source.checksum),
            )
        });
        general.into_iter().chain(inputs).map(|(name, value)| (name.into(), value)).collect()
    }
}

fn json(params: &impl serde::Serialize) -> String {
    serde_json::to_string(params).expect("parameters are plain fields")
}
