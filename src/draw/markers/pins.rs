//! The round markers of a trace: start, goal, agent, frontier and fault.

use super::shapes::circle;
use crate::draw::palette::Palette;
use crate::picture::{Color, Mark, Path, Point, Rect};

/// The size and the colours of the markers. Each method gives marks around the origin.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Pins {
    pub radius: f32,
    pub palette: Palette,
}

impl Pins {
    /// Markers that nearly fill a corridor of this width.
    pub(in crate::draw) fn fitting(corridor: f32, palette: Palette) -> Self {
        Self { radius: corridor * 0.46, palette }
    }

    /// A disc of the marker's size, and the outline around it.
    fn disc(&self, scale: f32, color: Color) -> Vec<Mark> {
        let radius = self.radius * scale;
        vec![circle(radius, self.palette.outline), circle(radius - (self.radius * 0.14).max(0.75), color)]
    }

    pub(in crate::draw) fn start(&self, color: Color) -> Vec<Mark> {
        let mut marks = self.disc(0.84, color);
        marks.push(circle(self.radius * 0.34, self.palette.outline));
        marks
    }

    /// A star in a ring, which fills once the goal is `reached`.
    pub(in crate::draw) fn goal(&self, color: Color, reached: bool) -> Vec<Mark> {
        let point = |index: u32| {
            Path::bearing(f64::from(index) / 10.0) * self.radius * [0.6, 0.27][index as usize % 2]
        };
        let mut marks = self.disc(1.0, color);
        if !reached {
            marks.push(circle(self.radius * 0.72, self.palette.outline));
        }
        let star_color = if reached { self.palette.outline } else { color };
        marks.push(Mark::fill(Path::polygon((0..10).map(point)), star_color));
        marks
    }

    /// A disc with an arrowhead that points some turns clockwise from straight up.
    pub(in crate::draw) fn agent(&self, color: Color, turns: f64) -> Vec<Mark> {
        let ahead = Path::bearing(turns) * self.radius;
        let corners = [(0.58, 0.0), (-0.42, 0.44), (-0.2, 0.0), (-0.42, -0.44)];
        let head = Path::polygon(corners.map(|(along, across)| ahead * along + ahead.turned() * across));
        let mut marks = self.disc(1.0, color);
        marks.push(Mark::fill(head, self.palette.outline));
        marks
    }

    /// A red disc with a cross.
    pub(in crate::draw) fn fault(&self) -> Vec<Mark> {
        let arm = self.radius * 0.3;
        let stroke = |slope: f32| {
            let ends = [Point::new(-arm, -arm * slope), Point::new(arm, arm * slope)];
            Mark::stroke(Path::through(ends), self.radius * 0.2, Color::WHITE)
        };
        [self.disc(0.9, self.palette.fault), vec![stroke(1.0), stroke(-1.0)]].concat()
    }

    /// A line just inside a square, or inside a circle of that width.
    pub(in crate::draw) fn outline(&self, side: f32, is_round: bool, color: Color) -> Vec<Mark> {
        let weight = (side * 0.05).round().max(2.0);
        let reach = side / 2.0 - weight / 2.0 - 1.0;
        let mut path =
            Path::rounded(Rect::around(Point::default(), reach), if is_round { reach } else { reach * 0.22 });
        // A stroke is an open line, so it is led back to its start.
        let start = path.points().next().unwrap_or_default();
        path.0.pop();
        path.line_to(start);
        vec![Mark::stroke(path, weight, color)]
    }

    /// A node of the frontier, of its own radius.
    pub(in crate::draw) fn frontier(&self, radius: f32) -> Vec<Mark> {
        vec![
            circle(radius, self.palette.frontier_ring),
            circle(radius - (radius * 0.16).max(0.8), self.palette.frontier),
        ]
    }
}
