//! Rooms with straight sides. They repeat on whole pixels, so that each is drawn once and copied.

use super::edge::{Curve, Edge};
use super::room::Room;
use crate::draw::footprint::Spacing;
use crate::maze::tiling::RoomShape;
use crate::picture::{Path, Point};

/// A square, hexagonal or triangular room.
pub(super) struct Polygon {
    corners: Vec<Point>,
    shape: &'static RoomShape,
}

impl Polygon {
    /// `corner` is the top left of the room's place in the rows and columns.
    pub(super) fn new(shape: &'static RoomShape, spacing: Spacing, corner: Point) -> Self {
        // On a grid of 1/64 px, rooms agree to the bit on the corners that they share.
        let exact = |sixths: i8, pitch: f32| (f32::from(sixths) / 6.0 * pitch * 64.0).round() / 64.0;
        let place =
            |&(x, y): &(i8, i8)| Point::new(exact(x, spacing.across), exact(y, spacing.down)) + corner;
        Self { corners: shape.corners.iter().map(place).collect(), shape }
    }

    fn ends(&self, side: usize) -> [Point; 2] {
        self.shape.sides[side].ends.map(|corner| self.corners[corner])
    }
}

impl Room for Polygon {
    fn centre(&self) -> Point {
        let offsets =
            self.corners.iter().fold(Point::default(), |sum, &corner| sum + (corner - self.corners[0]));
        self.corners[0] + offsets * (1.0 / self.corners.len() as f32)
    }

    fn side(&self, side: usize) -> Path {
        Path::through(self.ends(side))
    }

    fn edges(&self, own: u32) -> Vec<Vec<Edge>> {
        let centre = self.centre();
        let edge = |&side: &usize| {
            let [a, b] = self.ends(side);
            let curve = if (b - a).cross(centre - a) > 0.0 { Curve::Line(a, b) } else { Curve::Line(b, a) };
            Edge::side(curve, side, own)
        };
        vec![self.shape.clockwise.iter().map(edge).collect()]
    }

    fn doorway(&self, side: usize) -> (Point, Point) {
        let [a, b] = self.ends(side);
        let middle = a.towards(b, 0.5);
        (middle, (middle - self.centre()).unit())
    }

    fn floor(&self, grow: f32) -> Path {
        let centre = self.centre();
        let scale = grow / (self.doorway(0).0 - centre).length();
        Path::polygon(self.corners.iter().map(|&corner| corner + (corner - centre) * scale))
    }
}
