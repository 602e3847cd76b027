//! A model's scores against the human values, as inline SVG.

use std::fmt::{self, Display, Formatter};

use super::{
    Cell,
    html::{Escaped, typeset},
};
use crate::{Items, Outcome, Role, Scores, error::excerpt, stats::Method};

/// More items than this are binned, which keeps the plot legible and the page small.
pub(super) const MOST_POINTS: usize = 1500;
const BINS: usize = 40;

/// The plotting area, within a view of 280 by 262.
const LEFT: f64 = 50.0;
const TOP: f64 = 42.0;
const WIDTH: f64 = 220.0;
const HEIGHT: f64 = 180.0;
const BOTTOM: f64 = TOP + HEIGHT;

pub(super) struct Plot<'a> {
    pub(super) items: &'a Items,
    pub(super) scores: &'a Scores,
    pub(super) outcome: &'a Outcome,
    pub(super) method: Method,
}

impl Display for Plot<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (x, y) = (Axis::new(&self.items.human), Axis::new(&self.scores.values));
        let (model, human) = (Escaped(excerpt(&self.scores.model)), Escaped(self.items.names[2]));
        write!(
            f,
            r#"<svg viewBox="0 0 280 262" role="img" aria-label="{model} against {human}">"#
        )?;
        write!(f, r#"<text class="model" x="{LEFT}" y="15">{model}</text>"#)?;
        write!(f, r#"<text x="{LEFT}" y="31">{}</text>"#, self.correlation())?;
        for (share, label) in x.ticks() {
            let (at, below) = (LEFT + share * WIDTH, BOTTOM + 15.0);
            write!(f, r#"<path class="grid" d="M{at:.1} {TOP}V{BOTTOM}"/>"#)?;
            write!(f, r#"<text class="x" x="{at:.1}" y="{below}">{label}</text>"#)?;
        }
        for (share, label) in y.ticks() {
            let (at, beside) = (BOTTOM - share * HEIGHT, LEFT - 5.0);
            write!(f, r#"<path class="grid" d="M{LEFT} {at:.1}h{WIDTH}"/>"#)?;
            write!(f, r#"<text class="y" x="{beside}" y="{at:.1}">{label}</text>"#)?;
        }
        let what = match (self.scores.role, self.method) {
            (Role::Weighted, Method::Spearman) => "predicted rank",
            (Role::Weighted, Method::Pearson) => "predicted value",
            _ => "score",
        };
        let (middle, centre) = (TOP + HEIGHT / 2.0, LEFT + WIDTH / 2.0);
        write!(f, r#"<text class="x" x="{centre}" y="254">{human}</text>"#)?;
        write!(
            f,
            r#"<text class="x" transform="translate(12 {middle})rotate(-90)">{what}</text>"#
        )?;

        let points = self.items.human.iter().zip(&self.scores.values);
        let points = points.map(|(&human, &score)| (x.share(human), y.share(score)));
        if self.items.human.len() > MOST_POINTS {
            write_bins(f, points)?;
        } else {
            self.write_points(f, points)?;
        }
        write!(f, r#"<path class="axis" d="M{LEFT} {TOP}V{BOTTOM}h{WIDTH}"/></svg>"#)
    }
}

impl Plot<'_> {
    fn correlation(&self) -> String {
        let Some(correlation) = self.outcome.all.get(self.method) else { return String::new() };
        let show = |value: f64| typeset(&Cell::score(value));
        let interval = correlation.interval.map(|[a, b]| format!(" [{}, {}]", show(a), show(b)));
        format!(
            "{} = {}{}",
            self.method.label(),
            show(correlation.value),
            interval.unwrap_or_default()
        )
    }

    fn write_points(
        &self,
        f: &mut Formatter<'_>,
        points: impl Iterator<Item = (f64, f64)>,
    ) -> fmt::Result {
        for (((x, y), covered), [a, b]) in points.zip(&self.scores.covered).zip(&self.items.labels)
        {
            let (x, y) = (LEFT + x * WIDTH, BOTTOM - y * HEIGHT);
            let class = if *covered { "" } else { r#" class="unknown""# };
            let (a, b) = (Escaped(excerpt(a)), Escaped(excerpt(b)));
            write!(
                f,
                r#"<circle{class} cx="{x:.1}" cy="{y:.1}" r="2"><title>{a} – {b}</title></circle>"#
            )?;
        }
        Ok(())
    }
}

fn write_bins(f: &mut Formatter<'_>, points: impl Iterator<Item = (f64, f64)>) -> fmt::Result {
    let bin = |share: f64| ((share * BINS as f64) as usize).min(BINS - 1);
    let mut counts = vec![0_u64; BINS * BINS];
    points.for_each(|(x, y)| counts[bin(y) * BINS + bin(x)] += 1);
    let fullest = counts.iter().copied().max().unwrap_or(0).max(2) as f64;
    let (width, height) = (WIDTH / BINS as f64, HEIGHT / BINS as f64);
    for (at, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        let x = LEFT + (at % BINS) as f64 * width;
        let y = BOTTOM - (at / BINS + 1) as f64 * height;
        let shade = 0.15 + 0.85 * (count as f64).ln() / fullest.ln();
        write!(
            f,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" opacity="{shade:.2}"/>"#
        )?;
    }
    Ok(())
}

/// A range that holds some values, with ticks at round numbers.
struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    fn new(values: &[f64]) -> Self {
        let (low, high) =
            values.iter().fold((f64::MAX, f64::MIN), |(l, h), &v| (l.min(v), h.max(v)));
        let margin = if high > low { (high - low) * 0.03 } else { 0.5 };
        let (low, high) = (low - margin, high + margin);
        let least_step = (high - low) / 6.0;
        let power = 10_f64.powf(least_step.log10().floor());
        let round = [1.0, 2.0, 5.0].into_iter().find(|round| round * power >= least_step);
        Self { low, high, step: round.unwrap_or(10.0) * power }
    }

    /// How far along a value is, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let first = (self.low / self.step).ceil();
        let decimals = (-self.step.log10().floor()).clamp(0.0, 9.0) as usize;
        let values = (0..8).map(move |tick| (first + f64::from(tick)) * self.step);
        let inside = values.take_while(|&value| value <= self.high);
        inside.map(move |value| (self.share(value), typeset(&Cell::number(value, decimals))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_within_the_axis() {
        let labels = |values: &[f64]| Axis::new(values).ticks().map(|t| t.1).collect::<Vec<_>>();
        assert_eq!(labels(&[0.23, 10.0]), ["0", "2", "4", "6", "8", "10"]);
        assert_eq!(labels(&[-0.21, 0.55]), ["−0.2", "0.0", "0.2", "0.4"]);
        assert_eq!(labels(&[3.0, 3.0]), ["2.6", "2.8", "3.0", "3.2", "3.4"]);
    }
}
