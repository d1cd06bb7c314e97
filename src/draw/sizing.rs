//! From a scene to its geometry, at the size that the params ask for.

use std::borrow::Cow;
use std::sync::Arc;

use super::cells::GridBuilder;
use super::downsampled::Downsampled;
use super::geometry::{Geometry, GeometryBuilder};
use super::outside::Surround;
use super::params::DisplayParams;
use super::placement::Placement;
use super::rooms::{RoomBuilder, SkinnedGridBuilder};
use super::scene::Scene;
use super::style::Markers;
use crate::error::{Error, Note, Result};
use crate::maze::Board;
use crate::picture::Point;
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
    /// The params with what the maze's file chooses, wherever the user has not.
    pub(crate) fn with_defaults<'a>(
        &self,
        params: &'a DisplayParams,
        moving: bool,
    ) -> Result<Cow<'a, DisplayParams>> {
        let mut params = super::tiles::with_defaults(&self.maze, params, moving)?;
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
    let placement = Placement::new(builder.footprint(), surround.transpose()?, params, moving)?;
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
    Ok((placement, Arc::new(Downsampled::new(model, extent, scene.maze.board.nodes(), area)?)))
}
