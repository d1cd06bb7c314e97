//! A table of numbers with any number of axes.

use std::sync::Arc;

use super::placed::{Placed, board_of, spell_shape};
use crate::error::{Error, Note, Result};
use crate::limits;
use crate::maze::Maze;

/// A number for each place of a board, such as a value function, to give to
/// [`Scene::with_values`](crate::Scene::with_values). It is cheap to clone.
///
/// Its shape is rows and columns, or one flat list of places, row by row. One more axis in front is
/// time. NaN is a place with no number.
///
/// ```
/// use mazeink::{DisplayParams, Field, Scene, Style};
///
/// let values = Field::new(&[2, 3], vec![0.81, 0.9, 1.0, 0.73, f64::NAN, -1.0])?;
/// let scene = Scene::from(values.board()?).with_values(&values)?;
/// let png = mazeink::render(scene, &DisplayParams::new(Style::Day).numbers(true), None)?.to_png()?;
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) shape: Vec<usize>,
    pub(super) numbers: Arc<Vec<f64>>,
    pub(crate) notes: Vec<Note>,
}

impl Field {
    /// The most entries in a table, with all its steps.
    pub(crate) const ENTRIES: u64 = 1 << 24;

    /// The table whose `numbers` run along the last axis first, as those of a NumPy array do.
    ///
    /// # Errors
    /// If the numbers do not fill the shape, or there are none or more than 2<sup>24</sup>.
    pub fn new(shape: &[usize], numbers: Vec<f64>) -> Result<Self> {
        if Self::check_shape(shape)? != numbers.len() {
            let message = format!("{} numbers do not fill a table of {}", numbers.len(), spell_shape(shape));
            return Err(Error::invalid(message, "give one number for each entry"));
        }
        Ok(Self { shape: shape.into(), numbers: Arc::new(numbers), notes: Vec::new() })
    }

    /// The number of entries in a table of this shape.
    pub(crate) fn check_shape(shape: &[usize]) -> Result<usize> {
        let entries = shape.iter().fold(1_u64, |entries, &side| entries.saturating_mul(side as u64));
        Self::check_entries(entries)?;
        if shape.is_empty() || entries == 0 {
            return Err(Error::invalid("the table is empty", "give it an entry for each place"));
        }
        Ok(entries as usize)
    }

    pub(crate) fn check_entries(entries: u64) -> Result<()> {
        let hint = "keep fewer steps, or use a smaller board";
        limits::at_most(entries, Self::ENTRIES, "entries in a table", hint)
    }

    /// The length of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The numbers, in the order that [`new`](Self::new) takes them.
    pub fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    /// What came up while its file was read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The board that the table itself stands for, with a wall wherever it never has a number.
    ///
    /// # Errors
    /// If it has no rows and columns.
    pub fn board(&self) -> Result<Maze> {
        board_of(&self.shape, |index| self.numbers[index].is_nan())
    }

    pub(crate) fn placed_on(&self, maze: &Maze) -> Result<Placed<f64>> {
        Placed::new(&self.shape, self.numbers.clone(), maze, "values")
    }
}
