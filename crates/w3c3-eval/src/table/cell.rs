//! What a cell holds.

/// A finite number, with a decimal point or a decimal comma.
pub(crate) fn number(cell: &str) -> Option<f64> {
    let respelled = || cell.replace(',', ".").replace('−', "-").parse().ok();
    cell.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}

/// Whether this is how R, SPSS, a spreadsheet or a person writes "no value".
pub(super) fn is_missing(cell: &str) -> bool {
    const MARKS: [&str; 11] = ["", "na", "n/a", "#n/a", "nan", "null", "?", ".", "-", "–", "—"];
    MARKS.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
}

/// Whether the cell holds something other than a number.
pub(super) fn is_text(cell: &str) -> bool {
    !is_missing(cell) && number(cell).is_none()
}

/// Whether the cell could name a column of numbers, as a spoilt number such as `#DIV/0!`, `Inf` or
/// `about 6.5` could not.
pub(super) fn is_name(cell: &str) -> bool {
    let is_fraction = |word: &str| number(word).is_some_and(|number| number.fract() != 0.0);
    is_text(cell)
        && cell.starts_with(char::is_alphabetic)
        && cell.parse::<f64>().is_err()
        && !cell.split(' ').any(is_fraction)
}

/// A term less its part-of-speech tag, if it has one as the MEN norms do: `berry-n`.
pub(super) fn untagged(term: &str) -> Option<&str> {
    let (word, tag) = term.rsplit_once('-')?;
    matches!(tag, "n" | "v" | "j" | "N" | "V" | "J").then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_finite_and_have_one_decimal_mark() {
        let cells = ["-1.5", "-1,5", "−1,5", "-15E-1", "1,234.5", "inf", "NaN", "1e999", "1 5"];
        assert_eq!(cells.map(number)[..4], [Some(-1.5); 4]);
        assert_eq!(cells.map(number)[4..], [None; 5]);
    }
}
