//! Plane geometry, in pixels with y pointing down.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::MIN_POSITIVE))
    }

    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Turned a quarter clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// By bits, so that equal marks can be found in a hash map.
impl PartialEq for Point {
    fn eq(&self, other: &Self) -> bool {
        (self.x.to_bits(), self.y.to_bits()) == (other.x.to_bits(), other.y.to_bits())
    }
}

impl Eq for Point {}

impl Hash for Point {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.x.to_bits(), self.y.to_bits()).hash(state);
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Point::new(x, y), max: Point::new(x + width, y + height) }
    }

    /// The square that reaches `reach` each way from `centre`.
    pub(crate) fn around(centre: Point, reach: f32) -> Self {
        Self { min: centre, max: centre }.grown(reach)
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self { min: self.min - Point::new(by, by), max: self.max + Point::new(by, by) }
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Whether they share more than an edge.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub(crate) fn right(self) -> i32 {
        self.x + self.width as i32
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height as i32
    }

    pub(crate) fn pixels(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.x as f32, self.y as f32, self.width as f32, self.height as f32)
    }

    fn between(x: i32, y: i32, right: i32, bottom: i32) -> Self {
        Self { x, y, width: (right - x).max(0) as u32, height: (bottom - y).max(0) as u32 }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::between(
            self.x.min(other.x),
            self.y.min(other.y),
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        )
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self::between(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    /// Where each of its rows lies in a buffer that is `stride` wide and starts at the origin.
    pub(crate) fn rows(self, stride: u32) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
        (self.y..self.bottom()).map(move |y| {
            let start = y as usize * stride as usize + self.x as usize;
            start..start + self.width as usize
        })
    }
}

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
        let spots = self.points().map(|point| Rect::around(point, 0.0));
        spots.reduce(Rect::union).unwrap_or(Rect::new(0.0, 0.0, 0.0, 0.0))
    }

    pub(crate) fn moved(&self, by: Point) -> Self {
        let moved = |&verb: &Verb| match verb {
            Verb::Move(end) => Verb::Move(end + by),
            Verb::Line(end) => Verb::Line(end + by),
            Verb::Cubic(a, b, end) => Verb::Cubic(a + by, b + by, end + by),
            Verb::Close => Verb::Close,
        };
        Self(self.0.iter().map(moved).collect())
    }
}
