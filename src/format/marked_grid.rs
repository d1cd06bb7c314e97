//! A grid of walls with its marked ends: what readers build and writers write.

use super::route::OwnRoute;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::{Bits, Grid, Pos};
use crate::level::Kind;
use crate::limits;
use crate::maze::MarkedEnds;

/// A goal takes 128 times the memory of a cell, so a file of nothing else has to be refused.
const GOALS: u64 = 1 << 20;

/// A grid of walls, with the start, the goals and the route that its file marks.
pub(crate) struct MarkedGrid {
    pub grid: Grid,
    pub marks: MarkedEnds,
    pub route: OwnRoute,
}

impl MarkedGrid {
    pub(super) fn unmarked(grid: Grid) -> Self {
        Self { grid, marks: MarkedEnds::default(), route: OwnRoute::None }
    }

    #[inline]
    fn cell(&self, row: usize, col: usize) -> Kind {
        let pos = Pos::new(row, col);
        if self.grid.is_wall(pos) {
            Kind::Wall
        } else if self.marks.start == Some(pos) {
            Kind::Start
        } else if self.marks.goals.binary_search(&pos).is_ok() {
            Kind::Goal
        } else if matches!(&self.route, OwnRoute::Drawn(cells) if cells.binary_search(&pos).is_ok()) {
            Kind::Route
        } else {
            Kind::Floor
        }
    }

    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = Kind> {
        (0..self.grid.width()).map(move |col| self.cell(row, col))
    }

    /// A line for each row, with a byte for each cell. See [`Kind::spell`].
    pub(super) fn to_text(&self, spellings: [u8; 5]) -> Vec<u8> {
        let mut text = Vec::with_capacity(self.grid.cells() + self.grid.height());
        for row in 0..self.grid.height() {
            text.extend(self.row(row).map(|cell| cell.spell(spellings)));
            text.push(b'\n');
        }
        text
    }
}

/// Gathers a board a cell at a time, in reading order. Its errors have no position; the reader that
/// calls it knows that.
#[derive(Default)]
pub(super) struct BoardBuilder {
    width: usize,
    pub walls: Bits,
    pub marks: MarkedEnds,
    pub route: OwnRoute,
}

impl BoardBuilder {
    pub(super) fn new(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    #[inline]
    pub(super) fn push(&mut self, cell: Kind) -> Result<()> {
        if self.walls.len() as u64 == limits::CELLS {
            let message = format!("the board is past the limit of {} cells", limits::CELLS);
            return Err(Error::too_large(message, "use a smaller maze"));
        }
        if !matches!(cell, Kind::Floor | Kind::Wall) {
            self.mark(cell, self.walls.len())?;
        }
        self.walls.push(cell == Kind::Wall);
        Ok(())
    }

    /// Records that the cell with this index is an end, or on the drawn route.
    pub(super) fn mark(&mut self, kind: Kind, index: usize) -> Result<()> {
        let pos = Pos::new(index / self.width, index % self.width);
        match (kind, self.marks.start) {
            (Kind::Start, None) => self.marks.start = Some(pos),
            (Kind::Start, Some(first)) => {
                let message = format!("this is a second start, after the one in cell {first}");
                return Err(Error::parse(message, "keep one S"));
            }
            (Kind::Goal, _) => self.marks.goals.push(pos),
            (Kind::Route, _) => self.route.draw(pos),
            (Kind::Floor | Kind::Wall, _) => {}
        }
        limits::at_most(self.marks.goals.len() as u64, GOALS, "goals", "mark fewer")
    }

    /// The board, once whole rows have been pushed.
    pub(super) fn finish(self) -> MarkedGrid {
        MarkedGrid { grid: Grid::from_bits(self.width, self.walls), marks: self.marks, route: self.route }
    }
}

pub(super) fn ragged(message: String) -> Error {
    Error::parse(message, "make every row the same length")
}

/// The note for rows that stop early. An editor that strips trailing spaces does that to an open row.
pub(super) fn open_side(line: usize) -> Note {
    let message = format!("short rows were read as open on the right, from line {line}");
    NoteKind::Guess.note(message, "fill them out if a wall is missing there")
}
