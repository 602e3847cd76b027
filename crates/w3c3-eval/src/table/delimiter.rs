//! Which mark separates a table's cells.

use std::cmp::Reverse;

use super::{
    Delimiter, Options, Shape, header, number,
    records::{Record, Records},
};
use crate::Problem;

const SAMPLE_ROWS: usize = 100;

/// The delimiter that a first line such as `sep=;` declares to Excel.
pub(super) fn declared(head: &[u8]) -> Option<Delimiter> {
    match head {
        [b's', b'e', b'p', b'=', mark, b'\r' | b'\n', ..] => {
            char::from(*mark).to_string().parse().ok()
        }
        _ => None,
    }
}

/// Tries each likely delimiter on the start of a file.
pub(super) fn detect(head: &[u8], shape: Shape, options: &Options) -> Result<Delimiter, Problem> {
    let marks = [Delimiter::TAB, Delimiter::SEMICOLON, Delimiter::COMMA, Delimiter::BAR];
    let mut trials = Vec::from(marks.map(|delimiter| Trial::new(head, delimiter)));
    if let Some(named) = trials.iter().find(|trial| trial.reveals_header(shape, options)) {
        return Ok(named.delimiter);
    }
    trials.retain(|trial| trial.splits_rows(shape));
    if let Some(clear) = trials.first().filter(|trial| trial.explains_commas()) {
        return Ok(clear.delimiter);
    }
    trials.sort_by_key(|trial| Reverse(trial.evenness()));
    match &trials[..] {
        [a, b, ..] if a.evenness() == b.evenness() => {
            Err(Problem::AmbiguousDelimiter(a.delimiter.0.into(), b.delimiter.0.into()))
        }
        [best, ..] if shape == Shape::Terms && best.could_be_prose(head) => {
            Err(Problem::CommasInTerms)
        }
        [best, ..] => Ok(best.delimiter),
        // A line of a term list is one term, spaces and all.
        [] if shape == Shape::Terms => Ok(trailing_mark(head).unwrap_or(Delimiter::TAB)),
        [] => {
            let sparse = marks.into_iter().find(|&mark| Trial::new(head, mark).splits_any_row());
            let spaced = Trial::new(head, Delimiter::SPACE).is_even();
            Ok(sparse.filter(|_| !spaced).unwrap_or(Delimiter::SPACE))
        }
    }
}

/// The mark that ends every line, as when a spreadsheet saves an empty second column.
fn trailing_mark(head: &[u8]) -> Option<Delimiter> {
    let lines = Trial::new(head, Delimiter::TAB);
    let ends_all =
        |mark: &Delimiter| lines.data().all(|row| row.cell(0).ends_with(char::from(mark.0)));
    [Delimiter::SEMICOLON, Delimiter::COMMA]
        .into_iter()
        .find(ends_all)
        .filter(|_| !lines.rows.is_empty())
}

/// The first rows as one delimiter would split them.
struct Trial {
    delimiter: Delimiter,
    rows: Vec<Record>,
}

impl Trial {
    fn new(head: &[u8], delimiter: Delimiter) -> Self {
        let records = Records::new("", head, delimiter).map_while(Result::ok);
        Self { delimiter, rows: records.take(SAMPLE_ROWS).collect() }
    }

    fn data(&self) -> impl Iterator<Item = &Record> {
        self.rows.iter().skip_while(|row| header::is_comment(row))
    }

    fn reveals_header(&self, shape: Shape, options: &Options) -> bool {
        let mut rows = self.rows.iter().take(header::DEEPEST);
        // One name at the start of a sentence, before a comma, is no header.
        rows.any(|row| row.cells.len() > 1 && header::names_columns(row, shape, options))
            && (shape != Shape::Terms || self.splits_rows(Shape::Pairs))
    }

    fn splits_any_row(&self) -> bool {
        self.data().any(|row| row.cells.len() > 1)
    }

    /// In a list of sentences most lines have commas, but not the same number.
    fn splits_rows(&self, shape: Shape) -> bool {
        let split = self.data().filter(|row| row.cells.len() > 1).count();
        split > 0 && 2 * split >= self.data().count() && (shape != Shape::Terms || self.is_even())
    }

    /// Tabs are never punctuation, and nor are semicolons if the only commas are decimal ones.
    fn explains_commas(&self) -> bool {
        let mut cells = self.data().filter(|row| row.cells.len() > 1).flat_map(|row| &row.cells);
        self.delimiter == Delimiter::TAB
            || self.delimiter == Delimiter::SEMICOLON
                && cells.all(|cell| !cell.contains(',') || number(cell).is_some())
    }

    /// Whether all commas stand between words and before a space, as in `Paris, Texas`.
    fn could_be_prose(&self, head: &[u8]) -> bool {
        self.delimiter == Delimiter::COMMA
            && head.windows(2).all(|pair| pair[0] != b',' || pair[1] == b' ')
            && self.data().flat_map(|row| &row.cells).all(|cell| number(cell).is_none())
    }

    /// More rows of one width, and then fewer stray quotes, speak for a delimiter.
    fn evenness(&self) -> (usize, Reverse<usize>) {
        let widths = || self.data().map(|row| row.cells.len()).filter(|&width| width > 1);
        let alike = widths().map(|width| widths().filter(|&other| other == width).count());
        let stray = self.data().flat_map(|row| &row.cells).filter(|cell| cell.contains('"'));
        (alike.max().unwrap_or(0), Reverse(stray.count()))
    }

    fn is_even(&self) -> bool {
        5 * self.evenness().0 >= 4 * self.data().count()
    }
}
