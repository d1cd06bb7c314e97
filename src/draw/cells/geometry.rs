//! Where the nodes of a grid lie, and how paint looks on them.

use std::sync::Arc;

use super::cell_layer::CellLayer;
use super::interior::Interior;
use super::placed_board::PlacedBoard;
use crate::draw::bend;
use crate::draw::geometry::{
    Doorway, Geometry, Metrics, NodeTest, Overlay, Paint, WallContent, bits, strokes,
};
use crate::draw::style::Walls;
use crate::grid::{Directions, Pos};
use crate::maze::{Door, Maze};
use crate::picture::{CellGrid, Content, Key, Lattice, Mark, Path, Point, Rect};

/// The step that each bit of a line's ways stands for.
const STEPS: &[(isize, isize)] = Directions::Eight.steps();
/// The ways from this bit up run a whole cell, to the middle of a door.
const DOOR: u32 = 1 << STEPS.len();
/// A key holds an overlay's number, and above that a bit for each side on which the board ends.
const EDGE_BITS: [u32; 4] = [32, 33, 34, 35];

/// A step of rows and columns as a direction.
pub(in crate::draw) fn offset((rows, cols): (isize, isize)) -> Point {
    Point::new(cols as f32, rows as f32)
}

/// The [`Geometry`] of a grid.
pub(super) struct GridGeometry {
    walls: Arc<CellLayer>,
    metrics: Metrics,
}

impl GridGeometry {
    pub(super) fn new(walls: CellLayer, maze: &Maze) -> Self {
        let (board, look) = (&walls.board, walls.board.look);
        let wall = if look.walls == Walls::Thin { look.weight } else { look.cell };
        let doorway = |door: Option<Door>, end: Pos| {
            let (door, end) = (door?, board.bordered.place(end));
            let outward = offset(door.outward);
            let way = STEPS.iter().position(|&step| end.step(step) == door.pos).map_or(0, |way| DOOR << way);
            Some(Doorway { at: board.centre(door.pos) + outward * (wall / 2.0), outward, way })
        };
        let [entrance, exit] = board.bordered.doors;
        let metrics = Metrics {
            look,
            wall,
            corridor: 2.0 * look.cell - wall,
            label: look.cell,
            grain: look.cell,
            dig_reach: 2.0 * look.cell + walls.spill(),
            walls_on_top: false,
            doorways: [doorway(entrance, maze.start()), doorway(exit, maze.goal())],
        };
        Self { walls: Arc::new(walls), metrics }
    }

    fn board(&self) -> &PlacedBoard {
        &self.walls.board
    }

    /// A node's cell, with the border counted.
    fn pos(&self, node: u32) -> Pos {
        let width = self.board().interior.cols as u32;
        self.board().bordered.place(Pos::new((node / width) as usize, (node % width) as usize))
    }

    /// `edges` tells where the board ends beside the cell, if that matters to the paint.
    fn marks(&self, paint: Paint, edges: [bool; 4]) -> Vec<Mark> {
        let look = &self.metrics.look;
        let (cell, centre) = (look.cell, Point::new(look.centre, look.centre));
        match paint {
            Paint::Wash(color) if look.walls == Walls::Thin => {
                let (near, far) = (look.centre.floor() - cell, look.centre.floor() + cell);
                let [top, left] = [edges[0], edges[2]].map(|edge| if edge { 0.0 } else { near });
                let [bottom, right] = [edges[1], edges[3]].map(|edge| if edge { cell } else { far });
                vec![Mark::rect((left, top), (right - left, bottom - top), color)]
            }
            Paint::Floor(color) | Paint::Wash(color) => vec![Mark::rect((0.0, 0.0), (cell, cell), color)],
            // It runs through a room, from the middle of one slot to that of the next.
            Paint::Line { ways, pens, round: true } => {
                let gates: Vec<_> =
                    bits(ways).map(|way| offset(STEPS[way])).map(|out| (centre + out * cell, out)).collect();
                strokes(&bend::through(centre, &gates), pens)
            }
            Paint::Line { ways, pens, round: false } => {
                let arm = |way: usize| {
                    let length = if way < STEPS.len() { cell / 2.0 } else { cell };
                    Path::through([centre, centre + offset(STEPS[way % STEPS.len()]) * length])
                };
                strokes(&bits(ways).map(arm).collect::<Vec<_>>(), pens)
            }
            Paint::Label(marks) => marks.iter().map(|mark| mark.moved(centre)).collect(),
        }
    }
}

