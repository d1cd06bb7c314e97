//! Which cells of a bordered grid are the maze's own.

use std::sync::Arc;

use crate::grid::{Grid, Pos};
use crate::maze::{BorderedGrid, History, Maze};
use crate::picture::Area;

/// The maze's own cells within a bordered grid. Positions count the border.
#[derive(Clone)]
pub(in crate::draw) struct Interior {
    pub cols: usize,
    pub rows: usize,
    /// The width of the ring that was added.
    pub inset: usize,
    pub history: Option<Arc<History>>,
}

impl Interior {
    pub(in crate::draw) fn new(maze: &Maze, bordered: &BorderedGrid) -> Self {
        Self { cols: maze.width(), rows: maze.height(), inset: bordered.inset, history: maze.history.clone() }
    }

    /// The same cell without the border, unless it is part of the border.
    #[inline]
    pub(super) fn own(&self, pos: Pos) -> Option<Pos> {
        let own = pos.step((-(self.inset as isize), -(self.inset as isize)));
        (own.col < self.cols && own.row < self.rows).then_some(own)
    }

    #[inline]
    pub(in crate::draw) fn node(&self, pos: Pos) -> Option<u32> {
        self.own(pos).map(|own| (own.row * self.cols + own.col) as u32)
    }

    /// Whether a cell of the `bordered` grid is a wall after some steps of carving, or else in the end.
    #[inline]
    pub(in crate::draw) fn is_wall(&self, bordered: &Grid, pos: Pos, carved: Option<u32>) -> bool {
        match (&self.history, carved, self.node(pos)) {
            (Some(history), Some(steps), Some(node)) => history.stands(node as usize, steps),
            _ => bordered.is_wall(pos),
        }
    }
}

/// The cells of a bordered grid that show: all of them, unless an editor's map names a view.
pub(in crate::draw) fn shown_cells(maze: &Maze, bordered: &BorderedGrid) -> Area {
    match maze.tiles.as_ref().and_then(|tiles| tiles.view) {
        Some(view) => view.moved(bordered.inset as i32, bordered.inset as i32),
        None => {
            Area { x: 0, y: 0, width: bordered.grid.width() as u32, height: bordered.grid.height() as u32 }
        }
    }
}
