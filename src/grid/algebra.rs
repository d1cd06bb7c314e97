//! Set operations on boards.

use super::{Grid, Pos};
use crate::error::Result;

/// Two boards combine with the second at a `(row, col)` offset, which may be negative. The result
/// covers both, so the only error is one that is too large.
///
/// ```
/// use mazeink::Grid;
///
/// let bar = Grid::from_rows([[true, true]])?;
/// assert_eq!(bar.xor(&bar, (0, -1))?.to_string(), "#.#\n");
/// # Ok::<(), mazeink::Error>(())
/// ```
impl<T: Clone> Grid<T> {
    /// This board's value where both are filled.
    pub fn and(&self, other: &Self, offset: (isize, isize)) -> Result<Self> {
        self.combine(other, offset, |first, second| second.and(first))
    }

    /// This board's value, or else the other's.
    pub fn or(&self, other: &Self, offset: (isize, isize)) -> Result<Self> {
        self.combine(other, offset, |first, second| first.or(second))
    }

    /// The value of whichever alone is filled.
    pub fn xor(&self, other: &Self, offset: (isize, isize)) -> Result<Self> {
        self.combine(other, offset, |first, second| first.xor(second))
    }

    /// This board's value where the other is empty.
    pub fn diff(&self, other: &Self, offset: (isize, isize)) -> Result<Self> {
        self.combine(other, offset, |first, second| first.filter(|_| second.is_none()))
    }

    /// `value` where this board is empty, and nothing where it is filled.
    pub fn not(&self, value: T) -> Self {
        let empty = (0..self.cells()).map(|index| !self.bits().get(index)).collect();
        self.with_cells(empty, vec![value; self.cells()])
    }

    fn combine(
        &self,
        other: &Self,
        (rows, cols): (isize, isize),
        rule: for<'a> fn(Option<&'a T>, Option<&'a T>) -> Option<&'a T>,
    ) -> Result<Self> {
        let span = |first: usize, second: usize, offset: isize| match offset {
            0.. => first.max(second.saturating_add(offset.unsigned_abs())),
            _ => second.max(first.saturating_add(offset.unsigned_abs())),
        };
        let (width, height) =
            (span(self.width(), other.width(), cols), span(self.height(), other.height(), rows));
        Self::from_fn(width, height, |pos: Pos| {
            let first = pos.step((rows.min(0), cols.min(0)));
            rule(self.get(first), other.get(first.step((-rows, -cols)))).cloned()
        })
    }
}
