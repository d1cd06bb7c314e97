//! A grid of cells under a curved or pipe skin. Its walls and floors are drawn as those of square
//! rooms, and all else is the grid's own.

use std::sync::Arc;

use super::geometry::RoomGeometry;
use super::layout::RoomLayout;
use super::openings::{CellRooms, Openings, STEPS};
use super::wall_style::WallStyle;
use crate::draw::cells::{GridBuilder, Interior, offset};
use crate::draw::footprint::{Footprint, Spacing};
use crate::draw::geometry::{Doorway, Geometry, GeometryBuilder, Metrics, Overlay, Paint, WallContent};
use crate::draw::indexed::indexed;
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::draw::skin::LineSkin;
use crate::draw::style::Walls;
use crate::error::{Note, Result};
use crate::grid::{Directions, Grid, Pos};
use crate::maze::tiling::Topology;
use crate::maze::{Board, Border, Rooms, Tiling};
use crate::picture::{Content, Group, Mark, Marks, Point, Rect, Stamp};

/// The radius of a pillar that stands alone, in cells.
const POST: f32 = 0.25;

/// A skinned grid with its border, at no size yet.
pub(in crate::draw) struct SkinnedGridBuilder<'a>(GridBuilder<'a>);

impl<'a> SkinnedGridBuilder<'a> {
    /// Whether the params name a skin that is drawn room by room.
    pub(in crate::draw) fn is_needed(params: &DisplayParams) -> bool {
        params.line_skin().is_some_and(LineSkin::draws_rooms)
    }

    pub(in crate::draw) fn new(scene: &'a Scene, grid: &Grid, params: &'a DisplayParams) -> Result<Self> {
        // The outer wall of a tube is part of the tube.
        let is_pipes = params.line_skin() == Some(LineSkin::Pipes);
        let border = match params.border.unwrap_or(params.style.border()) {
            Border::None if is_pipes || params.border.is_none() => Border::Closed,
            border => border,
        };
        GridBuilder::new(scene, grid, params, border).map(Self)
    }
}

impl GeometryBuilder for SkinnedGridBuilder<'_> {
    fn footprint(&self) -> Footprint {
        self.0.footprint()
    }

    fn build(
        self: Box<Self>,
        cell: f64,
        corner: (i32, i32),
        notes: &mut Vec<Note>,
    ) -> Result<Arc<dyn Geometry>> {
        let (maze, bordered, params) = (&self.0.scene.maze, &self.0.bordered, self.0.params);
        let is_post = |&pos: &Pos| !maze.generated && bordered.parity.is_lone_post(&bordered.grid, pos);
        let posts: Vec<Pos> = bordered.grid.positions().filter(is_post).collect();
        let routes_keep_to_rooms = bordered.parity.misdrawn(&bordered.grid).is_none()
            && !matches!(maze.board, Board::Cells(_, Directions::Eight));
        let cells = CellRooms {
            first: Pos::new(bordered.parity.odd_rows.into(), bordered.parity.odd_cols.into()),
            bordered: Arc::new(bordered.grid.clone()),
            interior: Interior::new(maze, bordered),
        };
        let topology = Topology::new(Tiling::Square, cells.rooms().0, cells.rooms().1)?;
        let rooms = Arc::new(Rooms::within(topology, |room| !cells.bordered.is_wall(cells.cell(room))));
        let style = WallStyle::new(&rooms, params, cell)?;
        let thin = params.clone().walls(Walls::Thin).weight(f64::from(style.wall));
        let grid = Box::new(GridBuilder { params: &thin, ..self.0 }).build(cell, corner, notes)?;

        // The first room's corner is the middle of the cell above it and to its left.
        let cells_away = |first: usize| (first as f32 - cells.interior.inset as f32 - 1.0) * cell as f32;
        let first = grid.centre(0) + Point::new(cells_away(cells.first.col), cells_away(cells.first.row));
        let origin = (first.x.floor() as i32, first.y.floor() as i32);
        let nudge = first.x - first.x.floor();
        let layout = RoomLayout::new(rooms, Spacing::new(Tiling::Square, cell), origin, nudge, 0.0);

        let post: Marks =
            vec![Mark::circle((nudge, nudge), (POST * cell as f32).max(style.wall), style.look.wall)].into();
        let stamp = |node| {
            let centre = grid.centre(node);
            Stamp { x: centre.x.floor() as i32, y: centre.y.floor() as i32, marks: post.clone() }
        };
        let posts: Vec<_> = posts.into_iter().filter_map(|pos| cells.interior.node(pos)).map(stamp).collect();
        let posts = (!posts.is_empty()).then(|| Group::new("posts", indexed(posts)));

        let by_side = |doorway: Doorway| match routes_keep_to_rooms {
            true => Doorway { way: way_towards(doorway.outward), ..doorway },
            false => doorway,
        };
        let doorways = grid.metrics().doorways.map(|doorway| doorway.map(by_side));
        let metrics =
            Metrics { label: grid.metrics().label, grain: grid.metrics().grain, ..style.metrics(doorways) };
        let openings = Openings::Cells(cells.clone());
        let rooms = RoomGeometry { layout, style, openings, has_border: true, outline: Vec::new(), metrics };
        Ok(Arc::new(SkinnedGrid { grid, rooms: Arc::new(rooms), cells, posts, routes_keep_to_rooms }))
    }
}

