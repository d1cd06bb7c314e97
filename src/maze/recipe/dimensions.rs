//! How large a recipe's maze will be.

use super::{MazeSize, Recipe};
use crate::error::{Error, Result};
use crate::grid::Grid;
use crate::maze::tiling::Topology;
use crate::maze::{Mask, Maze, Tiling};

/// The rooms of a maze of sums and of a sequence, unless told: few, so that each is large.
const ROOMS_FOR_SUMS: usize = 64;
const ROOMS_FOR_SEQUENCE: usize = 120;
/// A long sequence gets so many rooms for each token.
const ROOMS_FOR_TOKEN: usize = 4;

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
        if let (Some(grade), None, None) = (self.level, self.size, &self.mask) {
            let (width, height) = self.size_for_grade(grade, 1.0)?;
            return self.clone().size(width, height).dimensions();
        }
        if self.is_plain() {
            let (width, height) = self.size_in_cells()?;
            let nodes = Grid::check_size(width, height)? as u64;
            return Ok(Some(Dimensions { tiling: None, width, height, nodes }));
        }
        if self.mask.is_some() {
            return Ok(None);
        }
        let (width, height) = self.size_in_rooms()?.unwrap_or(self.tiling.usual_size());
        let nodes = Topology::new(self.tiling, width, height)?.rooms() as u64;
        Ok(Some(Dimensions { tiling: Some(self.tiling), width, height, nodes }))
    }

    /// Whether its grade is what picks its size.
    #[cfg(feature = "pdf")]
    pub(crate) fn is_sized_by_grade(&self) -> bool {
        self.level.is_some() && self.size.is_none()
    }

    /// The number of rooms that its grade asks for, if they may make a rectangle of any proportions.
    #[cfg(feature = "pdf")]
    pub(crate) fn rooms_to_arrange(&self) -> Option<usize> {
        let has_picture = self.mask.is_some() || self.reveal.is_some() || self.photo.is_some();
        if !self.is_sized_by_grade() || has_picture || self.tiling.has_rings() {
            return None;
        }
        let (cols, rows) = self.size_for_grade(self.level?, 1.0).ok()?;
        Some(cols * rows)
    }

    /// Whether the maze is a grid of cells, and not a set of rooms.
    pub(super) fn is_plain(&self) -> bool {
        self.tiling.is_square() && self.mask.is_none() && self.weave == 0.0
    }

    /// The size that a picture or a trail asks for, where none is given.
    fn own_size(&self) -> Result<Option<(usize, usize)>> {
        if let Some(figure) = &self.reveal {
            return figure.to_figure().usual_size().map(Some);
        }
        if let Some(photo) = &self.photo {
            return Ok(Some(photo.usual_size()));
        }
        let rooms = match (&self.sums, &self.sequence) {
            (Some(_), _) => ROOMS_FOR_SUMS,
            (_, Some(_)) => ROOMS_FOR_SEQUENCE.max(ROOMS_FOR_TOKEN * self.tokens_to_pass()),
            _ => return Ok(None),
        };
        // A shape fills about half of its frame. Any other mask needs its own size to be recognised.
        let rooms = match self.mask.as_ref().map(Mask::is_built_in) {
            None => rooms,
            Some(true) => 2 * rooms,
            Some(false) => return Ok(None),
        };
        let ((width, height), (across, down)) = (self.tiling.usual_size(), Tiling::Square.usual_size());
        let side =
            |usual: usize| (usual as f64 * (rooms as f64 / (across * down) as f64).sqrt()).round() as usize;
        Ok(Some((side(width), side(height))))
    }

    /// A size as `size` takes it.
    pub(super) fn spell_size(&self, (width, height): (usize, usize)) -> String {
        if self.tiling.has_rings() { height.to_string() } else { format!("{width}x{height}") }
    }

    pub(super) fn size_in_cells(&self) -> Result<(usize, usize)> {
        if let Some(MazeSize::Cells(width, height)) = self.size {
            return Ok((width, height));
        }
        let cells = |rooms: usize| rooms.saturating_mul(2) - 1;
        Ok(match self.size_in_rooms()?.unwrap_or(self.tiling.usual_size()) {
            (width, height) if width > 0 && height > 0 => (cells(width), cells(height)),
            empty => empty,
        })
    }

    pub(super) fn size_in_rooms(&self) -> Result<Option<(usize, usize)>> {
        match self.size {
            Some(MazeSize::Cells(..)) => Err(Error::unsupported(
                "a shaped maze is made of rooms, not cells",
                "use `size`, not `cells`",
            )),
            Some(MazeSize::Rooms(width, height)) => Ok(Some((width, height))),
            None => self.own_size(),
        }
    }
}

impl Maze {
    /// The columns and rows of rooms, in a maze that a recipe made.
    pub(crate) fn size_in_rooms(&self) -> (usize, usize) {
        let cells_to_a_room = if self.grid().is_some() { 2 } else { 1 };
        (self.width().div_ceil(cells_to_a_room), self.height().div_ceil(cells_to_a_room))
    }
}
