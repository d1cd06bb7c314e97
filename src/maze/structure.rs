//! What a board from elsewhere shows of its structure: where its rooms lie, and its outer wall.

use crate::grid::{Directions, Grid, Pos};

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
            (true, true) => !grid.is_wall(pos) && touches_wall(grid, pos),
            _ => false,
        })
    }

    /// Whether a cell is a filled pillar that no wall runs to.
    pub(crate) fn is_lone_post(self, grid: &Grid, pos: Pos) -> bool {
        self.wall_lines(pos) == (true, true) && grid.is_wall(pos) && !touches_wall(grid, pos)
    }

    /// Whether walls run to most of the pillars that are not on the rim, as in a maze and not on
    /// open ground. `None` if the board has no such pillar.
    pub(crate) fn has_corridors(self, grid: &Grid) -> Option<bool> {
        let inner = |odd_rooms: bool, length: usize| (1 + usize::from(odd_rooms)..length - 1).step_by(2);
        let (mut pillars, mut joined) = (0, 0);
        for row in inner(self.odd_rows, grid.height()) {
            for col in inner(self.odd_cols, grid.width()) {
                pillars += 1;
                joined += usize::from(touches_wall(grid, Pos::new(row, col)));
            }
        }
        (pillars > 0).then_some(2 * joined > pillars)
    }
}

fn touches_wall(grid: &Grid, pos: Pos) -> bool {
    Directions::Four.steps().iter().any(|&step| grid.is_wall(pos.step(step)))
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
