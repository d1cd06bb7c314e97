//! The grid itself: a rectangle of cells, each empty or holding a value.

use std::fmt;

use super::Bits;
use crate::error::{Error, Result};
use crate::limits;

/// A place on a board, counted from the top left. A `(row, col)` tuple converts to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The row, or the ring of a polar maze.
    pub row: usize,
    /// The column, or the index within the ring.
    pub col: usize,
}

impl Pos {
    /// The place in row `row` and column `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The place some rows and columns away. Past zero it wraps, to far off any board.
    pub(crate) fn step(self, (rows, cols): (isize, isize)) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// This place, and each that the steps lead to in turn.
    pub(crate) fn walk(self, steps: impl IntoIterator<Item = (isize, isize)>) -> Vec<Self> {
        let mut steps = steps.into_iter();
        std::iter::successors(Some(self), |pos| Some(pos.step(steps.next()?))).collect()
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// A rectangle of cells. A filled cell is a wall, whatever it holds; an empty one is floor.
///
/// A plain `Grid` holds `()`, and takes one bit a cell.
///
/// ```
/// use mazeink::Grid;
///
/// let mut board = Grid::new(3, 2)?;
/// board.set((0, 1), "♞")?;
/// assert_eq!(board.get((0, 1)), Some(&"♞"));
/// assert_eq!(board.to_string(), ".#.\n...\n");
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid<T = ()> {
    width: usize,
    height: usize,
    filled: Bits,
    /// A value for each cell, or none until one is filled. Those of empty cells mean nothing.
    values: Vec<T>,
}

impl Grid {
    /// A board from rows of booleans, with `true` for a wall and `false` for floor.
    ///
    /// # Errors
    /// If the rows differ in length, or there are no cells or too many.
    pub fn from_rows<R: AsRef<[bool]>>(rows: impl IntoIterator<Item = R>) -> Result<Self> {
        let (mut filled, mut width, mut height) = (Bits::default(), 0, 0);
        for row in rows {
            let row = row.as_ref();
            if height > 0 && row.len() != width {
                return Err(Error::invalid(
                    format!("row {height} has {} cells, but row 0 has {width}", row.len()),
                    "make every row the same length",
                ));
            }
            (width, height) = (row.len(), height + 1);
            Self::check_size(width, height)?;
            filled.extend(row.iter().copied());
        }
        Self::check_size(width, height)?;
        Ok(Self::from_bits(width, filled))
    }

    /// The caller has checked the size, and `filled` holds whole rows.
    pub(crate) fn from_bits(width: usize, filled: Bits) -> Self {
        Self { width, height: filled.len() / width, values: vec![(); filled.len()], filled }
    }

    /// The number of cells, if a board may have that size.
    pub(crate) fn check_size(width: usize, height: usize) -> Result<usize> {
        if width == 0 || height == 0 {
            return Err(Error::invalid(
                format!("a size of {width}x{height} has no cells"),
                "make both sides of `size` or `cells` at least 1",
            ));
        }
        let cells = (width as u64).saturating_mul(height as u64);
        limits::at_most(cells, limits::CELLS, "cells", "use a smaller `size`, `cells` or file")?;
        Ok(cells as usize)
    }

    pub(crate) fn set_wall(&mut self, pos: Pos, wall: bool) {
        if let Some(index) = self.index(pos) {
            self.filled.set(index, wall);
        }
    }
}

impl<T> Grid<T> {
    /// An empty board.
    ///
    /// # Errors
    /// If a side is zero, or there would be more than 2<sup>28</sup> cells.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        let cells = Grid::check_size(width, height)?;
        Ok(Self { width, height, filled: Bits::new(cells, false), values: Vec::new() })
    }

    /// A board of this one's size. `values` has an entry for every cell, or `filled` is all zero.
    pub(crate) fn with_cells<U>(&self, filled: Bits, values: Vec<U>) -> Grid<U> {
        Grid { width: self.width, height: self.height, filled, values }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The value in a cell: `None` if it is empty or off the board.
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        self.index(pos.into()).filter(|&index| self.filled.get(index)).map(|index| &self.values[index])
    }

    /// Whether a cell is on the board and filled.
    pub fn is_wall(&self, pos: impl Into<Pos>) -> bool {
        self.index(pos.into()).is_some_and(|index| self.filled.get(index))
    }

    /// Whether a cell is on the board and empty.
    pub fn is_floor(&self, pos: impl Into<Pos>) -> bool {
        self.index(pos.into()).is_some_and(|index| !self.filled.get(index))
    }

    /// Empties a cell, and says whether it was filled.
    pub fn remove(&mut self, pos: impl Into<Pos>) -> bool {
        let index = self.index(pos.into()).filter(|&index| self.filled.get(index));
        index.inspect(|&index| self.filled.set(index, false)).is_some()
    }

    /// The number of filled cells.
    pub fn count(&self) -> usize {
        self.filled.count_ones()
    }

    /// The filled cells and their values, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().filter_map(|pos| Some((pos, self.get(pos)?)))
    }

