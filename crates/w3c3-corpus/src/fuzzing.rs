//! Entry points for fuzz targets. They must return for any input, and panic only on a bug.

use std::path::Path;
use std::sync::LazyLock;

use w3c3_core::Job;

use crate::input::{Reader, Sink};
use crate::page::Page;
use crate::wiki::Site;

/// Scans wikitext, and checks the shape of the prose.
pub fn wikitext(text: &str) {
    static SITE: LazyLock<Site> = LazyLock::new(|| Site::new("en"));
    let article = crate::wikitext::scan(&SITE, String::new(), text);
    assert_eq!(article.text.trim_ascii(), article.text);
    assert!(!article.text.contains("\n\n\n"));
    for (target, anchor) in article.links.iter() {
        assert!(!target.is_empty() && !anchor.is_empty());
    }
}

/// Reads bytes as an input file.
pub fn dump(bytes: &[u8]) {
    struct Discard;

    impl Sink for Discard {
        fn accept(&mut self, _: Vec<Page>) -> crate::Result<()> {
            Ok(())
        }

        fn bytes(&self) -> usize {
            0
        }
    }

    let _ = Reader::new(None, &Job::default(), &mut Discard)
        .and_then(|mut reader| reader.file(bytes, Path::new("input")));
}
