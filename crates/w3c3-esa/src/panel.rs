//! Many sparse vectors against many.

use rayon::prelude::*;
use w3c3_core::{Panel, Part, row_by_row};
use w3c3_linalg::{Inverted, SparseVec, Tall, Tiled};
use w3c3_store::SparseRow;

use crate::{Esa, Point};

/// Up to this many articles, vectors overlap so much that it pays to multiply one side's zeros.
const FEW_ARTICLES: usize = 1 << 16;

impl Esa {
    pub(crate) fn sparse_panel<'s: 'p, 'p>(
        &'s self,
        columns: Vec<Option<&'p Point<'s>>>,
    ) -> Panel<'p, Point<'s>> {
        let weights =
            |column: &Option<&'p Point<'s>>| column.map(Point::weights).unwrap_or_default();
        let (vectors, articles): (Vec<SparseRow<'p>>, _) =
            (columns.iter().map(weights).collect(), self.articles());
        let settle = move |point: &Point<'s>, scores: &mut [f32]| {
            for (score, column) in scores.iter_mut().zip(&columns) {
                match column {
                    None => *score = f32::NAN,
                    // Rounding must not carry a term past 1 with itself, nor keep it short.
                    Some(column) if *score > 0.999 => *score = self.compare(point, column),
                    Some(_) => {}
                }
            }
        };
        if articles > FEW_ARTICLES {
            let inverted = Inverted::new(vectors.iter().map(|vector| vector.iter()));
            return row_by_row(move |point: &Point<'s>, scores| {
                inverted.dots(point.weights().iter(), scores);
                settle(point, scores);
            });
        }
        let checked =
            |&vector| self.view(vector).map(|_| vector.iter().collect()).unwrap_or_default();
        let tiled =
            Tiled::new(&vectors.par_iter().map(checked).collect::<Vec<SparseVec>>(), articles);
        Box::new(move |rows| {
            let block: Vec<_> = rows.iter().map(|row| row.0.weights()).collect();
            let dots = tiled.times(&Tall::of_columns(&block, articles));
            for (number, (point, scores)) in rows.iter_mut().enumerate() {
                scores.iter_mut().zip(dots.column(number)).for_each(|(score, dot)| *score = dot);
                settle(point, scores);
            }
        })
    }
}
