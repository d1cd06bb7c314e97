//! The two things that a maze can be made of, behind one numbering of nodes.

use std::sync::Arc;

use kurbo::Point;

use super::rooms::Rooms;
use crate::error::{Error, Result};
use crate::grid::{Directions, Floor, Grid, Pos};
use crate::solve::Graph;

/// A grid of cells or a set of rooms.
#[derive(Clone, Debug)]
pub(crate) enum Board {
    /// A node is a cell.
    Cells(Arc<Grid>, Directions),
    /// A node is a room, or a tunnel under one.
    Rooms(Arc<Rooms>),
}

impl Board {
    pub(crate) fn size(&self) -> (usize, usize) {
        match self {
            Self::Cells(grid, _) => (grid.width(), grid.height()),
            Self::Rooms(rooms) => (rooms.width(), rooms.height()),
        }
    }

    pub(crate) fn pos(&self, node: u32) -> Pos {
        match self {
            Self::Cells(grid, _) => grid.pos(node as usize),
            Self::Rooms(rooms) => rooms.topology.pos(rooms.room_of(node)),
        }
    }

    /// Where a node lies on the page.
    pub(super) fn centre(&self, node: u32) -> Point {
        match self {
            Self::Cells(..) => Point::new(self.pos(node).col as f64, self.pos(node).row as f64),
            Self::Rooms(rooms) => rooms.topology.centre(rooms.room_of(node)),
        }
    }

    /// The node at a place, or an error that calls the place `what`.
    pub(crate) fn node(&self, pos: Pos, what: &str) -> Result<u32> {
        match self {
            Self::Cells(grid, _) => grid.require(pos, what).map(|index| index as u32),
            Self::Rooms(rooms) => rooms.require(pos, what),
        }
    }

    /// Turns a cell into a wall or into floor.
    pub(super) fn set_wall(&mut self, node: u32, wall: bool) -> Result<()> {
        let Self::Cells(grid, _) = self else {
            return Err(Error::unsupported(
                "a room of a shaped maze cannot become a wall or floor",
                "use a plain square maze or a grid",
            ));
        };
        let pos = grid.pos(node as usize);
        Arc::make_mut(grid).set_wall(pos, wall);
        Ok(())
    }

    pub(crate) fn open_nodes(&self) -> impl DoubleEndedIterator<Item = u32> {
        (0..self.nodes() as u32).filter(|&node| self.is_open(node))
    }
}

impl Graph for Board {
    fn nodes(&self) -> usize {
        match self {
            Self::Cells(grid, _) => grid.cells(),
            Self::Rooms(rooms) => rooms.nodes(),
        }
    }

    fn is_open(&self, node: u32) -> bool {
        match self {
            Self::Cells(grid, directions) => Floor(grid, *directions).is_open(node),
            Self::Rooms(rooms) => rooms.is_open(node),
        }
    }

    #[inline]
    fn neighbours(&self, node: u32, visit: impl FnMut(u32)) {
        match self {
            Self::Cells(grid, directions) => Floor(grid, *directions).neighbours(node, visit),
            Self::Rooms(rooms) => rooms.neighbours(node, visit),
        }
    }
}
