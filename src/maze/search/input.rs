//! Lists of places and events as the user gave them, before they meet a board.

use std::sync::Arc;

use crate::error::Error;
use crate::grid::Pos;

/// A point of a path. A cell's centre lies at its whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Waypoint {
    pub row: f64,
    pub col: f64,
}

impl Waypoint {
    /// The place, if the point is one's centre.
    pub(crate) fn whole(self) -> Option<Pos> {
        let is_whole = |number: f64| number >= 0.0 && number.fract() == 0.0;
        (is_whole(self.row) && is_whole(self.col)).then(|| Pos::new(self.row as usize, self.col as usize))
    }

    pub(crate) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }
}

impl From<Pos> for Waypoint {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as f64, col: pos.col as f64 }
    }
}

/// Whether it is known which number of a pair is the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Axes {
    #[default]
    Named,
    /// The pairs are kept as `row,col`, and swapped if the search says `xy`.
    Unnamed,
    /// A place is one number, which counts the places row by row. It is kept as the column.
    States,
}

/// A line and a column in a file, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FilePosition {
    pub line: u32,
    pub column: u32,
}

impl FilePosition {
    pub(crate) fn locate(self, error: Error) -> Error {
        error.at(self.line as usize, self.column as usize)
    }
}

/// A list that the user gave, with what a message needs to point at one of its items.
#[derive(Clone, Debug)]
pub(crate) struct Input<T> {
    pub items: Vec<T>,
    pub axes: Axes,
    /// The name of its file, if it has one.
    pub file: Option<Arc<str>>,
    /// What that file calls the agent or the episode whose list this is.
    pub label: Option<Arc<str>>,
    /// Where each item stands in that file.
    pub positions: Vec<FilePosition>,
}

impl<T> Default for Input<T> {
    fn default() -> Self {
        Self::from_program(Vec::new())
    }
}

impl<T> Input<T> {
    pub(super) fn from_program(items: Vec<T>) -> Self {
        Self { items, axes: Axes::Named, file: None, label: None, positions: Vec::new() }
    }

    pub(crate) fn from_file(name: &str) -> Self {
        Self { file: Some(name.into()), ..Self::default() }
    }

    /// An empty list from the same file.
    pub(crate) fn like<U>(&self) -> Input<U> {
        Input { file: self.file.clone(), ..Input::default() }
    }

    pub(crate) fn push(&mut self, item: T, position: FilePosition) {
        self.items.push(item);
        self.positions.push(position);
    }

    /// Makes an error say which file and line an item came from.
    pub(super) fn locate(&self, index: usize, error: Error) -> Error {
        let error = match self.positions.get(index) {
            Some(position) => position.locate(error),
            None => error,
        };
        match &self.file {
            Some(file) => error.about(file),
            None => error,
        }
    }
}
