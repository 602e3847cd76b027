//! Everything that we assume of how Wikimedia lays out its content exports.
//!
//! ```text
//! other/mediawiki_content_current/<wiki>/           an HTML index with a folder for each month
//!     <YYYY-MM-01>/xml/bzip2/SHA256SUMS             lists the shards once all are written
//!     <YYYY-MM-01>/xml/bzip2/<wiki>-<YYYY-MM-01>-p<first page>p<last page>.xml.bz2
//! ```

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::{Error, Result};

pub(super) const ORIGIN: &str = "https://dumps.wikimedia.org";
pub(super) const CHECKSUM_LIST: &str = "SHA256SUMS";
/// Wikimedia allows three connections from an address; one is left to the user.
pub(super) const CONNECTIONS: usize = 2;

/// The month of a content export. It parses from `2026-02-01`, `2026-02` or `20260201`.
///
/// ```
/// let date: w3c3_corpus::download::ExportDate = "2026-02".parse()?;
/// assert_eq!(date.to_string(), "2026-02-01");
/// # Ok::<(), w3c3_corpus::download::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExportDate {
    year: u16,
    month: u16,
}

impl FromStr for ExportDate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let shape = text.replace(|c: char| c.is_ascii_digit(), "9");
        let known = matches!(shape.as_str(), "9999-99-99" | "9999-99" | "99999999");
        let digits = text.replace('-', "");
        if known
            && matches!(&digits[6..], "" | "01")
            && let (Ok(year), Ok(month @ 1..=12)) = (digits[..4].parse(), digits[4..6].parse())
        {
            return Ok(Self { year, month });
        }
        Err(Error::Date(text.into()))
    }
}

impl fmt::Display for ExportDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-01", self.year, self.month)
    }
}

/// A wiki on one server. Its name is safe as a folder's.
pub(super) struct Wiki<'a> {
    pub(super) name: &'a str,
    pub(super) index_url: String,
}

impl<'a> Wiki<'a> {
    pub(super) fn new(mirror: &str, name: &'a str) -> Result<Self> {
        let allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '_');
        if name.is_empty() || !name.chars().all(allowed) {
            return Err(Error::WikiName(name.into()));
        }
        Ok(Self { name, index_url: format!("{mirror}/other/mediawiki_content_current/{name}/") })
    }

    pub(super) fn file_url(&self, date: ExportDate, file: &str) -> String {
        format!("{}{date}/xml/bzip2/{file}", self.index_url)
    }
}

/// One file of an export. Its name is safe to join to a folder.
pub(super) struct Shard {
    pub(super) name: String,
    pub(super) sha256: String,
}

/// The months in a wiki's index. Servers differ in their HTML, so any `YYYY-MM-01/` counts.
pub(super) fn parse_index(html: &str) -> BTreeSet<ExportDate> {
    let before_slash = |(end, _): (usize, _)| html.get(end.checked_sub("YYYY-MM-01".len())?..end);
    html.match_indices('/').filter_map(before_slash).filter_map(|date| date.parse().ok()).collect()
}

/// The shards in the output of `sha256sum`, in page order.
pub(super) fn parse_checksum_list(text: &str, url: &str) -> Result<Vec<Shard>> {
    let mut shards = Vec::new();
    let mut names = BTreeSet::new();
    for (line, entry) in (1..).zip(text.lines()).filter(|(_, entry)| !entry.trim().is_empty()) {
        let fail = |problem| Err(Error::ChecksumList { url: url.into(), line, problem });
        let (sha256, name) = entry.trim().split_once(' ').unwrap_or_default();
        let name = name.trim_start_matches([' ', '*']).trim_start_matches("./");
        if sha256.len() != 64 || !sha256.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return fail("expected a SHA-256 checksum and a file name");
        } else if !is_plain_file_name(name) {
            return fail("the file name is a path or holds unusual characters");
        } else if !names.insert(name.to_ascii_lowercase()) {
            return fail("the file is listed twice");
        } else if name.ends_with(".bz2") {
            shards.push(Shard { name: name.into(), sha256: sha256.to_ascii_lowercase() });
        }
    }
    shards.sort_by_key(|shard| first_page(&shard.name));
    Ok(shards)
}

fn is_plain_file_name(name: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.');
    !name.is_empty() && !name.starts_with('.') && name.chars().all(allowed)
}

fn first_page(shard: &str) -> Option<u64> {
    shard.rsplit_once("-p")?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
