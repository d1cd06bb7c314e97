//! Figures that count up in place. Each digit has a slot of its own, so none jitters.

use std::sync::Arc;

use super::labels::Typography;
use crate::error::Result;
use crate::picture::{Content, Mark, Point, Rect, Stamp};
use crate::text::{Align, Line};

const SIGNS: &str = "0123456789.";

/// One figure of a counter.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    /// The word after it.
    pub name: &'static str,
    pub largest: f64,
    pub decimals: usize,
}

/// A line of figures, each before its name.
pub(crate) struct Counter {
    /// For each of `SIGNS`, its marks from the right end of its baseline, and its width.
    signs: Vec<(Arc<[Mark]>, f32)>,
    /// Each figure, and where its last digit ends.
    figures: Vec<(Figure, f32)>,
    names: Vec<Stamp>,
    baseline: f32,
    /// What it may ever cover.
    pub bounds: Rect,
}

impl Counter {
    /// A counter whose baseline has its middle at `anchor`. It shrinks to fit `width`.
    pub(crate) fn new(figures: &[Figure], anchor: Point, width: f32, type_: Typography) -> Result<Self> {
        let (natural, _) = Self::set(figures, Point::default(), type_)?;
        let em = type_.em.min(type_.em * width / natural);
        let (used, _) = Self::set(figures, Point::default(), Typography { em, ..type_ })?;
        let left = Point::new((anchor.x - used / 2.0).round(), anchor.y.round());
        Ok(Self::set(figures, left, Typography { em, ..type_ })?.1)
    }

    /// The width of the line that starts at `left`, and the line.
    fn set(figures: &[Figure], left: Point, type_: Typography) -> Result<(f32, Self)> {
        let em = type_.em;
        let lines = SIGNS.chars().map(|sign| Line::new(&sign.to_string(), type_.bold(1.0), type_.fonts));
        let lines: Vec<Line> = lines.collect::<Result<_>>()?;
        let digit = lines[..10].iter().map(Line::width).fold(0.0, f32::max).round();
        let sign = |(line, sign): (&Line, char)| {
            let width = if sign == '.' { line.width().round() } else { digit };
            (line.mark(Point::new(-width / 2.0, 0.0), Align::Center).into_iter().collect(), width)
        };
        let signs = lines.iter().zip(SIGNS.chars()).map(sign).collect();
        let bounds = Rect::around(left, em);
        let mut counter = Self { signs, figures: Vec::new(), names: Vec::new(), baseline: left.y, bounds };
        let mut x = left.x;
        for (index, &figure) in figures.iter().enumerate() {
            x += if index == 0 { 0.0 } else { (1.2 * em).round() };
            x += counter.spell(figure, figure.largest).map(|(_, width)| width).sum::<f32>();
            counter.figures.push((figure, x));
            let name = Line::new(figure.name, type_.plain(), type_.fonts)?;
            let marks = name.mark(Point::new((0.35 * em).round(), 0.0), Align::Left).into_iter().collect();
            counter.names.push(Stamp { x: x as i32, y: left.y as i32, marks });
            x += (0.35 * em + name.width()).round();
        }
        counter.bounds.max.x = x + em;
        Ok((x - left.x, counter))
    }

    /// The signs of a value, from the last to the first.
    fn spell(&self, figure: Figure, value: f64) -> impl Iterator<Item = &(Arc<[Mark]>, f32)> {
        let text = format!("{:.*}", figure.decimals, value.min(figure.largest));
        text.into_bytes().into_iter().rev().filter_map(|sign| self.signs.get(SIGNS.find(char::from(sign))?))
    }

    /// The counter as it shows these values, one for each figure.
    pub(crate) fn content(&self, values: &[f64]) -> Content {
        let mut stamps = self.names.clone();
        for (&(figure, mut right), &value) in self.figures.iter().zip(values) {
            for (marks, width) in self.spell(figure, value) {
                stamps.push(Stamp { x: right as i32, y: self.baseline as i32, marks: marks.clone() });
                right -= width;
            }
        }
        Content::few(stamps)
    }
}
