//! The three things that can be drawn: a fill, a stroke and a sprite.

use std::hash::{Hash, Hasher};

use super::color::Color;
use super::path::Path;
use super::plane::{Point, Rect};
use super::sprite::Sprite;

/// How a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cap {
    /// With a half disc.
    Round,
    /// Square, half its weight past its last point.
    Square,
    /// Square, right at its last point.
    Butt,
}

/// The width and the ends of a stroke. Its corners are always round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub width: f32,
    pub cap: Cap,
}

impl Pen {
    pub(crate) fn key(self) -> (Cap, u32) {
        (self.cap, self.width.to_bits())
    }
}

impl PartialEq for Pen {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Pen {}

impl Hash for Pen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// A path that is filled, or else stroked with the pen.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub path: Path,
    pub pen: Option<Pen>,
}

/// What a mark is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Primitive {
    /// A path, filled or else stroked with the pen. A stroked one is a single open line.
    Ink(Path, Option<Pen>, Color),
    /// The sprite's bounds, stretched to the rectangle.
    Sprite(Sprite, Rect),
}

/// Something that a [`Skin`](crate::Skin) draws, in pixels from its cell's top left corner.
///
/// Each change of colour among a cell's marks starts a new tier, and a layer is painted tier by
/// tier. Marks of one tier and colour merge into one shape: they meet without a seam, and a
/// translucent colour is no darker where they overlap. Two colours on one tier have a fixed order,
/// but not one that you can choose.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark(pub(crate) Primitive);

fn point((x, y): (f32, f32)) -> Point {
    Point::new(x, y)
}

impl Mark {
    /// A filled rectangle, from its top left corner.
    pub fn rect((x, y): (f32, f32), (width, height): (f32, f32), color: Color) -> Self {
        Self::fill(Path::rect(Rect::new(x, y, width, height)), color)
    }

    /// A filled circle around `(x, y)`.
    pub fn circle(center: (f32, f32), radius: f32, color: Color) -> Self {
        Self::fill(Path::circle(point(center), radius), color)
    }

    /// A filled polygon with these `(x, y)` corners.
    pub fn polygon(corners: &[(f32, f32)], color: Color) -> Self {
        Self::fill(Path::polygon(corners.iter().copied().map(point)), color)
    }

    /// A line through these `(x, y)` points.
    pub fn line(points: &[(f32, f32)], weight: f32, cap: Cap, color: Color) -> Self {
        Self::capped(Path::through(points.iter().copied().map(point)), weight.abs(), cap, color)
    }

    /// A sprite, as large as fits a square of `size` around `(x, y)`.
    pub fn sprite(sprite: &Sprite, center: (f32, f32), size: f32) -> Self {
        let natural = sprite.bounds().size();
        let half = natural * (size.abs() / natural.x.max(natural.y) / 2.0);
        Self(Primitive::Sprite(sprite.clone(), Rect { min: point(center) - half, max: point(center) + half }))
    }

    pub(crate) fn fill(path: Path, color: Color) -> Self {
        Self(Primitive::Ink(path, None, color))
    }

    pub(crate) fn stroke(path: Path, width: f32, color: Color) -> Self {
        Self::capped(path, width, Cap::Round, color)
    }

    pub(crate) fn capped(path: Path, width: f32, cap: Cap, color: Color) -> Self {
        Self(Primitive::Ink(path, Some(Pen { width, cap }), color))
    }

    /// A text sprite at a font size, with its baseline starting at `origin`.
    pub(crate) fn text(text: &Sprite, origin: Point, size: f32) -> Self {
        Self(Primitive::Sprite(text.clone(), text.bounds().scaled(size / Sprite::EM).moved(origin)))
    }

    pub(crate) fn color(&self) -> Option<Color> {
        match self.0 {
            Primitive::Ink(_, _, color) => Some(color),
            Primitive::Sprite(..) => None,
        }
    }

    /// A rectangle that holds all of it.
    pub(crate) fn bounds(&self) -> Rect {
        match &self.0 {
            Primitive::Ink(path, None, _) => path.bounds(),
            // The corner of a square cap on a slant lies √2 half widths out.
            Primitive::Ink(path, Some(Pen { width, cap: Cap::Square }), _) => {
                path.bounds().grown(width * 0.71)
            }
            Primitive::Ink(path, Some(pen), _) => path.bounds().grown(pen.width / 2.0),
            Primitive::Sprite(_, rect) => *rect,
        }
    }

    pub(crate) fn is_finite(&self) -> bool {
        let finite = |point: Point| point.x.is_finite() && point.y.is_finite();
        match &self.0 {
            Primitive::Ink(path, pen, _) => {
                path.points().all(finite) && pen.is_none_or(|pen| pen.width.is_finite())
            }
            Primitive::Sprite(_, rect) => finite(rect.min) && finite(rect.max),
        }
    }

    pub(crate) fn scaled(&self, factor: f32) -> Self {
        Self(match &self.0 {
            Primitive::Ink(path, pen, color) => {
                let pen = pen.map(|pen| Pen { width: pen.width * factor, ..pen });
                Primitive::Ink(path.map(|point| point * factor), pen, *color)
            }
            Primitive::Sprite(sprite, rect) => Primitive::Sprite(sprite.clone(), rect.scaled(factor)),
        })
    }

    pub(crate) fn moved(&self, by: Point) -> Self {
        Self(match &self.0 {
            Primitive::Ink(path, pen, color) => Primitive::Ink(path.moved(by), *pen, *color),
            Primitive::Sprite(sprite, rect) => Primitive::Sprite(sprite.clone(), rect.moved(by)),
        })
    }
}
