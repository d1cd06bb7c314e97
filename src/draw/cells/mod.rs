//! The geometry of a grid: square cells, inside a border, under any layers.

mod cell_layer;
mod stamps;

use std::sync::Arc;

use cell_layer::CellLayer;

use super::footprint::Footprint;
use super::geometry::{Doorway, Geometry, GeometryBuilder, Metrics, Overlay, Paint, bits};
use super::{DisplayParams, Layer, Scene, Walls};
use crate::grid::{Directions, Grid, Pos};
use crate::maze::{Border, BorderedGrid, Door};
use crate::picture::{Area, CellGrid, Content, Group, Key, Lattice, Mark, Path, Point, Rect};
use crate::{Note, Result, limits};

pub(super) struct GridBuilder<'a> {
    scene: &'a Scene,
    params: &'a DisplayParams,
    frame: BorderedGrid,
    /// The cells that the framed board and the layers overlay, from the framed board's first.
    span: Area,
}

impl<'a> GridBuilder<'a> {
    pub(super) fn new(scene: &'a Scene, grid: &Grid, params: &'a DisplayParams) -> Result<Self> {
        let frame = scene.maze.frame(grid, params.border.unwrap_or(params.style.border()));
        let mut span =
            Area { x: 0, y: 0, width: frame.grid.width() as u32, height: frame.grid.height() as u32 };
        for layer in &scene.layers {
            span = span.union(cells_of(layer, frame.inset)?);
        }
        Ok(Self { scene, params, frame, span })
    }
}

/// Where a layer lies on the framed board.
fn cells_of(layer: &Layer, inset: usize) -> Result<Area> {
    let place = |offset: isize| {
        limits::at_most(
            offset.unsigned_abs() as u64,
            limits::SIDE,
            "cells of offset",
            "move the layer nearer",
        )
        .map(|()| offset as i32 + inset as i32)
    };
    let (width, height) = (layer.maze.width() as u32, layer.maze.height() as u32);
    Ok(Area { x: place(layer.offset.1)?, y: place(layer.offset.0)?, width, height })
}

impl GeometryBuilder for GridBuilder<'_> {
    fn footprint(&self) -> Footprint {
        let doors = || self.frame.doors.iter().flatten();
        let doors = (doors().any(|door| door.outward.1 != 0), doors().any(|door| door.outward.0 != 0));
        Footprint { tiling: None, cols: self.span.width as usize, rows: self.span.height as usize, doors }
    }

    fn build(
        self: Box<Self>,
        cell: f64,
        corner: (i32, i32),
        notes: &mut Vec<Note>,
    ) -> Result<Arc<dyn Geometry>> {
        let Self { scene, params, frame, span } = *self;
        let first = CellGrid(Area { x: corner.0, y: corner.1, width: cell as u32, height: cell as u32 });
        let mesh_at = |cells: Area| CellGrid(first.cell(cells.y - span.y, cells.x - span.x));
        let mut layers = Vec::new();
        for layer in &scene.layers {
            let Some(grid) = layer.maze.grid() else { continue };
            let (mesh, bare) = (mesh_at(cells_of(layer, frame.inset)?), layer.maze.frame(grid, Border::None));
            let own = DisplayParams { size: params.size, dpi: params.dpi, ..layer.params.clone() };
            let cell_layer = CellLayer::new(&layer.maze, &layer.values, bare, &own, mesh, notes)?;
            let opacity = limits::within("opacity", layer.opacity, 0.0..=1.0)? as f32;
            layers.extend(Arc::new(cell_layer).groups(None).into_iter().map(|group| Group {
                opacity,
                name: "layer",
                ..group
            }));
        }

        let mesh = mesh_at(Area { x: 0, y: 0, ..span });
        let cell_layer = Arc::new(CellLayer::new(&scene.maze, &scene.values, frame, params, mesh, notes)?);
        let look = cell_layer.look;
        let wall = if look.walls == Walls::Thin { look.weight } else { look.cell };
        let doorway = |door: Option<Door>, end: Pos| {
            let (door, end) = (door?, cell_layer.frame.place(end));
            let outward = offset(door.outward);
            let way = STEPS.iter().position(|&step| end.step(step) == door.pos).map_or(0, |way| DOOR << way);
            Some(Doorway { at: cell_layer.centre(door.pos) + outward * (wall / 2.0), outward, way })
        };
        let metrics = Metrics {
            look,
            wall,
            corridor: 2.0 * look.cell - wall,
            label: look.cell,
            grain: look.cell,
            dig_reach: 2.0 * look.cell + cell_layer.spill(),
            walls_on_top: false,
            doorways: [
                doorway(cell_layer.frame.doors[0], scene.maze.start()),
                doorway(cell_layer.frame.doors[1], scene.maze.goal()),
            ],
        };
        Ok(Arc::new(GridGeometry { cell_layer, layers, metrics }))
    }
}

const STEPS: &[(isize, isize)] = Directions::Eight.steps();
/// The ways from this bit up run a whole cell, to the middle of a door.
const DOOR: u32 = 1 << STEPS.len();

