//! Outlines made of lines and cubic curves.

use super::plane::{Point, Rect};

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verb {
    Move(Point),
    Line(Point),
    Cubic(Point, Point, Point),
    Close,
}

impl Verb {
    pub(crate) fn end(self) -> Option<Point> {
        match self {
            Self::Move(end) | Self::Line(end) | Self::Cubic(_, _, end) => Some(end),
            Self::Close => None,
        }
    }
}

/// Lines and curves. Filled ones run clockwise, as the outlines of strokes do, so that any of them
/// can share one path without cancelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Path(pub Vec<Verb>);

impl Path {
    pub(crate) fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::default();
        points.into_iter().for_each(|point| path.line_to(point));
        path
    }

    pub(crate) fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points: Vec<Point> = points.into_iter().collect();
        let area: f32 = points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0])).sum();
        if area < 0.0 {
            points.reverse();
        }
        Self::through(points).closed()
    }

    pub(crate) fn rect(Rect { min, max }: Rect) -> Self {
        Self::polygon([min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)])
    }

    /// A rectangle whose corners are quarter circles.
    pub(crate) fn rounded(rect: Rect, radius: f32) -> Self {
        let Rect { min, max } = rect.grown(-radius);
        let centres = [Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
        let mut path = Self::default();
        for (centre, from) in centres.into_iter().zip([0.0, 0.25, 0.5, 0.75]) {
            path.arc(centre, radius, from, from + 0.25);
        }
        path.closed()
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Self {
        let mut path = Self::default();
        path.arc(centre, radius.abs(), 0.0, 1.0);
        path.closed()
    }

    pub(crate) fn closed(mut self) -> Self {
        if !self.0.is_empty() {
            self.0.push(Verb::Close);
        }
        self
    }

    /// Goes on to a point, or starts there.
    pub(crate) fn line_to(&mut self, point: Point) {
        match self.0.last().and_then(|verb| verb.end()) {
            Some(last) if last == point => {}
            Some(_) => self.0.push(Verb::Line(point)),
            None => self.0.push(Verb::Move(point)),
        }
    }

    /// The direction that lies some turns clockwise from straight up.
    pub(crate) fn bearing(turns: f64) -> Point {
        let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
        Point::new(sin as f32, -cos as f32)
    }

    /// Goes on along a circle, from one bearing to another.
    pub(crate) fn arc(&mut self, centre: Point, radius: f32, from: f64, to: f64) {
        // An eighth of a circle as one cubic is off by four millionths of the radius.
        let pieces = ((to - from).abs() * 8.0).ceil();
        let sweep = (to - from) / pieces;
        let handle = radius * (4.0 / 3.0 * libm::tan(sweep * std::f64::consts::FRAC_PI_2)) as f32;
        self.line_to(centre + Self::bearing(from) * radius);
        for piece in 0..pieces as u32 {
            let [a, b] = [piece, piece + 1].map(|index| Self::bearing(from + sweep * f64::from(index)));
            let (start, end) = (centre + a * radius, centre + b * radius);
            self.0.push(Verb::Cubic(start + a.turned() * handle, end - b.turned() * handle, end));
        }
    }

    pub(crate) fn points(&self) -> impl DoubleEndedIterator<Item = Point> {
        let of = |&verb: &Verb| match verb {
            Verb::Cubic(a, b, end) => [Some(a), Some(b), Some(end)],
            _ => [verb.end(), None, None],
        };
        self.0.iter().flat_map(of).flatten()
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.points().map(|point| Rect::around(point, 0.0)).reduce(Rect::union).unwrap_or_default()
    }

    pub(crate) fn moved(&self, by: Point) -> Self {
        self.map(|point| point + by)
    }

    pub(crate) fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        let changed = |&verb: &Verb| match verb {
            Verb::Move(end) => Verb::Move(change(end)),
            Verb::Line(end) => Verb::Line(change(end)),
            Verb::Cubic(a, b, end) => Verb::Cubic(change(a), change(b), change(end)),
            Verb::Close => Verb::Close,
        };
        Self(self.0.iter().map(changed).collect())
    }
}
