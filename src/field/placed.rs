//! Which entry of a table belongs to which node of a maze.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::maze::Maze;
use crate::solve::Graph;

/// A node that has no entry.
const NONE: u32 = u32::MAX;

/// A table that is known to fit a maze.
#[derive(Clone, Debug)]
pub(crate) struct Placed<T> {
    entries: Arc<Vec<T>>,
    /// The entries in one step.
    stride: usize,
    /// For each node, the index of its entry within a step.
    indices: Arc<[u32]>,
}

/// The places of a maze that a table may list.
#[derive(Clone, Copy)]
enum Places {
    /// Rows and columns that begin at `first`, and are `pitch` apart.
    Table { rows: usize, cols: usize, first: usize, pitch: usize },
    /// Only so many open places, in reading order.
    Open(usize),
}

impl Places {
    /// The ways to list the places of a maze, the likeliest first.
    fn of(maze: &Maze) -> Vec<Self> {
        let (rows, cols) = (maze.height(), maze.width());
        let mut all = vec![Self::Table { rows, cols, first: 0, pitch: 1 }];
        // A maze that was carved on a grid has a room in every other cell.
        if maze.generated && maze.grid().is_some() {
            let first = usize::from(maze.odd_rooms);
            let rooms = |cells: usize| (cells + 1 - first) / 2;
            all.push(Self::Table { rows: rooms(rows), cols: rooms(cols), first, pitch: 2 });
        }
        all.push(Self::Open(open_places(maze).count()));
        all
    }

    /// The entries in one step of a table of this shape, if that lists these places.
    fn stride(self, shape: &[usize]) -> Option<usize> {
        let count = match self {
            Self::Table { rows, cols, .. } if shape.len() <= 3 && shape.ends_with(&[rows, cols]) => {
                return Some(rows * cols);
            }
            Self::Table { rows, cols, .. } => rows * cols,
            Self::Open(count) => count,
        };
        // A flat list may be saved as a column.
        (shape.len() <= 2 && shape.ends_with(&[count]) || shape == [count, 1]).then_some(count)
    }

    fn indices(self, maze: &Maze) -> Vec<u32> {
        let mut indices = vec![NONE; maze.board.nodes()];
        for (rank, node) in open_places(maze).enumerate() {
            let Pos { row, col } = maze.board.pos(node);
            indices[node as usize] = match self {
                Self::Open(_) => rank as u32,
                Self::Table { cols, first, pitch, .. } if row % pitch == first && col % pitch == first => {
                    (row / pitch * cols + col / pitch) as u32
                }
                Self::Table { .. } => NONE,
            };
        }
        indices
    }
}

fn open_places(maze: &Maze) -> impl Iterator<Item = u32> {
    maze.board.open_nodes().filter(|&node| !maze.rooms().is_some_and(|rooms| rooms.is_tunnel(node)))
}

/// Whether a table of this shape lists the places of a maze.
pub(super) fn fits(shape: &[usize], maze: &Maze) -> bool {
    Places::of(maze).into_iter().any(|places| places.stride(shape).is_some())
}

/// As in "3 by 4".
pub(super) fn spell_shape(shape: &[usize]) -> String {
    match shape {
        [entries] => format!("{entries} entries"),
        _ => shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" by "),
    }
}

/// Why a table, which was given as `option`, does not fit a maze.
pub(super) fn misfit(shape: &[usize], maze: &Maze, option: &str) -> Error {
    let (rows, cols) = (maze.height(), maze.width());
    let table = if shape.len() == 1 { "is a list of" } else { "has the shape" };
    let message =
        format!("the table {table} {}, and the board has {rows} rows by {cols} columns", spell_shape(shape));
    let is_transposed = |places: Places| match places {
        Places::Table { rows, cols, .. } => shape.windows(2).any(|sides| sides == [cols, rows]),
        Places::Open(_) => false,
    };
    let hint = if rows != cols && Places::of(maze).into_iter().any(is_transposed) {
        format!("transposing would fit: give `{option}` rows first, and then columns")
    } else {
        let cells = rows * cols;
        format!("give `{option}` a table of {rows} by {cols} or a list of {cells}, with any steps in front")
    };
    Error::invalid(message, hint)
}

/// The board of a table of rows and columns. A cell is a wall if its entry `is_wall` in every step.
pub(super) fn board_of(shape: &[usize], is_wall: impl Fn(usize) -> bool) -> Result<Maze> {
    let (steps, rows, cols) = match *shape {
        [rows, cols] => (1, rows, cols),
        [steps, rows, cols] => (steps, rows, cols),
        _ => {
            let message = format!("a table of {} does not say what the board is like", spell_shape(shape));
            return Err(Error::invalid(message, "give a maze file too, or give the table rows and columns"));
        }
    };
    let wall =
        |pos: Pos| (0..steps).all(|step| is_wall((step * rows + pos.row) * cols + pos.col)).then_some(());
    Ok(Grid::from_fn(cols, rows, wall)?.into())
}

impl<T: Copy> Placed<T> {
    pub(super) fn new(shape: &[usize], entries: Arc<Vec<T>>, maze: &Maze, option: &str) -> Result<Self> {
        let fitting = Places::of(maze).into_iter().find_map(|places| Some((places, places.stride(shape)?)));
        let (places, stride) = fitting.ok_or_else(|| misfit(shape, maze, option))?;
        Ok(Self { entries, stride, indices: places.indices(maze).into() })
    }

    /// The index of the last step.
    pub(crate) fn last_step(&self) -> u32 {
        (self.entries.len() / self.stride - 1) as u32
    }

    /// A node's entry at a step, or at the last if there are fewer. A wall has none.
    pub(crate) fn at(&self, node: u32, step: u32) -> Option<T> {
        let index = *self.indices.get(node as usize).filter(|&&index| index != NONE)?;
        Some(self.entries[step.min(self.last_step()) as usize * self.stride + index as usize])
    }

    /// The entries of all open places, in every step.
    pub(crate) fn all(&self) -> impl Iterator<Item = T> + Clone {
        let indices = self.indices.iter().filter(|&&index| index != NONE);
        let steps = self.entries.chunks(self.stride);
        steps.flat_map(move |step| indices.clone().map(|&index| step[index as usize]))
    }
}
