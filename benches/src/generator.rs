//! Seeded MediaWiki dumps of any size, with the statistics of real text but no meaning.
//!
//! ```
//! use w3c3_benches::generator::{Generator, word};
//!
//! let mut dump = Vec::new();
//! let totals = Generator { articles: 10, ..Generator::default() }.write(&mut dump)?;
//! assert_eq!(totals.bytes, dump.len() as u64);
//! assert_eq!(word(0), "the");
//! # Ok::<(), std::io::Error>(())
//! ```

mod pages;
mod prose;
mod ranks;
mod words;

use std::io::{self, BufWriter, Write};

use prose::Author;
pub use words::{FUNCTION_WORDS, word};

const HEADER: &str = r#"<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Generated text</sitename>
    <dbname>generatedwiki</dbname>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
    </namespaces>
  </siteinfo>
"#;
const FOOTER: &str = "</mediawiki>\n";

/// The shape of a dump. The default has 19,000 articles, 35M words and 1.8M links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::Args)]
pub struct Generator {
    /// Number of articles; one in five also gets a redirect
    #[arg(long, default_value_t = Self::default().articles)]
    pub articles: u32,
    /// Mean number of words in an article, anchors included
    #[arg(long, default_value_t = Self::default().words_per_article)]
    pub words_per_article: u32,
    /// Mean number of links in an article, as far as its words leave room
    #[arg(long, default_value_t = Self::default().links_per_article)]
    pub links_per_article: u32,
    /// The same seed and shape give the same dump
    #[arg(long, default_value_t = Self::default().seed)]
    pub seed: u64,
}

/// What a generated dump holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Words in articles, those of headings and anchors included.
    pub words: u64,
    /// Links in articles.
    pub links: u64,
    /// Redirect pages.
    pub redirects: u64,
    /// Length of the XML.
    pub bytes: u64,
}

impl Default for Generator {
    fn default() -> Self {
        Self { articles: 19_000, words_per_article: 1_840, links_per_article: 95, seed: 0 }
    }
}

impl Generator {
    /// Streams the dump to `out`, holding one article in memory. `out` needs no buffer.
    pub fn write(&self, out: impl Write) -> io::Result<Totals> {
        let mut out = BufWriter::with_capacity(1 << 20, out);
        let mut author = Author::new(self);
        let mut totals = Totals::default();
        let mut xml = String::from(HEADER);
        for article in 0..u64::from(self.articles) {
            let title = pages::title(article);
            push_page(&mut xml, 2 * article + 1, &title, None, |xml| {
                author.push_article(xml, article, &mut totals);
            });
            if let Some(alias) = pages::redirect_title(article) {
                push_page(&mut xml, 2 * article + 2, &alias, Some(&title), |xml| {
                    xml.extend(["#REDIRECT [[", &title, "]]"]);
                });
                totals.redirects += 1;
            }
            out.write_all(xml.as_bytes())?;
            totals.bytes += xml.len() as u64;
            xml.clear();
        }
        xml.push_str(FOOTER);
        out.write_all(xml.as_bytes())?;
        totals.bytes += xml.len() as u64;
        out.flush()?;
        Ok(totals)
    }
}

/// Nothing is escaped, because generated titles and text never hold `<`, `&` or `"`.
fn push_page(
    xml: &mut String,
    id: u64,
    title: &str,
    redirect: Option<&str>,
    push_text: impl FnOnce(&mut String),
) {
    let id = &id.to_string();
    xml.extend(["  <page>\n    <title>", title, "</title>\n    <ns>0</ns>\n"]);
    xml.extend(["    <id>", id, "</id>\n"]);
    if let Some(target) = redirect {
        xml.extend(["    <redirect title=\"", target, "\" />\n"]);
    }
    xml.extend(["    <revision>\n      <id>", id, "</id>\n"]);
    xml.push_str("      <timestamp>2026-01-01T00:00:00Z</timestamp>\n");
    xml.push_str("      <model>wikitext</model>\n      <format>text/x-wiki</format>\n");
    xml.push_str("      <text xml:space=\"preserve\">");
    push_text(xml);
    xml.push_str("</text>\n    </revision>\n  </page>\n");
}
