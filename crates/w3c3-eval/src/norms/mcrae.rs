//! The feature norms of McRae, Cree, Seidenberg & McNorgan (2005).

use std::collections::BTreeMap;

use serde::Serialize;
use w3c3_core::Term;

use super::Folder;
use crate::Result;

const REMEDY: &str = "download McRae-BRM-2005.zip, the supplement to doi:10.3758/BF03192726, into \
                      the norms folder";

/// A concept and the features that people listed for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Concept {
    /// Its name, which may carry a sense: `bat_(animal)`.
    pub name: String,
    /// How many people listed each feature.
    pub features: BTreeMap<String, f64>,
}

impl Concept {
    /// Its word, with any sense as the context.
    pub fn term(&self) -> Term<'_> {
        match self.name.strip_suffix(')').and_then(|name| name.split_once("_(")) {
            Some((word, sense)) => Term::new(word).near(sense),
            None => Term::new(&self.name),
        }
    }

    /// The cosine of two production-frequency vectors (McRae et al. 2005); 0 if one is empty.
    pub fn cosine(&self, other: &Self) -> f64 {
        let products = self.features.iter().filter_map(|(f, n)| Some(n * other.features.get(f)?));
        let dot: f64 = products.sum();
        if dot == 0.0 { 0.0 } else { dot / (self.squared_norm() * other.squared_norm()).sqrt() }
    }

    fn squared_norm(&self) -> f64 {
        self.features.values().map(|frequency| frequency * frequency).sum()
    }
}

/// The norms of Study 2.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FeatureNorms {
    /// What tables call them.
    pub name: String,
    /// The concepts, sorted by name.
    pub concepts: Vec<Concept>,
}

impl FeatureNorms {
    /// Gathers `(concept, feature, production frequency)` rows.
    ///
    /// Of a repeated row the first counts, as it does in the publisher's own cosines.
    pub fn new<S: Into<String>>(name: &str, rows: impl IntoIterator<Item = (S, S, f64)>) -> Self {
        let mut concepts: BTreeMap<String, BTreeMap<String, f64>> = BTreeMap::new();
        for (concept, feature, frequency) in rows {
            concepts.entry(concept.into()).or_default().entry(feature.into()).or_insert(frequency);
        }
        let concepts = concepts.into_iter().map(|(name, features)| Concept { name, features });
        Self { name: name.to_owned(), concepts: concepts.collect() }
    }
}

impl Folder {
    /// Reads McRae's feature norms.
    pub fn mcrae(&self) -> Result<FeatureNorms> {
        let file = self.require("CONCS_FEATS_concstats_brm.txt", REMEDY)?;
        let rows = file.rows(&["Concept", "Feature"], "Prod_Freq")?;
        let rows = rows.iter().map(|(row, frequency)| (&row.terms[0], &row.terms[1], *frequency));
        Ok(FeatureNorms::new("McRae feature norms", rows))
    }
}
