//! The outline of one room, whatever its tiling.

use super::edge::Edge;
use crate::draw::geometry::bits;
use crate::picture::{Path, Point};

/// A room in pixels.
pub(super) trait Room {
    fn centre(&self) -> Point;

    /// The wall on one side.
    fn side(&self, side: usize) -> Path;

    /// The boundary of each of its pieces, clockwise. `own` has a bit for each whole side that it draws.
    fn edges(&self, own: u32) -> Vec<Vec<Edge>>;

    /// The middle of a side, and the direction out through it.
    fn doorway(&self, side: usize) -> (Point, Point);

    /// The floor, grown by some pixels all round.
    fn floor(&self, grow: f32) -> Path;

    /// A line that joins some sides, or one side and the centre.
    fn line(&self, ways: u32) -> Vec<Path> {
        bits(ways).map(|side| Path::through([self.centre(), self.doorway(side).0])).collect()
    }
}

/// A room's part of corridors that are narrower than the rooms. Sets of sides have a bit for each.
pub(super) trait Corridor {
    /// `links` are the sides that the room's own passage leaves by, and `tunnels` those of the one under it.
    fn walls(&self, links: u32, tunnels: u32) -> Vec<Path>;

    /// The floor that shows of the room's own passage, or of the tunnel under it. Each path ends
    /// where it starts, or is closed.
    fn floor(&self, links: u32, tunnel: bool) -> Vec<Path>;

    /// A line through a tunnel stops at the walls of the passage above, `clearance` short of them.
    fn tunnel_line(&self, ways: u32, clearance: f32) -> Vec<Path>;
}