/// The bit of the side of a square room that lies in a direction.
fn way_towards(direction: Point) -> u32 {
    STEPS.iter().position(|&step| offset(step).dot(direction.unit()) > 0.9).map_or(0, |side| 1 << side)
}

/// A skinned grid in pixels. Its nodes are the grid's cells.
struct SkinnedGrid {
    grid: Arc<dyn Geometry>,
    rooms: Arc<RoomGeometry>,
    cells: CellRooms,
    /// A file's pillars that no wall runs to, which rooms do not show.
    posts: Option<Group>,
    /// Whether every route runs from room to room. If not, it may cut across a pillar, so the grid draws it.
    routes_keep_to_rooms: bool,
}

impl Geometry for SkinnedGrid {
    fn metrics(&self) -> &Metrics {
        self.rooms.metrics()
    }

    fn walls(self: Arc<Self>, carved: Option<u32>) -> WallContent {
        let mut content =
            WallContent { walls: self.rooms.wall_lines(carved), ..self.grid.clone().walls(carved) };
        content.over.extend(self.posts.clone());
        content
    }

    /// A slot has no floor of its own, so the rooms beside it show its paint if theirs is weaker.
    fn overlay(self: Arc<Self>, overlay: Overlay) -> Content {
        let slots = match overlay.sample() {
            Paint::Floor(_) => STEPS,
            Paint::Wash(_) => &[],
            Paint::Line { .. } if self.routes_keep_to_rooms => &[],
            // All the lattices of a movie must have cells of one size. Those of the walls are rooms, so the
            // grid's own lattice has to become stamps.
            _ => return self.grid.clone().overlay(overlay).into_stamps(),
        };
        let (cells, of_node) = (self.cells.clone(), overlay.number);
        let number = move |room: u32| {
            let places = slots.iter().chain(&[(0, 0)]).map(|&step| cells.cell(room).step(step));
            places.filter_map(|cell| cells.interior.node(cell)).map(&of_node).max().unwrap_or(0)
        };
        self.rooms.clone().overlay(Overlay { number: Box::new(number), ..overlay })
    }

    fn centre(&self, node: u32) -> Point {
        self.grid.centre(node)
    }

    /// A slot's paint reaches over the rooms beside it, and their arcs a little beyond.
    fn bounds(&self, node: u32) -> Rect {
        Rect::around(self.centre(node), 2.0 * self.metrics().look.cell + 2.0)
    }

    fn own_rect(&self, node: u32) -> Rect {
        self.grid.own_rect(node)
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        match self.routes_keep_to_rooms {
            true => way_towards(self.centre(to) - self.centre(from)),
            false => self.grid.way(from, to),
        }
    }

    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        self.grid.shade(report);
    }
}