impl Geometry for GridGeometry {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn walls(self: Arc<Self>, carved: Option<u32>) -> WallContent {
        self.walls.clone().content(carved)
    }

    fn walls_without(self: Arc<Self>, carved: Option<u32>, gone: Arc<NodeTest>) -> WallContent {
        let mut content = self.clone().walls(carved);
        if let Content::Lattice(lattice) = &mut content.walls {
            let (interior, whole) = (self.board().interior.clone(), lattice.keys.clone());
            lattice.keys = Arc::new(move |row, first, keys| {
                whole(row, first, keys);
                for (col, key) in (first..).zip(keys) {
                    if interior.node(Pos::new(row, col)).is_some_and(&*gone) {
                        *key = 0;
                    }
                }
            });
        }
        content
    }

    fn overlay(self: Arc<Self>, overlay: Overlay) -> Content {
        let look = self.metrics.look;
        // Between thin walls, each room's wash takes in half of the slots around it.
        let (spill, rooms_only) = match overlay.sample() {
            Paint::Wash(_) if look.walls == Walls::Thin => (look.cell / 2.0 + 1.0, true),
            Paint::Line { pens, round, .. } => ((look.cell + pens[0].0) / 2.0 + 0.5, round),
            _ => (0.0, false),
        };
        let (Overlay { number, paint }, walls) = (overlay, self.walls.clone());
        let Interior { cols, rows, inset, .. } = self.board().interior;
        let mesh = CellGrid(self.board().mesh.cell(inset as i32, inset as i32));
        let keys = move |row: usize, first: usize, keys: &mut [Key]| {
            let board = &walls.board;
            for (col, key) in (first..).zip(keys) {
                *key = number((row * cols + col) as u32).into();
                if rooms_only && *key != 0 {
                    let pos = board.bordered.place(Pos::new(row, col));
                    let edges = board.edges(pos).into_iter().zip(EDGE_BITS);
                    let edges: Key = edges.map(|(edge, bit)| Key::from(edge) << bit).sum();
                    let is_room = board.bordered.parity.wall_lines(pos) == (false, false);
                    *key = if is_room { *key | edges } else { 0 };
                }
            }
        };
        let stamp = move |key: Key| self.marks(paint(key as u32), EDGE_BITS.map(|bit| key >> bit & 1 == 1));
        let (keys, stamp) = (Arc::new(keys), Arc::new(stamp));
        Content::Lattice(Lattice { mesh, rows, cols, spill, kinds: Key::MAX, keys, stamp })
    }

    fn centre(&self, node: u32) -> Point {
        self.board().centre(self.pos(node))
    }

    fn bounds(&self, node: u32) -> Rect {
        let pos = self.pos(node);
        self.board().mesh.cell(pos.row as i32, pos.col as i32).rect()
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        let (from, to) = (self.pos(from), self.pos(to));
        STEPS.iter().position(|&step| from.step(step) == to).map_or(0, |way| 1 << way)
    }

    /// Rooms and pillars alternate, which would make a moiré with the pixels. So each point gets
    /// the mean of two by two cells.
    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        let (grid, half) = (&self.board().bordered.grid, self.metrics.look.cell / 2.0);
        let (width, height) = (grid.width(), grid.height());
        let column = |row: usize, col: usize| {
            let col = col.min(width - 1);
            u8::from(grid.is_wall((row, col))) + u8::from(grid.is_wall(((row + 1).min(height - 1), col)))
        };
        for row in 0..(height - 1).max(1) {
            let mut left = column(row, 0);
            for col in 0..(width - 1).max(1) {
                let right = column(row, col + 1);
                let between = self.board().centre(Pos::new(row, col)) + Point::new(half, half);
                report(between, f32::from(left + right) / 4.0);
                left = right;
            }
        }
    }
}
