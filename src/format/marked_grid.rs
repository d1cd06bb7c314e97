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

/// Counts the cells of rows, and refuses rows that differ in length or are too many.
#[derive(Default)]
struct RowCounter {
    /// The length of every row, once the first has ended.
    width: Option<usize>,
    cells: u64,
    next: Pos,
}

impl RowCounter {
    #[inline]
    fn advance(&mut self) -> Result<()> {
        if self.width == Some(self.next.col) || self.cells == limits::CELLS {
            return Err(self.overflow());
        }
        self.cells += 1;
        self.next.col += 1;
        Ok(())
    }

    #[cold]
    fn overflow(&self) -> Error {
        if self.width == Some(self.next.col) {
            return ragged(format!("this row has more than the {} cells of the first", self.next.col));
        }
        Error::too_large(
            format!("the board is past the limit of {} cells", limits::CELLS),
            "use a smaller maze",
        )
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

    fn width(&self) -> Result<usize> {
        self.width.ok_or_else(|| Error::parse("there are no rows", "give at least one cell"))
    }
}

/// Gathers the start, the goals and the cells of a drawn route, in reading order.
#[derive(Default)]
pub(super) struct MarkCollector {
    pub marks: MarkedEnds,
    pub route: OwnRoute,
}

impl MarkCollector {
    pub(super) fn add(&mut self, kind: Kind, pos: Pos) -> Result<()> {
        match (kind, self.marks.start) {
            (Kind::Start, None) => self.marks.start = Some(pos),
            (Kind::Start, Some(first)) => return Err(second_start(first)),
            (Kind::Goal, _) => self.marks.goals.push(pos),
            (Kind::Route, _) => self.route.draw(pos),
            (Kind::Floor | Kind::Wall, _) => {}
        }
        limits::at_most(self.marks.goals.len() as u64, GOALS, "goals", "mark fewer")
    }
}

/// Gathers the rows of a drawing. Its errors have no position; the reader that calls it knows that.
#[derive(Default)]
pub(super) struct RowBuilder {
    walls: Bits,
    rows: RowCounter,
    found: MarkCollector,
}

impl RowBuilder {
    #[inline]
    pub(super) fn push(&mut self, cell: Kind) -> Result<()> {
        let pos = self.rows.next;
        self.rows.advance()?;
        if !matches!(cell, Kind::Floor | Kind::Wall) {
            self.found.add(cell, pos)?;
        }
        self.walls.push(cell == Kind::Wall);
        Ok(())
    }

    pub(super) fn end_row(&mut self) -> Result<()> {
        self.rows.end_row()
    }

    pub(super) fn finish(self) -> Result<MarkedGrid> {
        let MarkCollector { marks, route } = self.found;
        Ok(MarkedGrid { grid: Grid::from_bits(self.rows.width()?, self.walls), marks, route })
    }
}

fn second_start(first: Pos) -> Error {
    Error::parse(format!("this is a second start, after the one in cell {first}"), "keep one S")
}

pub(super) fn ragged(message: String) -> Error {
    Error::parse(message, "make every row the same length")
}

/// The note for rows that stop early, as those with an open end do once an editor strips them.
pub(super) fn open_side(line: usize) -> Note {
    NoteKind::Guess.note(
        format!("short rows were read as open on the right, from line {line}"),
        "fill them out if a wall is missing there",
    )
}
