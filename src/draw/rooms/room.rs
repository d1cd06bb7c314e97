//! The outline of one room, whatever its tiling.

use crate::picture::{Path, Point};

/// A room in pixels.
pub(super) trait Room {
    fn centre(&self) -> Point;

    /// The wall on one side.
    fn side(&self, side: usize) -> Path;

    /// The middle of a side, and the direction out through it.
    fn doorway(&self, side: usize) -> (Point, Point);

    /// The floor, grown by some pixels all round.
    fn floor(&self, grow: f32) -> Path;

    /// A line that joins some sides, or one side and the centre.
    fn line(&self, ways: u32) -> Vec<Path>;
}
