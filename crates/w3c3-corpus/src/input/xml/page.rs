//! One `<page>`: an article, a redirect, or nothing of use.

use super::elements::{Elements, Parsed};
use crate::page::{Page, Redirect};
use crate::wiki::{Site, Target};
use crate::wikitext;

#[derive(Default)]
struct Fields {
    title: String,
    namespace: Option<String>,
    is_redirect: bool,
    redirect_title: Option<String>,
    newest: Revision,
}

#[derive(Default)]
struct Revision {
    /// In ISO 8601, which sorts as text.
    timestamp: String,
    wikitext: String,
}

/// The pages in a record. A header may come before them, as in dumps joined end to end.
pub(super) fn parse(site: &Site, record: &str) -> Parsed<Vec<Page>> {
    let mut xml = Elements::new(record);
    let mut pages = Vec::new();
    while let Some(start) = xml.next_start()? {
        if start.name().as_ref() != "page" {
            continue;
        }
        match read_fields(&mut xml)? {
            Some(fields) => pages.extend(fields.into_page(site)),
            None => xml.skip(&start)?,
        }
    }
    Ok(pages)
}

/// Reads to the page's end, or gives up at once if it is in another namespace.
fn read_fields(xml: &mut Elements) -> Parsed<Option<Fields>> {
    let mut fields = Fields::default();
    while let Some(child) = xml.next_child()? {
        match child.name().as_ref() {
            "title" => fields.title = xml.text()?,
            "ns" => {
                if fields.namespace.insert(xml.text()?).trim() != "0" {
                    return Ok(None);
                }
            }
            "redirect" => {
                fields.is_redirect = true;
                fields.redirect_title = xml.attribute(&child, "title")?;
                xml.skip(&child)?;
            }
            "revision" => {
                let revision = read_revision(xml)?;
                if revision.timestamp >= fields.newest.timestamp {
                    fields.newest = revision;
                }
            }
            _ => xml.skip(&child)?,
        }
    }
    Ok(Some(fields))
}

fn read_revision(xml: &mut Elements) -> Parsed<Revision> {
    let mut revision = Revision::default();
    let mut is_wikitext = true;
    while let Some(child) = xml.next_child()? {
        match child.name().as_ref() {
            "timestamp" => revision.timestamp = xml.text()?,
            "model" => is_wikitext = xml.text()?.trim() == "wikitext",
            "text" if is_wikitext => revision.wikitext = xml.text()?,
            _ => xml.skip(&child)?,
        }
    }
    Ok(revision)
}

impl Fields {
    fn into_page(self, site: &Site) -> Option<Page> {
        let title = site.title(&self.title).into_owned();
        if title.is_empty() || self.namespace.is_none() && site.has_namespace(&title) {
            return None;
        }
        let text = &self.newest.wikitext;
        let declared = self.redirect_title.as_deref().filter(|target| !target.is_empty());
        if let Some(link) = declared.or_else(|| site.redirect_link(text, self.is_redirect)) {
            let Target::Article(target) = site.target(link) else { return None };
            return Some(Page::Redirect(Redirect { title, target: target.into() }));
        }
        let is_article = !self.is_redirect && !text.trim_start().is_empty();
        is_article.then(|| Page::Article(wikitext::scan(site, title, text)))
    }
}
