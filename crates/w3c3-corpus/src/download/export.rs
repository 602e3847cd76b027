//! Finds a wiki's complete export and brings it into the cache.

use std::fs;
use std::path::{Path, PathBuf};

use super::client::Client;
use super::transfer::{Check, Transfer};
use super::wikimedia::{self, CHECKSUM_LIST, Shard, Wiki};
use super::{Error, ExportDate, Result, batch, cache};

pub(super) fn fetch(
    client: &Client,
    cache: &Path,
    wiki: &Wiki,
    date: Option<ExportDate>,
) -> Result<Vec<PathBuf>> {
    let dates = match date {
        Some(date) => [date].into(),
        None => wikimedia::parse_index(&client.text(&wiki.index_url)?.unwrap_or_default()),
    };
    for date in dates.into_iter().rev() {
        if let Some(shards) = fetch_if_complete(client, cache, wiki, date)? {
            return Ok(shards);
        }
    }
    let url = wiki.index_url.clone();
    Err(match date {
        Some(date) => Error::Unfinished { url, date },
        None => Error::NoExport { url },
    })
}

fn fetch_if_complete(
    client: &Client,
    cache: &Path,
    wiki: &Wiki,
    date: ExportDate,
) -> Result<Option<Vec<PathBuf>>> {
    let folder = cache.join(wiki.name).join(date.to_string());
    let url = wiki.file_url(date, CHECKSUM_LIST);
    let cached = cached_list(&folder);
    let list = match &cached {
        Some(list) => list.clone(),
        None => client.text(&url)?.unwrap_or_default(),
    };
    let shards = wikimedia::parse_checksum_list(&list, &url)?;
    if shards.is_empty() {
        return Ok(None);
    }
    let transfer = |Shard { name, sha256 }| Transfer {
        url: wiki.file_url(date, &name),
        path: folder.join(name),
        check: Check::Sha256(sha256),
    };
    let transfers: Vec<_> = shards.into_iter().map(transfer).collect();
    batch::fetch(client, cache, &format!("{} {date}", wiki.name), &transfers)?;
    if cached.is_none() {
        cache::write_whole(&folder, CHECKSUM_LIST, &list)?;
    }
    Ok(Some(transfers.into_iter().map(|transfer| transfer.path).collect()))
}

/// The checksum list of an export whose shards are all in `folder`.
fn cached_list(folder: &Path) -> Option<String> {
    let list = fs::read_to_string(folder.join(CHECKSUM_LIST)).ok()?;
    let shards = wikimedia::parse_checksum_list(&list, CHECKSUM_LIST).ok()?;
    let whole = !shards.is_empty() && shards.iter().all(|shard| folder.join(&shard.name).exists());
    whole.then_some(list)
}
