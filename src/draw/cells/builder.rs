//! A grid with its border, before it has a size.

use std::sync::Arc;

use super::cell_layer::CellLayer;
use super::geometry::GridGeometry;
use super::interior::shown_cells;
use crate::draw::footprint::Footprint;
use crate::draw::geometry::{Geometry, GeometryBuilder};
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::draw::style::Walls;
use crate::error::{Note, NoteKind, Result};
use crate::grid::Grid;
use crate::limits;
use crate::maze::{Border, BorderedGrid, Maze};
use crate::picture::{Area, CellGrid};

/// The [`GeometryBuilder`] of a grid.
pub(in crate::draw) struct GridBuilder<'a> {
    pub scene: &'a Scene,
    pub params: &'a DisplayParams,
    pub bordered: BorderedGrid,
    /// The cells that the bordered grid and the layers cover, counted from the bordered grid's first.
    pub span: Area,
}

/// A maze's grid within a border, which may cut doors in any wall if the params ask for one.
pub(in crate::draw) fn bordered(
    maze: &Maze,
    grid: &Grid,
    params: &DisplayParams,
    border: Border,
) -> BorderedGrid {
    match params.border {
        Some(_) => BorderedGrid::new(maze, grid, border),
        None => BorderedGrid::by_default(maze, grid, border),
    }
}

impl<'a> GridBuilder<'a> {
    pub(in crate::draw) fn new(
        scene: &'a Scene,
        grid: &Grid,
        params: &'a DisplayParams,
        border: Border,
    ) -> Result<Self> {
        let bordered = bordered(&scene.maze, grid, params, border);
        let (mut span, inset) = (shown_cells(&scene.maze, &bordered), bordered.inset as i32);
        for layer in &scene.layers {
            let (rows, cols) = layer.offset;
            let farthest = rows.unsigned_abs().max(cols.unsigned_abs()) as u64;
            limits::at_most(farthest, limits::SIDE, "cells of offset", "move the layer nearer")?;
            let (width, height) = (layer.board.maze.width() as u32, layer.board.maze.height() as u32);
            span = span.union(Area { x: cols as i32 + inset, y: rows as i32 + inset, width, height });
        }
        Ok(Self { scene, params, bordered, span })
    }
}

impl GeometryBuilder for GridBuilder<'_> {
    fn footprint(&self) -> Footprint {
        let doors = || self.bordered.doors.iter().flatten();
        let doors = (doors().any(|door| door.outward.1 != 0), doors().any(|door| door.outward.0 != 0));
        Footprint { tiling: None, cols: self.span.width as usize, rows: self.span.height as usize, doors }
    }

    fn build(
        self: Box<Self>,
        cell: f64,
        corner: (i32, i32),
        notes: &mut Vec<Note>,
    ) -> Result<Arc<dyn Geometry>> {
        let Self { scene: Scene { maze, values, .. }, params, bordered, span } = *self;
        let first = CellGrid(Area { x: corner.0, y: corner.1, width: cell as u32, height: cell as u32 });
        let mesh = CellGrid(first.cell(-span.y, -span.x));
        if let Some(grid) = maze.grid().filter(|_| bordered.inset == 0 && params.border.is_none())
            && let Some(door) = bordered.doors.iter().flatten().find(|door| grid.is_wall(door.pos))
        {
            let message = format!("the style cuts a door in the maze's own outer wall, at {}", door.pos);
            notes.push(NoteKind::Misdrawn.note(message, "give `border` closed to keep that wall whole"));
        }
        // Thin walls suit only a maze of rooms. On open ground they would turn obstacles into specks.
        let is_open_ground = || !bordered.parity.has_corridors(&bordered.grid).unwrap_or(maze.walled);
        let needs_fat = params.given_walls().is_none() && !maze.generated && is_open_ground();
        let fat = needs_fat.then(|| params.clone().walls(Walls::Fat));
        let walls = CellLayer::new(maze, values, bordered, fat.as_ref().unwrap_or(params), mesh, notes)?;
        let has_no_lines = walls.board.look.walls == Walls::Fat && params.skin.is_none();
        if has_no_lines && params.weight.is_some() && !maze.generated && params.bold_solution.is_none() {
            let message = "the walls of this board are whole cells, which have no weight";
            notes.push(NoteKind::Ignored.note(message, "set `walls` to thin, or drop `weight`"));
        }
        Ok(Arc::new(GridGeometry::new(walls, maze)))
    }
}
