//! An explanation as a person reads it.

use std::fmt::{Display, Formatter, Result};

use unicode_width::UnicodeWidthStr;
use w3c3::{LinkExplanation, Shared};

use super::Story;
use crate::output::{counted, excerpt, printable};

/// The length of the bar of the largest share.
const BAR: f32 = 20.0;

impl Display for Story<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (why, [a, b]) = (&self.why, self.terms.map(excerpt));
        write!(f, "{a} and {b}: ")?;
        match (why.relatedness.w3c3, self.percentile) {
            // Rounded down, so that a sample of random pairs is never said to hold them all.
            (Some(score), Some(rank)) => {
                let rank = ((rank * 10.0).floor() / 10.0).min(99.9);
                writeln!(f, "W3C3 {score:.3}, above {rank:.1}% of random pairs of words")?
            }
            (Some(score), None) => writeln!(f, "W3C3 {score:.3}")?,
            (None, _) => writeln!(f, "no score")?,
        }
        if !self.note.is_empty() {
            writeln!(f, "Note: {}", printable(&self.note))?;
        }
        if let Some(score) = why.relatedness.coals {
            writeln!(f, "\nWords found around both (COALS {score:.3})")?;
            shares(f, &why.contexts)?;
        }
        if let Some(score) = why.relatedness.esa {
            writeln!(f, "\nArticles that use both (ESA {score:.3})")?;
            shares(f, &why.articles)?;
        }
        if let (Some(score), Some(links)) = (why.relatedness.wlm, &why.links) {
            writeln!(f, "\nLinks between their articles (WLM {score:.3})")?;
            self.links(f, links)?;
        }
        Ok(())
    }
}

impl Story<'_> {
    fn links(&self, f: &mut Formatter<'_>, links: &LinkExplanation) -> Result {
        for (term, sense) in self.terms.map(excerpt).iter().zip(&links.senses) {
            match sense {
                Some(title) => writeln!(f, "  {term} is read as \"{}\"", printable(title))?,
                None => writeln!(f, "  {term} is read as all the articles that it mentions")?,
            }
        }
        let [a, b] = self.terms.map(excerpt);
        match links.links_to_other {
            [true, true] => writeln!(f, "  Each links to the other")?,
            [true, false] => writeln!(f, "  {a} links to {b}")?,
            [false, true] => writeln!(f, "  {b} links to {a}")?,
            [false, false] => {}
        }
        titles(f, "Both are linked from", &links.linked_from, links.linked_from_count)?;
        titles(f, "Both link to", &links.link_to, links.link_to_count)?;
        match links.phrase_uses {
            0 => Ok(()),
            uses => writeln!(f, "  Together they are the text of {}", counted(uses.into(), "link")),
        }
    }
}

fn shares(f: &mut Formatter<'_>, shared: &[Shared]) -> Result {
    let Some(largest) = shared.first() else { return writeln!(f, "  none") };
    let width = shared.iter().map(|item| excerpt(&item.name).width()).max().unwrap_or(0);
    shared.iter().try_for_each(|item| {
        let name = excerpt(&item.name);
        let padding = " ".repeat(width - name.width());
        let bar = "█".repeat((BAR * item.share / largest.share).clamp(1.0, BAR).round() as usize);
        writeln!(f, "  {name}{padding}  {:5.1}%  {bar}", 100.0 * item.share)
    })
}

fn titles(f: &mut Formatter<'_>, lead: &str, shown: &[String], count: usize) -> Result {
    if count == 0 {
        return Ok(());
    }
    writeln!(f, "  {lead} {}", counted(count as u64, "article"))?;
    shown.iter().try_for_each(|title| writeln!(f, "    {}", excerpt(title)))?;
    match count.saturating_sub(shown.len()) {
        0 => Ok(()),
        more => writeln!(f, "    and {more} more"),
    }
}
