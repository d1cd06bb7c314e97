//! The size of a shaped maze, the weight of its walls, and where its doors are.

use std::ops::Range;
use std::sync::Arc;

use super::geometry::RoomGeometry;
use super::layout::RoomLayout;
use crate::draw::footprint::{Footprint, Spacing};
use crate::draw::geometry::{Doorway, Geometry, GeometryBuilder, Metrics, bits};
use crate::draw::{DisplayParams, Look, Scene, Walls};
use crate::error::{Error, Note, Result};
use crate::maze::{Border, Maze, Rooms};
use crate::picture::{Cap, Point};

/// A maze of rooms with its border, at no size yet.
pub(in crate::draw) struct RoomBuilder<'a> {
    maze: &'a Maze,
    rooms: Arc<Rooms>,
    params: &'a DisplayParams,
    border: Border,
    /// The rows and the columns that a mask leaves in use.
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> RoomBuilder<'a> {
    pub(in crate::draw) fn new(
        scene: &'a Scene,
        rooms: &Arc<Rooms>,
        params: &'a DisplayParams,
    ) -> Result<Self> {
        if params.skin.is_some() || !scene.layers.is_empty() {
            let (what, hint) =
                if params.skin.is_some() { ("skin", "`skin`") } else { ("layer", "the layer") };
            return Err(Error::unsupported(
                format!("a {what} draws cells, and a shaped maze has none"),
                format!("drop {hint}, or use a plain square maze"),
            ));
        }
        // Without its outline, a shape is only a ragged cloud of lines.
        let usual = if params.style.border() == Border::Open { Border::Open } else { Border::Closed };
        let widen = |span: Range<usize>, index: usize| span.start.min(index)..span.end.max(index + 1);
        let nothing = (rooms.height()..0, rooms.width()..0);
        let (rows, cols) =
            rooms.iter().fold(nothing, |(rows, cols), pos| (widen(rows, pos.row), widen(cols, pos.col)));
        let border = params.border.unwrap_or(usual);
        Ok(Self { maze: &scene.maze, rooms: rooms.clone(), params, border, rows, cols })
    }

    /// A door faces away from the middle. At a corner, the start's faces up and the goal's down.
    fn doors(&self, layout: &RoomLayout) -> [Option<(u32, usize)>; 2] {
        if self.border != Border::Open {
            return [None; 2];
        }
        let outer = self.rooms.outer_sides();
        [(self.maze.start, -0.4), (self.maze.goal, 0.4)].map(|(room, downward): (u32, f32)| {
            let (outline, pos) = (layout.room(room), self.rooms.topology.pos(room));
            let aside = |index: usize, span: &Range<usize>| {
                (2.0 * (index - span.start) as f32 + 1.0) / span.len() as f32 - 1.0
            };
            let away = Point::new(aside(pos.col, &self.cols), aside(pos.row, &self.rows) + downward);
            let rank = |&side: &usize| (outline.doorway(side).1.dot(away) * -100.0).round() as i32;
            bits(outer[room as usize].into()).min_by_key(rank).map(|side| (room, side))
        })
    }
}

impl GeometryBuilder for RoomBuilder<'_> {
    fn footprint(&self) -> Footprint {
        let (tiling, open) = (Some(self.rooms.tiling()), self.border == Border::Open);
        Footprint { tiling, cols: self.cols.len(), rows: self.rows.len(), doors: (open, open) }
    }

    fn build(self: Box<Self>, cell: f64, corner: (i32, i32), _: &mut Vec<Note>) -> Result<Arc<dyn Geometry>> {
        let (params, tiling, woven) = (self.params, self.rooms.tiling(), self.rooms.woven);
        let walls = params.walls.unwrap_or(params.style.preset().walls);
        let mut look = Look::new(params, walls, cell)?;
        if params.grid_lines.is_none() {
            look.grid_lines = 0.0;
        }
        let spacing = Spacing::new(tiling, cell);
        let heavy = if woven { 0.16 } else { tiling.spec().fat_wall };
        let wall =
            if walls == Walls::Fat { (heavy * spacing.breadth()).round().max(1.0) } else { look.weight };
        let inset = woven.then(|| (spacing.across * if walls == Walls::Fat { 0.22 } else { 0.18 }).round());

        let [left, _, above] = spacing.padding(cell).map(|padding| padding as i32);
        let (across, down) = (spacing.across as i32, spacing.down as i32);
        let (x, y) = match tiling.has_rings() {
            true => (self.rows.end as i32 * across, self.rows.end as i32 * down),
            false => (-(self.cols.start as i32) * across, -(self.rows.start as i32) * down),
        };
        let nudge = if look.snap || walls == Walls::Fat { (wall / 2.0).fract() } else { 0.0 };
        let origin = (corner.0 + left + x, corner.1 + above + y);
        let layout = RoomLayout { rooms: self.rooms.clone(), spacing, origin, nudge };

        let doors = self.doors(&layout);
        let doorway = |(room, side): (u32, usize)| {
            let (middle, outward) = layout.room(room).doorway(side);
            Doorway { at: middle + outward * (wall / 2.0), outward, way: 1 << side }
        };
        let corridor = spacing.breadth() - 2.0 * inset.unwrap_or(0.0) - wall;
        let metrics = Metrics {
            look,
            wall,
            corridor,
            label: corridor * 0.8,
            grain: spacing.across.max(spacing.down) * 1.5,
            dig_reach: spacing.across.max(spacing.down) + wall,
            walls_on_top: true,
            doorways: doors.map(|door| door.map(doorway)),
        };
        Ok(Arc::new(RoomGeometry {
            history: self.maze.history.clone(),
            border: self.border,
            doors,
            layout,
            inset,
            cap: if walls == Walls::Fat && tiling.is_square() && !woven { Cap::Square } else { Cap::Round },
            metrics,
            rooms: self.rooms,
        }))
    }
}
