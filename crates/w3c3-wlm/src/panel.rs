//! One term against many, at the cost of the links that they share.

use w3c3_linalg::Inverted;

use crate::point::Reading;
use crate::{Point, Wlm};

pub(crate) struct Columns<'p, 's> {
    wlm: &'s Wlm,
    points: Vec<Option<&'p Point<'s>>>,
    /// Every column's readings, end to end.
    readings: Vec<Reading<'p>>,
    /// Where each column's readings start, and where the last one's end.
    starts: Vec<usize>,
    /// The column of each reading.
    owners: Vec<u32>,
    incoming: Inverted,
    outgoing: Inverted,
}

/// A reading's in-links, each counting 1, and the reading itself. The whole part of a dot product
/// is then the shared links. Its fraction holds one `ITSELF` for each direct link, and is above 0
/// for equal readings, which score 1 even without links.
fn incoming<'a>(reading: &Reading<'a>) -> impl Iterator<Item = (u32, f32)> + Clone + use<'a> {
    let itself = (reading.concept.map_or(u32::MAX, |concept| concept.0), ITSELF);
    reading.links.incoming.iter().map(|&id| (id, 1.0)).chain([itself])
}

const ITSELF: f32 = 0.25;

impl<'p, 's: 'p> Columns<'p, 's> {
    pub fn new(wlm: &'s Wlm, points: Vec<Option<&'p Point<'s>>>) -> Self {
        let (mut readings, mut starts, mut owners) = (Vec::new(), vec![0], Vec::new());
        for (point, column) in points.iter().zip(0..) {
            readings.extend(point.iter().flat_map(|&point| wlm.readings(point)));
            starts.push(readings.len());
            owners.resize(readings.len(), column);
        }
        let incoming = Inverted::new(readings.iter().map(incoming));
        let outgoing = Inverted::new(readings.iter().map(|reading| reading.links.outgoing.iter()));
        Self { wlm, points, readings, starts, owners, incoming, outgoing }
    }

    pub fn score(&self, point: &Point<'s>, scores: &mut [f32]) {
        let (wlm, left) = (self.wlm, self.wlm.readings(point));
        let width = self.starts[scores.len()];
        let mut table = vec![0.0; left.len() * width];
        let (mut cosines, mut touched) = (vec![0.0; width], vec![0u32; width]);
        let mut is_related = vec![false; scores.len()];
        for (x, row) in left.iter().zip(table.chunks_mut(width.max(1))) {
            self.incoming.dots(incoming(x), row);
            self.outgoing.dots(x.links.outgoing.iter(), &mut cosines);
            let mut end = 0;
            for ((shared, cosine), place) in row.iter().zip(&cosines).zip(0..) {
                touched[end] = place;
                end += usize::from(shared + cosine > 0.0);
            }
            for place in touched[..end].iter().map(|&place| place as usize) {
                let (y, shared) = (&self.readings[place], row[place] as u32 as f32);
                let halves = wlm.graph.halves_given(x.links, y.links, shared, cosines[place]);
                row[place] = wlm.relatedness(x, y, halves, ((row[place] - shared) / ITSELF) as u32);
                is_related[self.owners[place] as usize] |= row[place] > 0.0;
            }
        }
        for (column, score) in scores.iter_mut().enumerate() {
            *score = self.points[column].map_or(f32::NAN, |other| {
                let (start, end) = (self.starts[column], self.starts[column + 1]);
                let cell = |i, j| table[i * width + start + j];
                let choose = || wlm.choose(&left, &self.readings[start..end], cell).2;
                wlm.boosted(if is_related[column] { choose() } else { 0.0 }, point, other)
            });
        }
    }
}
