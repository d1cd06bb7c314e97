//! How large a recipe's maze will be.

use super::recipe::{MazeSize, Recipe};
use super::tiling::{Tiling, Topology};
use crate::error::{Error, Result};
use crate::grid::Grid;

/// The size of a maze that has not been made yet.
#[derive(Clone, Copy)]
pub(crate) struct Dimensions {
    /// `None` for a grid of cells.
    pub tiling: Option<Tiling>,
    pub width: usize,
    pub height: usize,
    /// Its cells, or its rooms.
    pub nodes: u64,
}

impl Recipe {
    /// `None` under a mask, where it is not known yet.
    pub(crate) fn dimensions(&self) -> Result<Option<Dimensions>> {
        if let (Some(level), None, None) = (self.level, self.size, &self.mask) {
            let (width, height) = self.size_for_level(level, 1.0)?;
            return self.clone().size(width, height).dimensions();
        }
        if self.is_plain() {
            let (width, height) = self.size_in_cells();
            return Ok(Some(Dimensions {
                tiling: None,
                width,
                height,
                nodes: Grid::check_size(width, height)? as u64,
            }));
        }
        if self.mask.is_some() {
            return Ok(None);
        }
        let (width, height) = self.size_in_rooms()?.unwrap_or(self.tiling.usual_size());
        let nodes = Topology::new(self.tiling, width, height)?.rooms() as u64;
        Ok(Some(Dimensions { tiling: Some(self.tiling), width, height, nodes }))
    }

    /// Whether the maze is a grid of cells, and not a set of rooms.
    pub(super) fn is_plain(&self) -> bool {
        self.tiling.is_square() && self.mask.is_none() && self.weave == 0.0
    }

    pub(super) fn size_in_cells(&self) -> (usize, usize) {
        let cells = |rooms: usize| rooms.saturating_mul(2).saturating_sub(1);
        let (width, height) = self.tiling.usual_size();
        match self.size.unwrap_or(MazeSize::Rooms(width, height)) {
            MazeSize::Rooms(width, height) if width > 0 && height > 0 => (cells(width), cells(height)),
            MazeSize::Rooms(width, height) | MazeSize::Cells(width, height) => (width, height),
        }
    }

    pub(super) fn size_in_rooms(&self) -> Result<Option<(usize, usize)>> {
        match self.size {
            Some(MazeSize::Cells(..)) => Err(Error::unsupported(
                "a shaped maze is made of rooms, not cells",
                "use `size`, not `cells`",
            )),
            Some(MazeSize::Rooms(width, height)) => Ok(Some((width, height))),
            None => Ok(None),
        }
    }
}
