//! The root element and `<siteinfo>`.

use super::elements::{Elements, Parsed};
use crate::wiki::{Site, language_code};

/// The wiki that the text before the first page describes, and its language unless `chosen`.
pub(super) fn parse(text: &str, chosen: Option<&str>) -> Parsed<(Site, Option<String>)> {
    let mut xml = Elements::new(text);
    let Some(root) = xml.next_start()?.filter(|root| root.name().as_ref() == "mediawiki") else {
        return Err(xml.flaw("the root element is not <mediawiki>"));
    };
    let declared = xml.attribute(&root, "xml:lang")?.map(|tag| language_code(&tag));
    let language = chosen.map(String::from).or(declared);
    let mut site = Site::new(language.as_deref().unwrap_or("en"));
    while let Some(start) = xml.next_start()? {
        match start.name().as_ref() {
            "case" => site.is_case_sensitive = xml.text()?.trim() == "case-sensitive",
            "namespace" => {
                let key = xml.attribute(&start, "key")?.and_then(|key| key.parse().ok());
                let key = key.ok_or_else(|| xml.flaw("a namespace has no number"))?;
                site.add_namespace(key, &xml.text()?);
            }
            _ => {}
        }
    }
    Ok((site, language))
}
