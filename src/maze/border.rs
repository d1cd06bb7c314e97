//! The border: adding an outer wall to a board, and opening its doors.

use super::maze::Maze;
use super::structure::Parity;
use crate::grid::{Bits, Grid, Pos};
use crate::named::named_enum;

named_enum! {
    /// The wall around a maze. A board that brings its own gets no second one.
    pub enum Border as "border" {
        /// None is added.
        None = "none",
        /// A ring one cell wide.
        Closed = "closed",
        /// The ring, with a gap beside the start and one beside the goal.
        Open = "open",
    }
}

/// A gap in the outer wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Door {
    /// The gap's cell, on the bordered board.
    pub pos: Pos,
    /// The (row, col) step that leads out through it.
    pub outward: (isize, isize),
}

/// A board with its border, as it is drawn.
#[derive(Clone)]
pub(crate) struct BorderedGrid {
    pub grid: Grid,
    /// How many cells were added above, and as many to the left.
    pub inset: usize,
    pub parity: Parity,
    /// The doors of the start and the goal.
    pub doors: [Option<Door>; 2],
}

impl BorderedGrid {
    pub(crate) fn new(maze: &Maze, board: &Grid, border: Border) -> Self {
        Self::with_doors(maze, board, border, false)
    }

    /// The board with a border that nobody asked for. If its file marks the ends, the file also
    /// settles the walls, so no door is cut in them.
    pub(crate) fn by_default(maze: &Maze, board: &Grid, border: Border) -> Self {
        Self::with_doors(maze, board, border, maze.has_marked_ends && !maze.generated)
    }

    fn with_doors(maze: &Maze, board: &Grid, border: Border, keeps_walls: bool) -> Self {
        let inset = usize::from(!maze.walled && border != Border::None);
        let grid = if inset == 1 { with_ring(maze, board) } else { board.clone() };
        let mut bordered =
            Self { grid, inset, parity: Parity::both(maze.odd_rooms != (inset == 1)), doors: [None; 2] };
        if border == Border::Open {
            let (up, down) = ((-1, 0), (1, 0));
            for (index, (end, sides)) in
                [(maze.start(), [up, down]), (maze.goal(), [down, up])].into_iter().enumerate()
            {
                let end = bordered.place(end);
                // An arrow at a gap beside the end would look as if the end were in the gap.
                let is_allowed = |door: &Door| {
                    let in_ring =
                        board.index(door.pos.step((-(inset as isize), -(inset as isize)))).is_none();
                    !keeps_walls || in_ring || door.pos == end
                };
                bordered.doors[index] = bordered.open(end, sides, is_allowed);
            }
        }
        bordered
    }

    /// Where a cell of the board lies on the bordered one.
    pub(crate) fn place(&self, pos: Pos) -> Pos {
        Pos::new(pos.row + self.inset, pos.col + self.inset)
    }

    /// Opens the rim at or beside `end`. A gap that is there already serves first.
    fn open(
        &mut self,
        end: Pos,
        [first, second]: [(isize, isize); 2],
        is_allowed: impl Fn(&Door) -> bool,
    ) -> Option<Door> {
        let grid = &mut self.grid;
        let leads_out =
            |door: &Door| grid.index(door.pos).is_some() && grid.index(door.pos.step(door.outward)).is_none();
        let sides = [first, second, (0, -1), (0, 1)];
        let at_end = sides.map(|outward| Door { pos: end, outward });
        let beside = sides.map(|outward| Door { pos: end.step(outward), outward });
        let doors = at_end.into_iter().chain(beside).filter(leads_out).filter(is_allowed);
        // In a ring that was just added, the only gap is the other end's.
        let door = doors
            .min_by_key(|door| self.inset == 0 && grid.is_wall(door.pos))
            .filter(|_| grid.is_floor(end))?;
        grid.set_wall(door.pos, false);
        Some(door)
    }
}

/// The board inside a ring. The solid strip of an even size serves as that side of it, even
/// after `clear` has made holes in it.
fn with_ring(maze: &Maze, board: &Grid) -> Grid {
    let (width, height) = (board.width(), board.height());
    let is_strip = |length: usize, across: usize, cell: fn(usize, usize) -> (usize, usize)| {
        !maze.odd_rooms
            && length.is_multiple_of(2)
            && (maze.generated || (0..across).all(|place| board.is_wall(cell(length - 1, place))))
    };
    let right = usize::from(!is_strip(width, height, |col, row| (row, col)));
    let below = usize::from(!is_strip(height, width, |row, col| (row, col)));
    let bordered_width = 1 + width + right;
    let mut bits = Bits::new(bordered_width, true);
    for row in 0..height {
        bits.push(true);
        bits.extend_from(board.bits(), row * width, width);
        bits.extend(std::iter::repeat_n(true, right));
    }
    bits.extend(std::iter::repeat_n(true, bordered_width * below));
    Grid::from_bits(bordered_width, bits)
}
