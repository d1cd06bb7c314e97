//! The outer wall: finding a board's own, adding one, and opening its doors.

use super::Maze;
use crate::grid::{Bits, Directions, Grid, Pos};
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

/// Whether a board's rooms are on its odd rows, and on its odd columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parity {
    pub odd_rows: bool,
    pub odd_cols: bool,
}

impl Parity {
    pub(crate) const fn both(odd: bool) -> Self {
        Self { odd_rows: odd, odd_cols: odd }
    }

    /// Whether a cell's row, and its column, are lines that walls run along.
    pub(crate) fn wall_lines(self, pos: Pos) -> (bool, bool) {
        ((pos.row % 2 == 1) != self.odd_rows, (pos.col % 2 == 1) != self.odd_cols)
    }

    /// The first cell that thin walls would get wrong: a filled room, which they do not draw, or
    /// an empty pillar that they paint over.
    pub(crate) fn misdrawn(self, grid: &Grid) -> Option<Pos> {
        grid.positions().find(|&pos| match self.wall_lines(pos) {
            (false, false) => grid.is_wall(pos),
            (true, true) => {
                !grid.is_wall(pos)
                    && Directions::Four.steps().iter().any(|&step| grid.is_wall(pos.step(step)))
            }
            _ => false,
        })
    }
}

/// The middle of each gap in a board's own outer wall, in reading order, or `None` if it has no
/// such wall. Cells in `marks` are not gaps.
pub(super) fn gaps(grid: &Grid, marks: &[Pos]) -> Option<Vec<Pos>> {
    let (last_row, last_col) = (grid.height() - 1, grid.width() - 1);
    if last_row < 2 || last_col < 2 {
        return None;
    }
    let top = (0..last_col).map(|col| Pos::new(0, col));
    let right = (0..last_row).map(|row| Pos::new(row, last_col));
    let bottom = (1..=last_col).rev().map(|col| Pos::new(last_row, col));
    let left = (1..=last_row).rev().map(|row| Pos::new(row, 0));
    let mut rim: Vec<Pos> = top.chain(right).chain(bottom).chain(left).collect();
    let first_wall = rim.iter().position(|&pos| grid.is_wall(pos))?;
    rim.rotate_left(first_wall);

    // A gap may be as wide as a corridor, but a side that is largely open is no wall.
    let widest = (grid.width().min(grid.height()) / 3).max(1);
    let mut gaps = Vec::new();
    for run in rim.split_mut(|&pos| grid.is_wall(pos)).filter(|run| !run.is_empty()) {
        run.sort_unstable();
        if run.len() > widest {
            return None;
        }
        if !run.iter().any(|pos| marks.binary_search(pos).is_ok()) {
            gaps.push(run[(run.len() - 1) / 2]);
        }
    }
    gaps.sort_unstable();
    (gaps.len() <= 2).then_some(gaps)
}

/// A gap in the outer wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Door {
    /// The gap's cell, on the framed board.
    pub pos: Pos,
    /// The (row, col) step that leads out through it.
    pub outward: (isize, isize),
}

/// A board with its border, as it is drawn.
pub(crate) struct BorderedGrid {
    pub grid: Grid,
    /// How many cells were added above, and as many to the left.
    pub inset: usize,
    pub parity: Parity,
    /// The doors of the start and the goal.
    pub doors: [Option<Door>; 2],
}

impl BorderedGrid {
    pub(super) fn new(maze: &Maze, board: &Grid, border: Border) -> Self {
        let inset = usize::from(!maze.walled && border != Border::None);
        let grid = if inset == 1 { with_ring(maze, board) } else { board.clone() };
        let mut frame =
            Self { grid, inset, parity: Parity::both(maze.odd_rooms != (inset == 1)), doors: [None; 2] };
        if border == Border::Open {
            let (up, down) = ((-1, 0), (1, 0));
            let [start, goal] = [maze.start(), maze.goal()].map(|end| frame.place(end));
            frame.doors = [frame.open(start, [up, down]), frame.open(goal, [down, up])];
        }
        frame
    }

    /// Where a cell of the board lies on the framed one.
    pub(crate) fn place(&self, pos: Pos) -> Pos {
        Pos::new(pos.row + self.inset, pos.col + self.inset)
    }

    /// Opens the rim at or beside `end`. A gap that is there already serves first.
    fn open(&mut self, end: Pos, [first, second]: [(isize, isize); 2]) -> Option<Door> {
        let grid = &mut self.grid;
        let leads_out =
            |door: &Door| grid.index(door.pos).is_some() && grid.index(door.pos.step(door.outward)).is_none();
        let sides = [first, second, (0, -1), (0, 1)];
        let at_end = sides.map(|outward| Door { pos: end, outward });
        let beside = sides.map(|outward| Door { pos: end.step(outward), outward });
        let doors = at_end.into_iter().chain(beside).filter(leads_out);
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
    let framed_width = 1 + width + right;
    let mut bits = Bits::new(framed_width, true);
    for row in 0..height {
        bits.push(true);
        bits.extend_from(board.bits(), row * width, width);
        bits.extend(std::iter::repeat_n(true, right));
    }
    bits.extend(std::iter::repeat_n(true, framed_width * below));
    Grid::from_bits(framed_width, bits)
}
