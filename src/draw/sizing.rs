//! From a scene to its geometry, at the size that the params ask for.

use std::sync::Arc;

use super::cells::{GridBuilder, bordered, shown_cells};
use super::downsampled::Downsampled;
use super::footprint::MODEL_CELL;
use super::geometry::{Geometry, GeometryBuilder};
use super::level;
use super::outside::Surround;
use super::params::{CanvasSize, DisplayParams};
use super::placement::Placement;
use super::rooms::{RoomBuilder, SkinnedGridBuilder};
use super::scene::Scene;
use super::style::{Markers, Walls};
use crate::error::{Error, Note, Result};
use crate::maze::Board;
use crate::picture::Point;
use crate::solve::Graph;

fn builder<'a>(scene: &'a Scene, params: &'a DisplayParams) -> Result<Box<dyn GeometryBuilder + 'a>> {
    Ok(match &scene.maze.board {
        Board::Cells(grid, _) if SkinnedGridBuilder::is_needed(params) => {
            Box::new(SkinnedGridBuilder::new(scene, grid, params)?)
        }
        Board::Cells(grid, _) => {
            Box::new(GridBuilder::new(scene, grid, params, params.border_of(&scene.maze))?)
        }
        Board::Rooms(rooms) => Box::new(RoomBuilder::new(scene, rooms, params)?),
    })
}

impl Scene {
    /// The params with what the maze's file chooses and its fields need, wherever the user has not.
    pub(crate) fn with_defaults(&self, given: &DisplayParams, moving: bool) -> Result<DisplayParams> {
        let mut params = given.clone();
        level::add_defaults(&self.maze, &mut params, moving)?;
        self.add_needs(given, &mut params);
        // Ends that a file marks are part of what it holds, so even a style with no markers shows them.
        if self.maze.has_marked_ends && params.markers.is_none() && params.chosen_markers() == Markers::None {
            params.markers = Some(Markers::Dots);
        }
        Ok(params)
    }

    /// The width and the height that the scene is drawn at, in some unit.
    pub(crate) fn proportions(&self, params: &DisplayParams) -> Result<Point> {
        let (width, height) = builder(self, params)?.footprint().extent(MODEL_CELL);
        Ok(Point::new(width as f32, height as f32))
    }
}

/// The maze's place on its canvas, and its geometry there.
pub(super) fn build(
    scene: &Scene,
    params: &DisplayParams,
    moving: bool,
    notes: &mut Vec<Note>,
) -> Result<(Placement, Arc<dyn Geometry>)> {
    let maze = &scene.maze;
    // Only a geometry knows which way the doors face.
    let surround = match params.chosen_markers() {
        Markers::Outside => Some(Surround::new(maze, &builder(scene, params)?.model()?, params)?),
        _ => None,
    };
    let builder = builder(scene, params)?;
    let mut placement = Placement::new(builder.footprint(), surround, params, moving)?;
    let enlarged = maze.grid().filter(|_| !moving && may_enlarge(scene, params, &placement));
    if enlarged.is_some() {
        placement = placement.filled(builder.footprint(), params)?;
    }
    let area = placement.area();
    if let Some(cell) = placement.cell {
        return Ok((placement, builder.build(cell, (area.x, area.y), notes)?));
    }
    if !scene.layers.is_empty() || maze.history.is_some() && moving {
        return Err(Error::unsupported(
            "the maze has more cells than pixels, so neither layers nor carving can show",
            "raise `fit`, lower `size`, or drop `carve`",
        ));
    }
    let bordered = enlarged.map(|grid| bordered(maze, grid, params, params.border_of(maze)));
    let enlarged = bordered.as_ref().map(|bordered| (&bordered.grid, shown_cells(maze, bordered)));
    Ok((placement, Arc::new(Downsampled::new(builder.model()?, maze.board.nodes(), area, enlarged)?)))
}

/// Whether a board's cells are so small that they are only plain pixels, and may as well be of uneven
/// sizes. From three pixels up, cells of whole pixels never waste a quarter of the canvas.
fn may_enlarge(scene: &Scene, params: &DisplayParams, placement: &Placement) -> bool {
    let is_fat = params.walls.unwrap_or(params.style.preset().walls) == Walls::Fat;
    let is_plain = scene.layers.is_empty()
        && scene.values.is_none()
        && params.skin.is_none()
        && placement.surround.is_none();
    is_plain
        && matches!(params.size, Some(CanvasSize::Fit(..)))
        && params.largest_cell.is_none()
        && placement.cell.is_some_and(|cell| cell == 1.0 || (cell == 2.0 && is_fat))
}
