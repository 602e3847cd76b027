//! Refuses text without spaces between its words, whose tokens would be whole clauses.

use std::path::Path;

use crate::page::Page;
use crate::{Error, Result};

/// An input is judged by its first letters, this many.
const SAMPLE_LETTERS: usize = 1 << 20;

const CHINESE: usize = 0;
const JAPANESE: usize = 1;

/// Each name, with the codes of the languages that are written so and its block of Unicode.
const UNSPACED: [(&str, &[&str], [char; 2]); 7] = [
    ("Chinese", &["zh", "yue", "wuu", "gan", "lzh"], ['\u{3400}', '\u{9fff}']),
    ("Japanese", &["ja"], ['\u{3040}', '\u{30ff}']),
    ("Thai", &["th"], ['\u{e00}', '\u{e7f}']),
    ("Lao", &["lo"], ['\u{e80}', '\u{eff}']),
    ("Tibetan", &["bo", "dz"], ['\u{f00}', '\u{fff}']),
    ("Burmese", &["my", "shn", "mnw", "blk", "rki"], ['\u{1000}', '\u{109f}']),
    ("Khmer", &["km"], ['\u{1780}', '\u{17ff}']),
];

pub(crate) fn check_language(code: &str, path: &Path) -> Result<()> {
    match UNSPACED.iter().find(|(_, codes, _)| codes.contains(&code)) {
        Some(&(language, ..)) => Err(Error::Unspaced { path: path.into(), language }),
        None => Ok(()),
    }
}

/// Counts the first letters of one input by script.
#[derive(Default)]
pub(crate) struct ScriptSample {
    letters: usize,
    unspaced: [usize; UNSPACED.len()],
}

impl ScriptSample {
    /// Counts more, and fails once the sample is complete and over a third unspaced.
    pub fn check(&mut self, pages: &[Page], is_last: bool, path: &Path) -> Result<()> {
        let texts = pages.iter().filter_map(|page| match page {
            Page::Article(article) => Some(&article.text),
            Page::Redirect(_) => None,
        });
        let letters = texts.flat_map(|text| text.chars()).filter(|c| c.is_alphabetic());
        for letter in letters.take(SAMPLE_LETTERS - self.letters) {
            self.letters += 1;
            let holds =
                |(.., [first, last]): &(_, _, [char; 2])| (*first..=*last).contains(&letter);
            if !letter.is_ascii()
                && let Some(script) = UNSPACED.iter().position(holds)
            {
                self.unspaced[script] += 1;
            }
        }
        match self.unspaced_language() {
            Some(language) if is_last || self.letters == SAMPLE_LETTERS => {
                Err(Error::Unspaced { path: path.into(), language })
            }
            _ => Ok(()),
        }
    }

    fn unspaced_language(&self) -> Option<&'static str> {
        let counts = &self.unspaced;
        let commonest = match (0..counts.len()).max_by_key(|&script| counts[script])? {
            // Japanese mixes its kana with Chinese characters.
            CHINESE if counts[JAPANESE] * 10 > counts[CHINESE] => JAPANESE,
            script => script,
        };
        (counts.iter().sum::<usize>() * 3 > self.letters).then_some(UNSPACED[commonest].0)
    }
}
