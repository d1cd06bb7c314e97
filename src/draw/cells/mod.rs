//! The geometry of a grid: square cells, inside a border, under any layers.

mod stamps;
mod tier;

use std::sync::Arc;

use tier::Tier;

use super::footprint::Footprint;
use super::stage::{Coat, Cover, Gate, Measures, Plot, Stage, bits};
use super::{DisplayParams, Layer, Scene, Walls};
use crate::grid::{Directions, Grid, Pos};
use crate::maze::{Border, Door, Frame};
use crate::picture::{Area, Content, Key, Lattice, Mark, Mesh, Path, Point, Rect, Sheet};
use crate::{Note, Result, limits};

pub(super) struct CellPlot<'a> {
    scene: &'a Scene,
    params: &'a DisplayParams,
    frame: Frame,
    /// The cells that the framed board and the layers cover, from the framed board's first.
    span: Area,
}

impl<'a> CellPlot<'a> {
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

impl Plot for CellPlot<'_> {
    fn footprint(&self) -> Footprint {
        let doors = || self.frame.doors.iter().flatten();
        let doors = (doors().any(|door| door.outward.1 != 0), doors().any(|door| door.outward.0 != 0));
        Footprint { tiling: None, cols: self.span.width as usize, rows: self.span.height as usize, doors }
    }

    fn stage(
        self: Box<Self>,
        cell: f64,
        corner: (i32, i32),
        notes: &mut Vec<Note>,
    ) -> Result<Arc<dyn Stage>> {
        let Self { scene, params, frame, span } = *self;
        let first = Mesh(Area { x: corner.0, y: corner.1, width: cell as u32, height: cell as u32 });
        let mesh_at = |cells: Area| Mesh(first.cell(cells.y - span.y, cells.x - span.x));
        let mut layers = Vec::new();
        for layer in &scene.layers {
            let Some(grid) = layer.maze.grid() else { continue };
            let (mesh, bare) = (mesh_at(cells_of(layer, frame.inset)?), layer.maze.frame(grid, Border::None));
            let own = DisplayParams { size: params.size, dpi: params.dpi, ..layer.params.clone() };
            let tier = Tier::new(&layer.maze, &layer.values, bare, &own, mesh, notes)?;
            let opacity = limits::within("opacity", layer.opacity, 0.0..=1.0)? as f32;
            layers.extend(Arc::new(tier).sheets(None).into_iter().map(|sheet| Sheet {
                opacity,
                name: "layer",
                ..sheet
            }));
        }

        let mesh = mesh_at(Area { x: 0, y: 0, ..span });
        let tier = Arc::new(Tier::new(&scene.maze, &scene.values, frame, params, mesh, notes)?);
        let look = tier.look;
        let wall = if look.walls == Walls::Thin { look.weight } else { look.cell };
        let gate = |door: Option<Door>, end: Pos| {
            let (door, end) = (door?, tier.frame.place(end));
            let outward = offset(door.outward);
            let way = STEPS.iter().position(|&step| end.step(step) == door.pos).map_or(0, |way| DOOR << way);
            Some(Gate { at: tier.centre(door.pos) + outward * (wall / 2.0), outward, way })
        };
        let measures = Measures {
            look,
            wall,
            corridor: 2.0 * look.cell - wall,
            label: look.cell,
            grain: look.cell,
            dig_reach: 2.0 * look.cell + tier.spill(),
            walls_on_top: false,
            gates: [
                gate(tier.frame.doors[0], scene.maze.start()),
                gate(tier.frame.doors[1], scene.maze.goal()),
            ],
        };
        Ok(Arc::new(CellStage { tier, layers, measures }))
    }
}

const STEPS: &[(isize, isize)] = Directions::Eight.steps();
/// The ways from this bit up run a whole cell, to the middle of a door.
const DOOR: u32 = 1 << STEPS.len();

fn offset((rows, cols): (isize, isize)) -> Point {
    Point::new(cols as f32, rows as f32)
}

struct CellStage {
    tier: Arc<Tier>,
    layers: Vec<Sheet>,
    measures: Measures,
}