fn offset((rows, cols): (isize, isize)) -> Point {
    Point::new(cols as f32, rows as f32)
}

struct GridGeometry {
    cell_layer: Arc<CellLayer>,
    layers: Vec<Group>,
    metrics: Metrics,
}

impl GridGeometry {
    /// A node's cell on the framed board.
    fn pos(&self, node: u32) -> Pos {
        let width = self.cell_layer.board.0 as u32;
        self.cell_layer.frame.place(Pos::new((node / width) as usize, (node % width) as usize))
    }

    /// `edges` tells where the board ends beside the cell, if that matters to the paint.
    fn marks(&self, paint: Paint, edges: [bool; 4]) -> Vec<Mark> {
        let look = &self.metrics.look;
        let (cell, centre) = (look.cell, Point::new(look.centre, look.centre));
        match paint {
            Paint::Field(color) if look.walls == Walls::Thin => {
                let (near, far) = (look.centre.floor() - cell, look.centre.floor() + cell);
                let [top, left] = [edges[0], edges[2]].map(|edge| if edge { 0.0 } else { near });
                let [bottom, right] = [edges[1], edges[3]].map(|edge| if edge { cell } else { far });
                vec![Mark::rect((left, top), (right - left, bottom - top), color)]
            }
            Paint::Floor(color) | Paint::Field(color) => vec![Mark::rect((0.0, 0.0), (cell, cell), color)],
            Paint::Line { ways, pens } => {
                let arm = |way: usize| {
                    let length = if way < STEPS.len() { cell / 2.0 } else { cell };
                    Path::through([centre, centre + offset(STEPS[way % STEPS.len()]) * length])
                };
                let arms = |(width, color)| bits(ways).map(move |way| Mark::stroke(arm(way), width, color));
                pens.into_iter().flat_map(arms).collect()
            }
            Paint::Label(marks) => marks.iter().map(|mark| mark.moved(centre)).collect(),
        }
    }
}

impl Geometry for GridGeometry {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn walls(self: Arc<Self>, dug: Option<u32>) -> Vec<Group> {
        [self.cell_layer.clone().groups(dug), self.layers.clone()].concat()
    }

    fn overlay(self: Arc<Self>, overlay: Overlay) -> Content {
        let look = self.metrics.look;
        // Between thin walls, each room's field takes in half of the slots around it.
        let (spill, rooms_only) = match overlay.sample() {
            Paint::Field(_) if look.walls == Walls::Thin => (look.cell / 2.0 + 1.0, true),
            Paint::Line { pens, .. } => ((look.cell + pens[0].0) / 2.0 + 0.5, false),
            _ => (0.0, false),
        };
        let (Overlay { number, paint }, cell_layer) = (overlay, self.cell_layer.clone());
        let ((cols, rows), inset) = (cell_layer.board, cell_layer.frame.inset as i32);
        let mesh = CellGrid(cell_layer.mesh.cell(inset, inset));
        let keys = move |row: usize, first: usize, keys: &mut [Key]| {
            for (col, key) in (first..).zip(keys) {
                *key = number((row * cols + col) as u32).into();
                if rooms_only && *key != 0 {
                    let pos = cell_layer.frame.place(Pos::new(row, col));
                    let edges =
                        cell_layer.edges(pos).into_iter().fold(0, |bits, edge| bits << 1 | Key::from(edge));
                    *key = if cell_layer.frame.parity.wall_lines(pos) == (false, false) {
                        *key | edges << 32
                    } else {
                        0
                    };
                }
            }
        };
        let stamp =
            move |key: Key| self.marks(paint(key as u32), [35, 34, 33, 32].map(|bit| key >> bit & 1 == 1));
        Content::Lattice(Lattice {
            mesh,
            rows,
            cols,
            spill,
            kinds: Key::MAX,
            keys: Arc::new(keys),
            stamp: Arc::new(stamp),
        })
    }

    fn centre(&self, node: u32) -> Point {
        self.cell_layer.centre(self.pos(node))
    }

    fn bounds(&self, node: u32) -> Rect {
        let pos = self.pos(node);
        self.cell_layer.mesh.cell(pos.row as i32, pos.col as i32).rect()
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        let (from, to) = (self.pos(from), self.pos(to));
        STEPS.iter().position(|&step| from.step(step) == to).map_or(0, |way| 1 << way)
    }

    /// Rooms and pillars alternate, which is what would beat against the pixels. The mean of each
    /// two by two cells holds none of that.
    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        let (grid, half) = (&self.cell_layer.frame.grid, self.metrics.look.cell / 2.0);
        let (width, height) = (grid.width(), grid.height());
        let column = |row: usize, col: usize| {
            let col = col.min(width - 1);
            u8::from(grid.is_wall((row, col))) + u8::from(grid.is_wall(((row + 1).min(height - 1), col)))
        };
        for row in 0..(height - 1).max(1) {
            let mut left = column(row, 0);
            for col in 0..(width - 1).max(1) {
                let right = column(row, col + 1);
                report(
                    self.cell_layer.centre(Pos::new(row, col)) + Point::new(half, half),
                    f32::from(left + right) / 4.0,
                );
                left = right;
            }
        }
    }
}
