//! From a scene to its geometry, at the size that the params ask for.

use std::borrow::Cow;
use std::sync::Arc;

use super::cells::{GridBuilder, bordered};
use super::downsampled::Downsampled;
use super::geometry::{Geometry, GeometryBuilder};
use super::outside::Surround;
use super::params::{CanvasSize, DisplayParams};
use super::placement::Placement;
use super::rooms::{RoomBuilder, SkinnedGridBuilder};
use super::scene::Scene;
use super::style::{Markers, Walls};
use crate::error::{Error, Note, Result};
use crate::maze::Board;
use crate::picture::{Area, Point};
use crate::solve::Graph;

fn builder<'a>(scene: &'a Scene, params: &'a DisplayParams) -> Result<Box<dyn GeometryBuilder + 'a>> {
    Ok(match &scene.maze.board {
        Board::Cells(grid, _) if SkinnedGridBuilder::is_needed(params) => {
            Box::new(SkinnedGridBuilder::new(scene, grid, params)?)
        }
        Board::Cells(grid, _) => Box::new(GridBuilder::new(scene, grid, params)?),
        Board::Rooms(rooms) => Box::new(RoomBuilder::new(scene, rooms, params)?),
    })
}

impl Scene {
    /// The params with what the maze's file chooses and its fields need, wherever the user has not.
    pub(crate) fn with_defaults<'a>(
        &self,
        params: &'a DisplayParams,
        moving: bool,
    ) -> Result<Cow<'a, DisplayParams>> {
        let (given, mut params) = (params, super::tiles::with_defaults(&self.maze, params, moving)?);
        self.add_needs(given, params.to_mut());
        // Ends that a file marks are part of what it holds, so even a style with no markers shows them.
        if self.maze.has_marked_ends && params.markers.is_none() && params.chosen_markers() == Markers::None {
            params.to_mut().markers = Some(Markers::Dots);
        }
        Ok(params)
    }

    /// The width and the height that the scene is drawn at, in some unit.
    pub(crate) fn proportions(&self, params: &DisplayParams) -> Result<Point> {
        let (width, height) = builder(self, params)?.footprint().extent(Placement::MODEL_CELL);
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
    // Only a geometry knows which way the doors face.
    let surround = (params.chosen_markers() == Markers::Outside).then(|| {
        let builder = builder(scene, params)?;
        let extent = builder.footprint().extent(Placement::MODEL_CELL);
        let model = builder.build(Placement::MODEL_CELL, (0, 0), &mut Vec::new())?;
        Surround::new(&scene.maze, &*model, extent, params)
    });
    let builder = builder(scene, params)?;
    let mut placement = Placement::new(builder.footprint(), surround.transpose()?, params, moving)?;
    let enlarged = scene.maze.grid().filter(|_| !moving && may_enlarge(scene, params, &placement));
    if enlarged.is_some() {
        placement = placement.filled(builder.footprint(), params)?;
    }
    let area = placement.area();
    if let Some(cell) = placement.cell {
        return Ok((placement, builder.build(cell, (area.x, area.y), notes)?));
    }
    if !scene.layers.is_empty() || scene.maze.history.is_some() && moving {
        return Err(Error::unsupported(
            "the maze has more cells than pixels, so neither layers nor carving can show",
            "raise `fit`, lower `size`, or drop `carve`",
        ));
    }
    let extent = builder.footprint().extent(Placement::MODEL_CELL);
    let model = builder.build(Placement::MODEL_CELL, (0, 0), &mut Vec::new())?;
    let enlarged = enlarged.map(|grid| bordered(&scene.maze, grid, params, params.border_of(&scene.maze)));
    let enlarged = enlarged.as_ref().map(|bordered| {
        let (grid, inset) = (&bordered.grid, bordered.inset as i32);
        let whole = Area { x: 0, y: 0, width: grid.width() as u32, height: grid.height() as u32 };
        (
            grid,
            scene
                .maze
                .tiles
                .as_ref()
                .and_then(|tiles| tiles.view)
                .map_or(whole, |view| view.moved(inset, inset)),
        )
    });
    Ok((placement, Arc::new(Downsampled::new(model, extent, scene.maze.board.nodes(), area, enlarged)?)))
}

/// Whether a board's cells are so small in their frame that they are only plain pixels, and may as
/// well be of uneven sizes. From three pixels up, whole ones never waste a quarter of the frame.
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
