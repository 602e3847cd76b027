//! ESA as its formulas read, over dense vectors.

use std::collections::BTreeMap;

use w3c3_core::Analyser;
use w3c3_corpus::Document;
use w3c3_esa::{Params, Pruning};

/// How often each stem occurs, less stop words and tokens with a digit.
fn stems(text: &str) -> BTreeMap<String, f64> {
    let mut counts = BTreeMap::new();
    for token in text.split_whitespace().filter(|&token| token != "the") {
        if !token.contains(char::is_numeric) {
            *counts.entry(Analyser::new("en").stem(token).into_owned()).or_default() += 1.0;
        }
    }
    counts
}

pub fn unit(vector: Vec<f64>) -> Option<Vec<f64>> {
    let length = vector.iter().map(|x| x * x).sum::<f64>().sqrt();
    (length > 0.0).then(|| vector.iter().map(|x| x / length).collect())
}

pub fn cosine(a: Vec<f64>, b: Vec<f64>) -> Option<f64> {
    Some(unit(a)?.iter().zip(unit(b)?).map(|(a, b)| a * b).sum())
}

/// Each term's idf and its weight in every document.
pub struct Plain {
    terms: BTreeMap<String, (f64, Vec<f64>)>,
    documents: usize,
}

impl Plain {
    /// Every document is a concept.
    pub fn new(documents: &[Document], params: &Params) -> Self {
        let counts: Vec<_> = documents.iter().map(|document| stems(&document.text)).collect();
        let mut terms = BTreeMap::new();
        for stem in counts.iter().flat_map(BTreeMap::keys) {
            let df = counts.iter().filter(|counts| counts.contains_key(stem)).count();
            let idf = (documents.len() as f64 / df as f64).ln();
            let weight = |tf: Option<&f64>| tf.map_or(0.0, |tf| (1.0 + tf.ln()) * idf);
            if df >= params.min_concepts as usize {
                let weights: Vec<f64> = counts.iter().map(|c| weight(c.get(stem))).collect();
                terms.insert(stem.clone(), (idf, weights));
            }
        }
        for concept in 0..documents.len() {
            let scaled = unit(terms.values().map(|term| term.1[concept]).collect());
            let cells = terms.values_mut().zip(scaled.unwrap_or_default());
            cells.for_each(|(term, weight)| term.1[concept] = weight);
        }
        if let Some(pruning) = params.pruning {
            terms.values_mut().for_each(|term| prune(&mut term.1, pruning));
        }
        Self { terms, documents: documents.len() }
    }

    /// The tf-idf-weighted sum of a text's terms.
    pub fn text(&self, text: &str) -> Vec<f64> {
        self.sum(text, |tf, idf| (1.0 + tf.ln()) * idf)
    }

    /// The plain sum of a list's terms.
    pub fn gist(&self, list: &[String]) -> Vec<f64> {
        self.sum(&list.join(" "), |tf, _| tf)
    }

    fn sum(&self, text: &str, weight: impl Fn(f64, f64) -> f64) -> Vec<f64> {
        let mut sum = vec![0.0; self.documents];
        for (stem, tf) in stems(text) {
            if let Some((idf, weights)) = self.terms.get(&stem) {
                sum.iter_mut().zip(weights).for_each(|(sum, x)| *sum += weight(tf, *idf) * x);
            }
        }
        sum
    }
}

fn prune(weights: &mut [f64], Pruning { window, threshold }: Pruning) {
    let mut order: Vec<usize> = (0..weights.len()).filter(|&i| weights[i] > 0.0).collect();
    order.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
    let s: Vec<f64> = order.iter().map(|&i| weights[i]).collect();
    let mut kept = window;
    while kept < s.len() && s[kept - window] - s[kept - 1] > f64::from(threshold) * s[0] {
        kept += 1;
    }
    order.into_iter().skip(kept).for_each(|i| weights[i] = 0.0);
}
