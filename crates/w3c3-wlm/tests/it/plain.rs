//! WLM as its formulas read, over sets of titles.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_2_PI;

use w3c3_corpus::{Document, DocumentLink};

type Set<'a> = BTreeSet<&'a str>;

pub struct Plain<'a>(pub &'a [Document]);

impl<'a> Plain<'a> {
    /// A page that links to itself gains no link by it.
    pub fn out_links(&self, title: &str) -> Set<'a> {
        let links = self.0.iter().filter(|page| page.title == title).flat_map(|page| &page.links);
        links.map(|link| link.target.as_str()).filter(|&target| target != title).collect()
    }

    pub fn in_links(&self, title: &str) -> Set<'a> {
        let others = self.0.iter().filter(|page| page.title != title);
        let sources = others.filter(|page| page.links.iter().any(|link| link.target == title));
        sources.map(|page| page.title.as_str()).collect()
    }

    /// The in-link and out-link measures between some concepts, united, and another.
    pub fn halves(&self, united: &[&str], other: &str) -> [f64; 2] {
        let incoming = united.iter().flat_map(|title| self.in_links(title)).collect();
        let outgoing = united.iter().flat_map(|title| self.out_links(title)).collect();
        [
            self.by_in_links(&incoming, &self.in_links(other)),
            self.by_out_links(&outgoing, &self.out_links(other)),
        ]
    }

    fn by_in_links(&self, a: &Set<'_>, b: &Set<'_>) -> f64 {
        let ln = |count: usize| (count as f64).ln();
        let (larger, smaller) = (a.len().max(b.len()), a.len().min(b.len()));
        match a.intersection(b).count() {
            0 => 0.0,
            both => (1.0 - (ln(larger) - ln(both)) / (ln(self.0.len()) - ln(smaller))).max(0.0),
        }
    }

    fn by_out_links(&self, a: &Set<'_>, b: &Set<'_>) -> f64 {
        let weight =
            |target: &&str| (self.0.len() as f64 / self.in_links(target).len() as f64).ln();
        let dot = |a: &Set<'_>, b| a.intersection(b).map(|t| weight(t).powi(2)).sum::<f64>();
        let cosine = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
        if cosine > 0.0 { 1.0 - FRAC_2_PI * cosine.min(1.0).acos() } else { 0.0 }
    }

    pub fn concepts(&self, a: &str, b: &str) -> f64 {
        if a == b { 1.0 } else { self.halves(&[a], b).iter().sum::<f64>() / 2.0 }
    }

    fn uses(&self, anchor: &str) -> Vec<&'a DocumentLink> {
        let links = self.0.iter().flat_map(|page| &page.links);
        links.filter(|link| link.anchor.to_lowercase() == anchor).collect()
    }

    /// Each sense with its commonness. No corpus here has an anchor used a hundred times.
    pub fn senses(&self, anchor: &str) -> Vec<(&'a str, f64)> {
        let uses = self.uses(anchor);
        let targets: Set<'a> = uses.iter().map(|link| link.target.as_str()).collect();
        let count = |target| uses.iter().filter(|link| link.target == target).count();
        targets.into_iter().map(|t| (t, count(t) as f64 / uses.len() as f64)).collect()
    }

    /// The score of two terms; several if sense pairs tie for the highest commonness.
    pub fn terms(&self, a: &str, b: &str) -> Vec<f64> {
        let mut pairs = Vec::new();
        for (x, p) in self.senses(a) {
            pairs.extend(self.senses(b).iter().map(|(y, q)| (self.concepts(x, y), (p + q) / 2.0)));
        }
        let most_related = pairs.iter().map(|pair| pair.0).fold(0.0, f64::max);
        pairs.retain(|pair| pair.0 >= 0.6 * most_related);
        best(pairs).into_iter().map(|score| self.boosted(score, a, b)).collect()
    }

    /// The best pair of senses, each discounted by how far it falls short of the commonest.
    /// A direct link halves their distance from 1.
    pub fn discounted_terms(&self, a: &str, b: &str) -> Option<f64> {
        let [left, right] = [a, b].map(|term| {
            let senses = self.senses(term);
            let commonest = senses.iter().map(|sense| sense.1).fold(0.0, f64::max);
            Vec::from_iter(senses.into_iter().map(|(title, p)| (title, (p / commonest).powf(0.25))))
        });
        let pairs = left.iter().flat_map(|x| right.iter().map(move |y| (x, y)));
        let links = |x, y| i32::from(self.out_links(x).contains(y));
        let linked =
            |x, y| 1.0 - (1.0 - self.concepts(x, y)) / 2f64.powi(links(x, y) + links(y, x));
        let score = pairs.map(|(x, y)| linked(x.0, y.0) * x.1 * y.1).reduce(f64::max)?;
        Some(self.boosted(score, a, b))
    }

    fn boosted(&self, score: f64, a: &str, b: &str) -> f64 {
        let uses = self.uses(&format!("{a} {b}")).len() + self.uses(&format!("{b} {a}")).len();
        (score + (uses.max(1) as f64).ln() / 30.0).min(1.0)
    }
}

/// All items that share the highest merit.
pub fn best<T>(items: impl IntoIterator<Item = (T, f64)>) -> Vec<T> {
    let items: Vec<_> = items.into_iter().collect();
    let highest = items.iter().map(|item| item.1).fold(0.0, f64::max);
    items.into_iter().filter(|item| item.1 > highest - 1e-6).map(|item| item.0).collect()
}
