//! Names pages by their numbers. A number past the last article is a missing page.

use super::words::{FIRST_CONTENT, capitalize, push_word};

/// Names use this many content words, so that titles do not inflate the vocabulary.
const NAME_WORDS: u64 = 50_000;

/// The page's title. One page in four shares its anchor with a more popular one, and is told
/// apart as `Mercury (planet)` is.
pub(super) fn title(page: u64) -> String {
    let mut title = String::with_capacity(48);
    push_title(&mut title, page);
    title
}

pub(super) fn push_title(text: &mut String, page: u64) {
    let start = text.len();
    push_anchor(text, page);
    capitalize(text, start);
    if is_second_sense(page) {
        text.push_str(" (");
        push_name(text, page);
        text.push(')');
    }
}

/// The title of the page's redirect, which one page in five has.
pub(super) fn redirect_title(page: u64) -> Option<String> {
    page.is_multiple_of(5).then(|| {
        let mut title = String::from("The ");
        push_name(&mut title, page);
        title
    })
}

/// Appends the words by which prose refers to the page, and returns their number.
pub(super) fn push_anchor(text: &mut String, page: u64) -> u64 {
    push_name(text, if is_second_sense(page) { page / 16 * 4 + page / 4 % 3 } else { page })
}

/// Whether the page's anchor differs from its title.
pub(super) fn is_second_sense(page: u64) -> bool {
    page % 4 == 3
}

/// Writes the number in base [`NAME_WORDS`], a word for each digit, and returns their number.
fn push_name(text: &mut String, number: u64) -> u64 {
    push_word(text, FIRST_CONTENT + number % NAME_WORDS);
    if number < NAME_WORDS {
        return 1;
    }
    text.push(' ');
    1 + push_name(text, number / NAME_WORDS)
}