    /// The same walls without their values.
    pub fn walls(&self) -> Grid {
        Grid::from_bits(self.width, self.filled.clone())
    }

    /// A board with the same cells filled, and each value changed by `change`.
    pub fn map<U: Clone>(&self, mut change: impl FnMut(Pos, &T) -> U) -> Grid<U> {
        let mut mapped = self.with_cells(Bits::new(self.cells(), false), Vec::new());
        for (pos, value) in self.iter() {
            mapped.put(pos.row * self.width + pos.col, change(pos, value));
        }
        mapped
    }

    pub(crate) fn cells(&self) -> usize {
        self.filled.len()
    }

    pub(crate) fn bits(&self) -> &Bits {
        &self.filled
    }

    /// Every place, in reading order.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Pos::new(row, col)))
    }

    /// The places along the four sides, in reading order.
    pub(crate) fn rim(&self) -> impl Iterator<Item = Pos> {
        let is_outer = |place: usize, length: usize| place == 0 || place + 1 == length;
        self.positions().filter(move |pos| is_outer(pos.row, self.height) || is_outer(pos.col, self.width))
    }

    #[inline]
    pub(crate) fn index(&self, pos: Pos) -> Option<usize> {
        (pos.row < self.height && pos.col < self.width).then(|| pos.row * self.width + pos.col)
    }

    pub(crate) fn require(&self, pos: Pos, what: &str) -> Result<usize> {
        self.index(pos).ok_or_else(|| {
            Error::invalid(
                format!("the {what} {pos} is off the board"),
                format!("use a row from 0 to {} and a column from 0 to {}", self.height - 1, self.width - 1),
            )
        })
    }

    pub(crate) fn pos(&self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }
}

impl<T: Clone> Grid<T> {
    /// A board whose cells `cell` decides, in reading order.
    ///
    /// # Errors
    /// As [`Grid::new`].
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Pos) -> Option<T>) -> Result<Self> {
        let mut grid = Self::new(width, height)?;
        for (index, pos) in grid.positions().enumerate() {
            if let Some(value) = cell(pos) {
                grid.put(index, value);
            }
        }
        Ok(grid)
    }

    /// Fills a cell.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn set(&mut self, pos: impl Into<Pos>, value: T) -> Result<()> {
        self.put(self.require(pos.into(), "cell")?, value);
        Ok(())
    }

    fn put(&mut self, index: usize, value: T) {
        if self.values.is_empty() {
            self.values = vec![value; self.cells()];
        } else {
            self.values[index] = value;
        }
        self.filled.set(index, true);
    }
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.filled == other.filled && self.iter().eq(other.iter())
    }
}

impl<T: Eq> Eq for Grid<T> {}

/// A line for each row, with `#` for a wall and `.` for floor.
impl<T> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height).try_for_each(|row| {
            let cell = |col| if self.is_wall((row, col)) { '#' } else { '.' };
            writeln!(f, "{}", (0..self.width).map(cell).collect::<String>())
        })
    }
}

impl<T> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}x{}\n{self}", self.width, self.height)
    }
}
