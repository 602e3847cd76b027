//! The DRM lists of Roediger, Watson, McDermott & Gallo (2001).

use serde::Serialize;

use super::Folder;
use crate::{Result, stats};

const ASSOCIATES: &str = "copy the appendices of Roediger, Watson, McDermott & Gallo (2001) into \
                          that file, one row for each list word, under the header lure, \
                          associate, bas";
const LISTS: &str = "correct this file or remove it, and the means will be computed";

/// A list of Study 4.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DrmList {
    /// The word that is not shown, but that people recall.
    pub lure: String,
    /// The words that are shown, in order.
    pub words: Vec<String>,
    /// Their mean backward associative strength: how readily they call up the lure.
    pub mean_bas: f64,
}

impl Folder {
    /// Reads the DRM lists.
    ///
    /// A list's `mean_bas` is that in `roediger2001_lists.tsv`, or else the mean of its words'.
    pub fn drm(&self) -> Result<Vec<DrmList>> {
        let file = self.require("roediger2001_associates.tsv", ASSOCIATES)?;
        let mut rows = file.rows(&["lure", "associate"], "bas")?;
        rows.sort_by(|a, b| a.0.terms[0].cmp(&b.0.terms[0]));
        let means = match self.find("roediger2001_lists.tsv", LISTS)? {
            Some(file) => file.rows(&["lure", "lure"], "mean_bas")?,
            None => Vec::new(),
        };
        let lists = rows.chunk_by(|a, b| a.0.terms[0] == b.0.terms[0]).map(|list| {
            let lure = &list[0].0.terms[0];
            let given = means.iter().find(|(row, _)| row.terms[0] == *lure).map(|(_, mean)| *mean);
            let mean = given.or_else(|| stats::mean(list.iter().map(|(_, bas)| *bas)));
            DrmList {
                lure: lure.replace('_', " "),
                words: list.iter().map(|(row, _)| row.terms[1].replace('_', " ")).collect(),
                mean_bas: mean.unwrap_or_default(),
            }
        });
        Ok(lists.collect())
    }
}
