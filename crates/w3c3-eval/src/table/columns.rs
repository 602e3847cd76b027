//! Which columns hold the terms and the ratings.

use foldhash::HashSet;

use super::{
    Column, Delimiter, Options, Shape, cell::untagged, header::is_numeric, names, number,
    records::Record,
};
use crate::{Problem, error::excerpt};

/// Where things are in every row of a table.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) terms: Vec<usize>,
    pub(super) rating: Option<usize>,
    /// Whether terms end in a part-of-speech tag.
    pub(super) tagged: bool,
}

/// The header and first rows of a table, from which its [`Layout`] is judged.
pub(super) struct Sample<'a> {
    pub(super) header: Option<&'a Record>,
    pub(super) rows: &'a [Record],
    pub(super) delimiter: Delimiter,
    pub(super) shape: Shape,
    pub(super) options: &'a Options,
}

impl Sample<'_> {
    pub(super) fn layout(&self) -> Result<Layout, Problem> {
        let terms = self.terms()?;
        let rating = (self.shape == Shape::RatedPairs).then(|| self.rating(&terms)).transpose()?;
        let all = || terms.iter().flat_map(|&column| self.filled(column));
        let tagged = all().count() > 1 && all().all(|term| untagged(term).is_some());
        Ok(Layout { width: self.width(), terms, rating, tagged })
    }

    /// A comma or a space beyond the header is as likely to be inside a term or a number, so it
    /// adds no column unless the caller has said where the terms are.
    fn width(&self) -> usize {
        let widest = self.rows.iter().chain(self.header).map(|row| row.cells.len()).max();
        let strict = matches!(self.delimiter, Delimiter::COMMA | Delimiter::SPACE)
            && self.options.columns.is_empty()
            && self.shape != Shape::Lists;
        self.header.filter(|_| strict).map(|header| header.cells.len()).or(widest).unwrap_or(0)
    }

    fn terms(&self) -> Result<Vec<usize>, Problem> {
        let (expected, asked) = (self.shape.terms(), &self.options.columns);
        if asked.len() == expected || self.shape == Shape::Lists && asked.len() > expected {
            return asked.iter().map(|column| self.locate(column, "--columns")).collect();
        } else if !asked.is_empty() {
            return Err(Problem::ColumnCount { expected, got: asked.len() });
        }
        let named = self.header.and_then(|header| names::term_columns(&header.cells, self.shape));
        let wordy = self.wordy_columns();
        match named {
            Some(named) if self.shape != Shape::Lists => return Ok(named),
            // A list's words may run on past the header.
            Some(mut named) => {
                let unlisted = named.len() == 1;
                let rest = wordy.into_iter().filter(|&c| unlisted || self.name(c).is_empty());
                let rest: Vec<_> = rest.filter(|column| !named.contains(column)).collect();
                named.extend(rest);
                return self.enough(named);
            }
            None if self.shape == Shape::Lists => return self.enough(wordy),
            // Where there is nothing to choose from, terms may be numbers.
            None if self.width() == expected && self.shape != Shape::RatedPairs => {
                return Ok((0..expected).collect());
            }
            None => {}
        }
        let wordy = self.enough(wordy)?;
        let (first, later) = wordy.split_at(expected);
        let label_first = first.iter().any(|&column| self.repeats(column))
            && later.iter().any(|&column| !self.repeats(column));
        let run_on = self.delimiter == Delimiter::SPACE
            || self.shape == Shape::Terms && self.rows.len() == 1;
        if label_first || run_on && !later.is_empty() {
            return Err(Problem::AmbiguousColumns { columns: self.describe(wordy) });
        }
        Ok(first.to_vec())
    }

    fn enough(&self, columns: Vec<usize>) -> Result<Vec<usize>, Problem> {
        let (expected, got) = (self.shape.terms(), columns.len());
        (got >= expected).then_some(columns).ok_or(Problem::TooFewColumns { expected, got })
    }

    /// Columns of text. Those of codes, such as `t` or `S01`, are left out if enough remain.
    fn wordy_columns(&self) -> Vec<usize> {
        let is_text = |&c: &usize| self.filled(c).next().is_some() && !is_numeric(self.rows, c);
        let is_code = |cell: &str| {
            cell.len() == 1 || cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(' ')
        };
        let may_be_terms = |&c: &usize| !names::is_other(self.name(c));
        let text: Vec<usize> = (0..self.width()).filter(is_text).filter(may_be_terms).collect();
        let words: Vec<usize> =
            text.iter().copied().filter(|&c| !self.filled(c).all(is_code)).collect();
        if words.len() >= self.shape.terms() { words } else { text }
    }

    /// Whether a column has few values, as one of conditions has.
    fn repeats(&self, column: usize) -> bool {
        let distinct = self.filled(column).collect::<HashSet<_>>().len();
        distinct <= 8 && 3 * distinct <= 2 * self.filled(column).count()
    }

    fn rating(&self, terms: &[usize]) -> Result<usize, Problem> {
        if let Some(column) = &self.options.rating {
            return self.locate(column, "--rating");
        }
        let others = || (0..self.width()).filter(|column| !terms.contains(column));
        let holds_ratings = |&c: &usize| is_numeric(self.rows, c) && !self.numbers_items(c, terms);
        let mut found: Vec<usize> = others().filter(holds_ratings).collect();
        if found.iter().any(|&column| names::is_rating(self.name(column))) {
            found.retain(|&column| names::is_rating(self.name(column)));
        }
        if found.iter().any(|&column| !self.counts_rows(column)) {
            found.retain(|&column| !self.counts_rows(column));
        }
        match found[..] {
            [only] => Ok(only),
            // Then the error will show what is wrong with its cells.
            [] => others().find(|&c| names::is_rating(self.name(c))).ok_or(Problem::NoRating),
            _ => Err(Problem::AmbiguousRating { columns: self.describe(found) }),
        }
    }

    /// Whether a column of numbers is named as no rating, or is whole numbers before the terms.
    fn numbers_items(&self, column: usize, terms: &[usize]) -> bool {
        let whole = self.filled(column).filter_map(number).all(|number| number.fract() == 0.0);
        let leads = terms.iter().all(|&term| column < term);
        let name = self.name(column);
        names::is_other(name) || !names::is_rating(name) && whole && leads
    }

    fn counts_rows(&self, column: usize) -> bool {
        let numbers: Vec<f64> = self.filled(column).filter_map(number).collect();
        numbers.len() > 4 && numbers.is_sorted_by(|a, b| *b == a + 1.0)
    }

    fn locate(&self, column: &Column, flag: &'static str) -> Result<usize, Problem> {
        let all = 0..self.width();
        let found = match column {
            Column::Number(number) => number.checked_sub(1).filter(|at| all.contains(at)),
            Column::Name(name) => {
                let alike = |&at: &usize| names::key(self.name(at)) == names::key(name);
                all.clone().find(|&at| self.name(at) == name).or_else(|| all.clone().find(alike))
            }
        };
        let missing = || Problem::NoSuchColumn {
            wanted: column.to_string(),
            columns: self.describe(all),
            flag,
        };
        found.ok_or_else(missing)
    }

    fn name(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Each column's number, with its name or its first cell.
    fn describe(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let describe = |column: usize| {
            let name = Some(self.name(column)).filter(|name| !name.is_empty());
            let shown = name.or_else(|| self.filled(column).next()).unwrap_or("");
            format!("{} ({:?})", column + 1, excerpt(shown))
        };
        columns.into_iter().take(12).map(describe).collect::<Vec<_>>().join(", ")
    }
}