impl CellStage {
    /// A node's cell on the framed board.
    fn pos(&self, node: u32) -> Pos {
        let width = self.tier.board.0 as u32;
        self.tier.frame.place(Pos::new((node / width) as usize, (node % width) as usize))
    }

    /// `edges` tells where the board ends beside the cell, if that matters to the coat.
    fn marks(&self, coat: Coat, edges: [bool; 4]) -> Vec<Mark> {
        let look = &self.measures.look;
        let (cell, centre) = (look.cell, Point::new(look.centre, look.centre));
        match coat {
            Coat::Field(color) if look.walls == Walls::Thin => {
                let (near, far) = (look.centre.floor() - cell, look.centre.floor() + cell);
                let [top, left] = [edges[0], edges[2]].map(|edge| if edge { 0.0 } else { near });
                let [bottom, right] = [edges[1], edges[3]].map(|edge| if edge { cell } else { far });
                vec![Mark::rect((left, top), (right - left, bottom - top), color)]
            }
            Coat::Floor(color) | Coat::Field(color) => vec![Mark::rect((0.0, 0.0), (cell, cell), color)],
            Coat::Line { ways, pens } => {
                let arm = |way: usize| {
                    let length = if way < STEPS.len() { cell / 2.0 } else { cell };
                    Path::through([centre, centre + offset(STEPS[way % STEPS.len()]) * length])
                };
                let arms = |(width, color)| bits(ways).map(move |way| Mark::stroke(arm(way), width, color));
                pens.into_iter().flat_map(arms).collect()
            }
            Coat::Label(marks) => marks.iter().map(|mark| mark.moved(centre)).collect(),
        }
    }
}

impl Stage for CellStage {
    fn measures(&self) -> &Measures {
        &self.measures
    }

    fn walls(self: Arc<Self>, dug: Option<u32>) -> Vec<Sheet> {
        [self.tier.clone().sheets(dug), self.layers.clone()].concat()
    }

    fn cover(self: Arc<Self>, cover: Cover) -> Content {
        let look = self.measures.look;
        // Between thin walls, each room's field takes in half of the slots around it.
        let (spill, rooms_only) = match cover.sample() {
            Coat::Field(_) if look.walls == Walls::Thin => (look.cell / 2.0 + 1.0, true),
            Coat::Line { pens, .. } => ((look.cell + pens[0].0) / 2.0 + 0.5, false),
            _ => (0.0, false),
        };
        let (Cover { number, coat }, tier) = (cover, self.tier.clone());
        let ((cols, rows), inset) = (tier.board, tier.frame.inset as i32);
        let mesh = Mesh(tier.mesh.cell(inset, inset));
        let keys = move |row: usize, first: usize, keys: &mut [Key]| {
            for (col, key) in (first..).zip(keys) {
                *key = number((row * cols + col) as u32).into();
                if rooms_only && *key != 0 {
                    let pos = tier.frame.place(Pos::new(row, col));
                    let edges = tier.edges(pos).into_iter().fold(0, |bits, edge| bits << 1 | Key::from(edge));
                    *key = if tier.frame.parity.wall_lines(pos) == (false, false) {
                        *key | edges << 32
                    } else {
                        0
                    };
                }
            }
        };
        let stamp =
            move |key: Key| self.marks(coat(key as u32), [35, 34, 33, 32].map(|bit| key >> bit & 1 == 1));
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
        self.tier.centre(self.pos(node))
    }

    fn bounds(&self, node: u32) -> Rect {
        let pos = self.pos(node);
        self.tier.mesh.cell(pos.row as i32, pos.col as i32).rect()
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        let (from, to) = (self.pos(from), self.pos(to));
        STEPS.iter().position(|&step| from.step(step) == to).map_or(0, |way| 1 << way)
    }

    /// Rooms and pillars alternate, which is what would beat against the pixels. The mean of each
    /// two by two cells holds none of that.
    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        let (grid, half) = (&self.tier.frame.grid, self.measures.look.cell / 2.0);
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
                    self.tier.centre(Pos::new(row, col)) + Point::new(half, half),
                    f32::from(left + right) / 4.0,
                );
                left = right;
            }
        }
    }
}
