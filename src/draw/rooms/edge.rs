//! The edges around a room, for the looks that need more than its sides.

use crate::maze::rim::Boundary;
use crate::picture::{Path, Point};

/// A part of a room's boundary, going clockwise.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub curve: Curve,
    pub boundary: Boundary,
    /// Whether this room draws it, and not the one beyond.
    pub is_own: bool,
}

impl Edge {
    /// A whole side. `own` has a bit for each side that the room draws.
    pub(super) fn side(curve: Curve, side: usize, own: u32) -> Self {
        Self { curve, boundary: Boundary::Side(side), is_own: own >> side & 1 == 1 }
    }

    /// Whether it is a wall, when `links` has a bit for each open side of the room.
    pub(super) fn stands(&self, links: u32) -> bool {
        match self.boundary {
            Boundary::Side(side) => links >> side & 1 == 0,
            Boundary::Wall => true,
            Boundary::Outline | Boundary::Seam => false,
        }
    }
}

/// A straight line, or an arc between two bearings. Places along it are shares of its length.
#[derive(Clone, Copy)]
pub(super) enum Curve {
    Line(Point, Point),
    Arc { hub: Point, radius: f32, from: f64, to: f64 },
}

fn between(from: f64, to: f64, share: f32) -> f64 {
    from + (to - from) * f64::from(share)
}

impl Curve {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Line(from, to) => Self::Line(to, from),
            Self::Arc { hub, radius, from, to } => Self::Arc { hub, radius, from: to, to: from },
        }
    }

    pub(super) fn length(self) -> f32 {
        match self {
            Self::Line(from, to) => (to - from).length(),
            Self::Arc { radius, from, to, .. } => radius * ((to - from).abs() * std::f64::consts::TAU) as f32,
        }
    }

    pub(super) fn point(self, share: f32) -> Point {
        match self {
            Self::Line(from, to) => from.towards(to, share),
            Self::Arc { hub, radius, from, to } => hub + Path::bearing(between(from, to, share)) * radius,
        }
    }

    /// The unit direction along it.
    pub(super) fn heading(self, share: f32) -> Point {
        match self {
            Self::Line(from, to) => (to - from).unit(),
            Self::Arc { from, to, .. } => {
                Path::bearing(between(from, to, share)).turned() * (to - from).signum() as f32
            }
        }
    }

    /// Goes on along a part of it.
    pub(super) fn extend(self, path: &mut Path, start: f32, end: f32) {
        match self {
            Self::Line(..) => [start, end].into_iter().for_each(|share| path.line_to(self.point(share))),
            Self::Arc { hub, radius, from, to } => {
                path.arc(hub, radius, between(from, to, start), between(from, to, end))
            }
        }
    }
}
