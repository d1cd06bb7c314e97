//! Square, hexagonal and triangular rooms. They repeat on whole pixels, so that they can be tiles.

use super::Room;
use crate::draw::geometry::bits;
use crate::maze::Tiling;
use crate::picture::{Path, Point};

/// How far apart the columns and the rows of a tiling are.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Spacing {
    pub tiling: Tiling,
    pub across: f32,
    pub down: f32,
}

impl Spacing {
    /// `pitch` is the distance between square rooms. Rooms of the others look about as large.
    pub(in crate::draw) fn new(tiling: Tiling, pitch: f64) -> Self {
        let (across, slope) = match tiling {
            Tiling::Hex => (pitch, 3f64.sqrt() / 2.0),
            Tiling::Triangle => ((pitch * 0.75).round(), 3f64.sqrt()),
            Tiling::Square | Tiling::Polar => (pitch, 1.0),
        };
        Self { tiling, across: across as f32, down: (across * slope).round() as f32 }
    }

    /// The space left of, right of, and above and below the rows and columns: for the rooms that
    /// stand out of them, and for half of a fat wall.
    pub(in crate::draw) fn padding(self, cell: f64) -> [f64; 3] {
        let (across, down) = (f64::from(self.across), f64::from(self.down));
        let overhang = match self.tiling {
            Tiling::Hex => [0.0, across / 2.0, down / 6.0],
            Tiling::Triangle => [across / 2.0, across / 2.0, 0.0],
            Tiling::Square | Tiling::Polar => [0.0; 3],
        };
        overhang.map(|overhang| (overhang + cell / 2.0).ceil())
    }

    /// The width of the largest circle in a room.
    pub(super) fn breadth(self) -> f32 {
        if self.tiling == Tiling::Triangle { self.down * 2.0 / 3.0 } else { self.across }
    }

    /// A room, from the corner of its place in the rows and columns, moved by `by`.
    pub(super) fn room(self, parity: usize, by: Point) -> Polygon {
        let odd = parity as f32;
        // In columns and rows. Each side is a pair of corners, in the order of `Topology::beyond`.
        let (corners, sides): (Vec<(f32, f32)>, &[_]) = match self.tiling {
            Tiling::Hex => {
                let sixths = [(3, -1), (6, 1), (6, 5), (3, 7), (0, 5), (0, 1)];
                let corners = sixths.map(|(x, y)| (x as f32 / 6.0 + odd / 2.0, y as f32 / 6.0));
                (corners.into(), &[[5, 0], [0, 1], [3, 4], [2, 3], [4, 5], [1, 2]])
            }
            Tiling::Triangle => {
                (vec![(0.5, odd), (1.5, 1.0 - odd), (-0.5, 1.0 - odd)], &[[1, 2], [2, 0], [0, 1]])
            }
            Tiling::Square | Tiling::Polar => {
                (vec![(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)], &[[0, 1], [2, 3], [3, 0], [1, 2]])
            }
        };
        // On a grid of 1/64 px, rooms agree to the bit on the corners that they share.
        let exact = |length: f32| (length * 64.0).round() / 64.0;
        let place = |(x, y): (f32, f32)| Point::new(exact(x * self.across), exact(y * self.down)) + by;
        Polygon { corners: corners.into_iter().map(place).collect(), sides }
    }
}

pub(super) struct Polygon {
    pub corners: Vec<Point>,
    sides: &'static [[usize; 2]],
}

impl Polygon {
    fn ends(&self, side: usize) -> [Point; 2] {
        self.sides[side].map(|corner| self.corners[corner])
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

    fn line(&self, ways: u32) -> Vec<Path> {
        bits(ways).map(|side| Path::through([self.centre(), self.doorway(side).0])).collect()
    }
}
