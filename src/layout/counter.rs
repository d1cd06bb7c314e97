//! Figures that count up in place. Each digit has a slot of its own, so none jitters.

use super::labels::Typography;
use crate::error::Result;
use crate::picture::{Content, Marks, Point, Rect, Stamp};
use crate::text::{Align, Line};

const SIGNS: &str = "0123456789.";

/// One figure of a counter.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub wording: Wording,
    pub largest: f64,
    pub decimals: usize,
    /// Whether it and its word are left out while it is 0.
    pub hides_zero: bool,
}

/// The word that goes with a figure.
#[derive(Clone, Copy)]
pub(crate) enum Wording {
    /// As in "cost 29".
    Before(&'static str),
    /// As in "1 step" and "2 steps".
    After { one: &'static str, many: &'static str },
}

/// A figure in its place on the line.
struct PlacedFigure {
    figure: Figure,
    /// Where its digits meet its word.
    x: f32,
    /// Its word for a value of 1, and for any other.
    one: Marks,
    many: Marks,
}

/// A line of figures, each with its word.
pub(crate) struct Counter {
    /// For each of `SIGNS`, its marks from the right end of its baseline, and its width.
    signs: Vec<(Marks, f32)>,
    figures: Vec<PlacedFigure>,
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
        let mut counter = Self { signs, figures: Vec::new(), baseline: left.y, bounds };
        let (mut x, space) = (left.x, (0.35 * em).round());
        for (index, &figure) in figures.iter().enumerate() {
            x += if index == 0 { 0.0 } else { (1.2 * em).round() };
            let (Wording::Before(one @ many) | Wording::After { one, many }) = figure.wording;
            let (one, many) =
                (Line::new(one, type_.plain(), type_.fonts)?, Line::new(many, type_.plain(), type_.fonts)?);
            let digits = counter.width(figure, figure.largest);
            let word = (0.35 * em + one.width().max(many.width())).round();
            let (before, word_left) = match figure.wording {
                Wording::Before(_) => (word, -word),
                Wording::After { .. } => (digits, space),
            };
            let [one, many] = [one, many]
                .map(|word| word.mark(Point::new(word_left, 0.0), Align::Left).into_iter().collect());
            counter.figures.push(PlacedFigure { figure, x: x + before, one, many });
            x += digits + word;
        }
        counter.bounds.max.x = x + em;
        Ok((x - left.x, counter))
    }

    /// The signs of a value, from the last to the first.
    fn spell(&self, figure: Figure, value: f64) -> impl Iterator<Item = &(Marks, f32)> {
        let text = format!("{:.*}", figure.decimals, value.min(figure.largest));
        text.into_bytes().into_iter().rev().filter_map(|sign| self.signs.get(SIGNS.find(char::from(sign))?))
    }

    fn width(&self, figure: Figure, value: f64) -> f32 {
        self.spell(figure, value).map(|(_, width)| width).sum()
    }

    /// The counter as it shows these values, one for each figure.
    pub(crate) fn content(&self, values: &[f64]) -> Content {
        let stamp =
            |x: f32, marks: &Marks| Stamp { x: x as i32, y: self.baseline as i32, marks: marks.clone() };
        let mut stamps = Vec::new();
        for (&PlacedFigure { figure, x, ref one, ref many }, &value) in self.figures.iter().zip(values) {
            if figure.hides_zero && value == 0.0 {
                continue;
            }
            stamps.push(stamp(x, if value == 1.0 { one } else { many }));
            let mut right = match figure.wording {
                Wording::Before(_) => x + self.width(figure, value),
                Wording::After { .. } => x,
            };
            for (marks, width) in self.spell(figure, value) {
                stamps.push(stamp(right, marks));
                right -= width;
            }
        }
        Content::few(stamps)
    }
}
