//! A report as one self-contained page.

use std::fmt::{self, Display, Formatter, Write};

use super::{
    Cell, Report, Table,
    plot::{MOST_POINTS, Plot},
};
use crate::{Evaluation, Role};

const REFERENCE: &str = "Olney, A. M., Dale, R., &amp; D’Mello, S. K. (2012). The World Within \
                         Wikipedia: An Ecology of Mind. <i>Information</i>, 3(2), 229–255.";

pub(super) struct Page<'a>(pub(super) &'a Report<'a>);

/// Text that is safe in an element or a quoted attribute.
pub(super) struct Escaped<T>(pub(super) T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ => f.write_char(c),
        })
    }
}

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Report { title, provenance, sections } = self.0;
        let (title, style) = (Escaped(title), include_str!("style.css"));
        writeln!(f, "{}", Report::PAGE_START)?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{title}</title>\n<style>\n{style}</style>\n</head>")?;
        writeln!(f, "<body>\n<h1>{title}</h1>\n<nav>")?;
        for (at, section) in sections.iter().enumerate() {
            writeln!(f, r##"<a href="#section-{at}">{}</a>"##, Escaped(&section.title))?;
        }
        writeln!(f, "</nav>")?;
        for (at, section) in sections.iter().enumerate() {
            writeln!(f, r#"<section id="section-{at}"><h2>{}</h2>"#, Escaped(&section.title))?;
            writeln!(f, "<p>{}</p>", Escaped(&section.summary))?;
            section.tables.iter().try_for_each(|table| write_table(f, table))?;
            section.plotted.iter().try_for_each(|evaluation| write_figure(f, evaluation))?;
            writeln!(f, "</section>")?;
        }
        if !provenance.is_empty() {
            writeln!(f, "<section><h2>Provenance</h2>\n<dl>")?;
            for (name, value) in provenance {
                writeln!(f, "<dt>{}</dt><dd>{}</dd>", Escaped(name), Escaped(value))?;
            }
            writeln!(f, "</dl></section>")?;
        }
        writeln!(
            f,
            "<footer><p>Intervals are by Fisher’s z, with Bonett and Wright’s variance for \
             Spearman’s ρ. Published figures are for all of Wikipedia in about 2010, from:</p>\n\
             <p>{REFERENCE}</p></footer>\n</body>\n</html>"
        )
    }
}

fn write_table(f: &mut Formatter<'_>, table: &Table) -> fmt::Result {
    let class = |text: bool| if text { r#" class="text""# } else { "" };
    let text_columns = table.text_columns();
    writeln!(f, r#"<div class="table"><table><caption>{}</caption>"#, Escaped(&table.title))?;
    write!(f, "<thead><tr>")?;
    for (name, &text) in table.columns.iter().zip(&text_columns) {
        write!(f, r#"<th scope="col"{}>{}</th>"#, class(text), Escaped(name))?;
    }
    writeln!(f, "</tr></thead><tbody>")?;
    for row in &table.rows {
        write!(f, "<tr>")?;
        for (cell, &text) in row.iter().zip(&text_columns) {
            write!(f, "<td{}>{}</td>", class(text), Escaped(typeset(cell)))?;
        }
        writeln!(f, "</tr>")?;
    }
    writeln!(f, "</tbody></table>")?;
    if !table.notes.is_empty() {
        writeln!(f, r#"<p class="note"><i>Note.</i> {}</p>"#, Escaped(table.notes.join(" ")))?;
    }
    writeln!(f, "</div>")
}

/// A cell as in print, where a minus is not a hyphen.
pub(super) fn typeset(cell: &Cell) -> String {
    if cell.is_text() { cell.to_string() } else { cell.to_string().replace('-', "−") }
}

fn write_figure(f: &mut Formatter<'_>, evaluation: &Evaluation) -> fmt::Result {
    let items = &evaluation.items;
    let models = items.scores.iter().zip(&evaluation.outcomes);
    let shown = models.filter(|(_, o)| o.covered > 0 && o.role != Role::CrossValidated);
    let plot = |(scores, outcome)| Plot { items, scores, outcome, method: evaluation.method };
    let plots: Vec<Plot> = shown.map(plot).collect();
    if plots.is_empty() {
        return Ok(());
    }
    writeln!(f, r#"<figure><div class="plots">"#)?;
    plots.iter().try_for_each(|plot| writeln!(f, "{plot}"))?;
    let marks = if items.human.len() > MOST_POINTS {
        "A cell’s shade grows with the logarithm of its number of items. Unknown items count as 0."
    } else {
        "Each point is an item; a hollow one is unknown to the model and counts as 0."
    };
    writeln!(
        f,
        "</div><figcaption>Each model’s score against the {} ({}). {marks} Brackets hold 95% \
         intervals.</figcaption></figure>",
        Escaped(items.names[2]),
        Escaped(&evaluation.name),
    )
}
