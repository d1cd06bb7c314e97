//! The rooms of a woven maze. Corridors are narrower than their rooms, so that the eye can follow
//! one under another.

use super::room::{Corridor, Room};
use crate::draw::geometry::bits;
use crate::picture::{Path, Point, Rect};

/// A square room. Each set of sides has a bit for up, down, left and right.
pub(super) struct Woven {
    centre: Point,
    /// From the centre to a corridor's wall, and to the room's side.
    near: f32,
    far: f32,
}

const SIDES: u32 = 0b1111;
const OUTWARD: [Point; 4] =
    [Point::new(0.0, -1.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(1.0, 0.0)];

impl Woven {
    pub(super) fn new(room: &dyn Room, pitch: f32, inset: f32) -> Self {
        Self { centre: room.centre(), near: pitch / 2.0 - inset, far: pitch / 2.0 }
    }

    /// A point some way towards a side, and some way across.
    fn point(&self, side: usize, along: f32, across: f32) -> Point {
        self.centre + OUTWARD[side] * along + OUTWARD[side].turned() * across
    }
}

impl Corridor for Woven {
    fn walls(&self, links: u32, tunnels: u32) -> Vec<Path> {
        let (near, far) = (self.near, self.far);
        let ends =
            bits(SIDES & !links).map(|side| [self.point(side, near, -near), self.point(side, near, near)]);
        let flanks = bits(links | tunnels).flat_map(|side| {
            [-near, near].map(|across| [self.point(side, near, across), self.point(side, far, across)])
        });
        ends.chain(flanks).map(Path::through).collect()
    }

    fn floor(&self, links: u32, tunnel: bool) -> Vec<Path> {
        // On whole pixels, so that rooms meet with no seam.
        let whole = |point: Point| Rect::around(Point::new(point.x.floor(), point.y.floor()), 0.0);
        let between = |a, b| Path::rect(whole(a).union(whole(b)));
        let arm =
            |side| between(self.point(side, self.near, -self.near), self.point(side, self.far, self.near));
        let middle = between(self.point(0, self.near, self.near), self.point(1, self.near, self.near));
        bits(if tunnel { SIDES & !links } else { links })
            .map(arm)
            .chain((!tunnel).then_some(middle))
            .collect()
    }

    fn tunnel_line(&self, ways: u32, clearance: f32) -> Vec<Path> {
        let from = self.near + clearance;
        let arm = |side| Path::through([self.point(side, from, 0.0), self.point(side, self.far, 0.0)]);
        bits(ways).filter(|_| from < self.far).map(arm).collect()
    }
}
