//! A grid of walls with its marked ends: what readers build and writers write.

use super::symbols::Kind;
use crate::error::{Error, Note, Result};
use crate::grid::{Bits, Grid, Pos};
use crate::limits;
use crate::maze::MarkedEnds;

/// A goal takes 128 times the memory of a cell, so a file of nothing else has to be refused.
const GOALS: u64 = 1 << 20;

/// A grid of walls, with the start and the goals that its file marks.
pub(super) struct MarkedGrid {
    pub grid: Grid,
    pub marks: MarkedEnds,
}

impl MarkedGrid {
    pub(super) fn unmarked(grid: Grid) -> Self {
        Self { grid, marks: MarkedEnds::default() }
    }

    #[inline]
    pub(super) fn cell(&self, row: usize, col: usize) -> Kind {
        let pos = Pos::new(row, col);
        if self.grid.is_wall(pos) {
            Kind::Wall
        } else if self.marks.start == Some(pos) {
            Kind::Start
        } else if self.marks.goals.binary_search(&pos).is_ok() {
            Kind::Goal
        } else {
            Kind::Floor
        }
    }

    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = Kind> {
        (0..self.grid.width()).map(move |col| self.cell(row, col))
    }
}

/// Gathers rows of cells. Its errors have no position; the reader that calls it knows that.
#[derive(Default)]
pub(super) struct RowBuilder {
    walls: Bits,
    marks: MarkedEnds,
    /// The length of every row, once the first has ended.
    width: Option<usize>,
    next: Pos,
    /// In a game level, S may be any sort of tile, so a second one is no fault.
    level: bool,
    spare_start: Option<Pos>,
}

impl RowBuilder {
    pub(super) fn new(level: bool) -> Self {
        Self { level, ..Self::default() }
    }

    #[inline]
    pub(super) fn push(&mut self, cell: Kind) -> Result<()> {
        if self.width == Some(self.next.col) {
            return Err(ragged(format!("this row has more than the {} cells of the first", self.next.col)));
        }
        if self.walls.len() as u64 == limits::CELLS {
            let message = format!("the board is past the limit of {} cells", limits::CELLS);
            return Err(Error::too_large(message, "use a smaller maze"));
        }
        if matches!(cell, Kind::Start | Kind::Goal) {
            self.mark(cell)?;
        }
        self.walls.push(cell == Kind::Wall);
        self.next.col += 1;
        Ok(())
    }

    fn mark(&mut self, cell: Kind) -> Result<()> {
        match (cell, self.marks.start) {
            (Kind::Start, None) => self.marks.start = Some(self.next),
            (Kind::Start, Some(_)) if self.level => self.spare_start = self.spare_start.or(Some(self.next)),
            (Kind::Start, Some(first)) => {
                let message = format!("this is a second start, after the one in cell {first}");
                return Err(Error::parse(message, "keep one S"));
            }
            _ => self.marks.goals.push(self.next),
        }
        limits::at_most(self.marks.goals.len() as u64, GOALS, "goals", "mark fewer")
    }

    pub(super) fn end_row(&mut self) -> Result<()> {
        let (cells, width) = (self.next.col, *self.width.get_or_insert(self.next.col));
        if cells == 0 {
            return Err(ragged("this row has no cells".into()));
        }
        if cells != width {
            return Err(ragged(format!("this row ends after {cells} of the first row's {width} cells")));
        }
        self.next = Pos::new(self.next.row + 1, 0);
        Ok(())
    }

    pub(super) fn finish(self, notes: &mut Vec<Note>) -> Result<MarkedGrid> {
        let width = self.width.ok_or_else(|| Error::parse("there are no rows", "give at least one cell"))?;
        notes.extend(self.spare_start.map(|pos| {
            Note::new(format!("only the first S is the start, not the one at {pos}"), "choose with `start`")
        }));
        Ok(MarkedGrid { grid: Grid::from_bits(width, self.walls), marks: self.marks })
    }
}

pub(super) fn ragged(message: String) -> Error {
    Error::parse(message, "make every row the same length")
}

/// The note for rows that stop early, as those with an open end do once an editor strips them.
pub(super) fn open_side(line: usize) -> Note {
    Note::new(
        format!("short rows were read as open on the right, from line {line}"),
        "fill them out if a wall is missing there",
    )
}
