//! Where the cells of a board lie on the canvas.

use super::interior::Interior;
use crate::draw::look::Look;
use crate::draw::skin::Segment;
use crate::grid::Pos;
use crate::maze::BorderedGrid;
use crate::picture::{CellGrid, Mark, Point};

/// A board with its border, its look and its place on the canvas. Positions count the border.
pub(super) struct PlacedBoard {
    pub bordered: BorderedGrid,
    pub interior: Interior,
    pub mesh: CellGrid,
    pub look: Look,
    /// Whether a pillar that stands alone shows among thin walls. In our own mazes it is only what
    /// is left where a loop was opened.
    pub has_posts: bool,
}

impl PlacedBoard {
    /// The middle of a cell.
    pub(super) fn centre(&self, pos: Pos) -> Point {
        let (CellGrid(first), Look { cell, centre, .. }) = (self.mesh, self.look);
        Point::new(
            first.x as f32 + pos.col as f32 * cell + centre,
            first.y as f32 + pos.row as f32 * cell + centre,
        )
    }

    /// Whether the board ends above a cell, below it, to its left and to its right.
    pub(super) fn edges(&self, Pos { row, col }: Pos) -> [bool; 4] {
        [row == 0, row + 1 == self.bordered.grid.height(), col == 0, col + 1 == self.bordered.grid.width()]
    }

    /// The thin wall that would run through a cell.
    #[inline]
    pub(super) fn segment(&self, pos: Pos) -> Option<Segment> {
        let [top, bottom, left, right] = self.edges(pos);
        match self.bordered.parity.wall_lines(pos) {
            (true, false) => Some(Segment { horizontal: true, flush: [left, right] }),
            (false, true) => Some(Segment { horizontal: false, flush: [top, bottom] }),
            _ => None,
        }
    }

    /// Whether a cell is a pillar that no thin wall runs to, and so needs a mark of its own.
    pub(super) fn shows_post(&self, pos: Pos) -> bool {
        self.has_posts && self.bordered.parity.is_lone_post(&self.bordered.grid, pos)
    }

    /// That mark, in a cell at the origin. It is wider than a wall, or it would be taken for a speck.
    pub(super) fn post(&self) -> Mark {
        let Look { centre, weight, wall, .. } = self.look;
        Mark::circle((centre, centre), 0.7 * weight, wall)
    }
}
