//! From a scene to its geometry, at the size that the params ask for.

use std::sync::Arc;

use super::cells::GridBuilder;
use super::downsampled::Downsampled;
use super::geometry::{Geometry, GeometryBuilder};
use super::params::DisplayParams;
use super::placement::Placement;
use super::rooms::RoomBuilder;
use super::scene::Scene;
use crate::error::{Error, Note, Result};
use crate::maze::Board;
use crate::solve::Graph;

/// The maze's place on its canvas, and its geometry there.
pub(super) fn build(
    scene: &Scene,
    params: &DisplayParams,
    moving: bool,
    notes: &mut Vec<Note>,
) -> Result<(Placement, Arc<dyn Geometry>)> {
    let builder: Box<dyn GeometryBuilder> = match &scene.maze.board {
        Board::Cells(grid, _) => Box::new(GridBuilder::new(scene, grid, params)?),
        Board::Rooms(rooms) => Box::new(RoomBuilder::new(scene, rooms, params)?),
    };
    let placement = Placement::new(builder.footprint(), params, moving)?;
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
