//! The University of South Florida association norms (Nelson, McEvoy & Schreiber 1998).

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Folder, RatedPair};
use crate::Result;

const REMEDY: &str = "download the eight Cue_Target_Pairs files of \
                      http://w3.usf.edu/FreeAssociation/AppendixA/ into the norms folder";

const FILES: [&str; 8] = [
    "Cue_Target_Pairs.A-B",
    "Cue_Target_Pairs.C",
    "Cue_Target_Pairs.D-F",
    "Cue_Target_Pairs.G-K",
    "Cue_Target_Pairs.L-O",
    "Cue_Target_Pairs.P-R",
    "Cue_Target_Pairs.S",
    "Cue_Target_Pairs.T-Z",
];

/// A cue and what people said to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cue {
    /// The cue, in lower case.
    pub word: String,
    /// Each response with its forward strength: the share of people who gave it.
    pub responses: Vec<(String, f64)>,
}

/// The norms of Study 3.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AssociationNorms {
    /// What tables call them.
    pub name: String,
    /// The cues, sorted.
    pub cues: Vec<Cue>,
}

impl AssociationNorms {
    /// Gathers pairs of a cue and a response, rated by forward strength.
    pub fn new(name: &str, pairs: impl IntoIterator<Item = RatedPair>) -> Self {
        let mut cues: BTreeMap<String, Vec<(String, f64)>> = BTreeMap::new();
        for RatedPair { terms: [cue, response], rating } in pairs {
            cues.entry(cue.to_lowercase()).or_default().push((response.to_lowercase(), rating));
        }
        let cues = cues.into_iter().map(|(word, responses)| Cue { word, responses });
        Self { name: name.to_owned(), cues: cues.collect() }
    }
}

impl Folder {
    /// Reads the USF association norms.
    pub fn usf(&self) -> Result<AssociationNorms> {
        let mut pairs = Vec::new();
        for file in FILES {
            let rows = self.require(file, REMEDY)?.rows(&["CUE", "TARGET"], "FSG")?;
            pairs.extend(rows.into_iter().map(RatedPair::from_row));
        }
        Ok(AssociationNorms::new("USF association norms", pairs))
    }
}
