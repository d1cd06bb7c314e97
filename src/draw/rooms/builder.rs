//! The size of a shaped maze, the weight of its walls, and where its doors are.

use std::ops::Range;
use std::sync::Arc;

use super::geometry::RoomGeometry;
use super::layout::RoomLayout;
use super::openings::Openings;
use super::wall_style::{WallDrawing, WallStyle};
use crate::draw::footprint::{Footprint, Spacing};
use crate::draw::geometry::{Doorway, Geometry, GeometryBuilder, bits};
use crate::draw::params::DisplayParams;
use crate::draw::scene::Scene;
use crate::draw::skin::LineSkin;
use crate::draw::style::Walls;
use crate::error::{Error, Note, Result};
use crate::maze::rim::{self, RimDoor};
use crate::maze::{Border, Maze, Rooms};
use crate::picture::{Mark, Point};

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
        if !scene.layers.is_empty() {
            return Err(Error::unsupported(
                "a layer draws cells, and a shaped maze has none",
                "drop the layer, or use a plain square maze",
            ));
        }
        if params.skin.is_some()
            && !params.line_skin().is_some_and(|skin| skin.draws_rooms() || skin == LineSkin::Round)
        {
            return Err(Error::unsupported(
                "this skin draws cells, and a shaped maze has none",
                "set `skin` to curved or pipes, or use a plain square maze",
            ));
        }
        // Without its outline, a shape is only a ragged cloud of lines.
        let usual = if params.style.border() == Border::Open { Border::Open } else { Border::Closed };
        let widen = |span: Range<usize>, index: usize| span.start.min(index)..span.end.max(index + 1);
        let nothing = (rooms.height()..0, rooms.width()..0);
        let (rows, cols) = match rooms.rim() {
            Some(_) => (0..rooms.height(), 0..rooms.width()),
            None => {
                rooms.iter().fold(nothing, |(rows, cols), pos| (widen(rows, pos.row), widen(cols, pos.col)))
            }
        };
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

    /// The parts of a smooth outline, and any face. At a door it ends on the walls of a tube.
    fn outline(&self, layout: &RoomLayout, style: &WallStyle, doors: [Option<(u32, usize)>; 2]) -> Vec<Mark> {
        let Some(rim) = self.rooms.rim() else { return Vec::new() };
        let gaps = doors
            .into_iter()
            .filter_map(|door| layout.projection().door(self.rooms.rim_room(door?.0)?))
            .map(|door| match style.drawing {
                WallDrawing::Pipes { radius } => {
                    RimDoor { radius: f64::from(radius / layout.spacing.across), ..door }
                }
                _ => door,
            });
        let parts = layout.projection().outline(rim, &gaps.collect::<Vec<_>>());
        let face = layout.projection().area(&rim::contours(self.rooms.face()));
        let face = (!face.0.is_empty()).then(|| Mark::fill(face, style.look.wall));
        parts.into_iter().map(|part| Mark::stroke(part, style.outline, style.look.wall)).chain(face).collect()
    }
}

impl GeometryBuilder for RoomBuilder<'_> {
    fn footprint(&self) -> Footprint {
        let (tiling, open) = (Some(self.rooms.tiling()), self.border == Border::Open);
        Footprint { tiling, cols: self.cols.len(), rows: self.rows.len(), doors: (open, open) }
    }

    fn build(self: Box<Self>, cell: f64, corner: (i32, i32), _: &mut Vec<Note>) -> Result<Arc<dyn Geometry>> {
        let (tiling, style) = (self.rooms.tiling(), WallStyle::new(&self.rooms, self.params, cell)?);
        let spacing = Spacing::new(tiling, cell);
        let [left, _, above] = spacing.padding(cell).map(|padding| padding as i32);
        let (across, down) = (spacing.across as i32, spacing.down as i32);
        let (x, y) = match tiling.has_rings() {
            true => (self.rows.end as i32 * across, self.rows.end as i32 * down),
            false => (-(self.cols.start as i32) * across, -(self.rows.start as i32) * down),
        };
        let is_crisp = style.look.snap || style.look.walls == Walls::Fat;
        let nudge = if is_crisp { (style.wall / 2.0).fract() } else { 0.0 };
        let origin = (corner.0 + left + x, corner.1 + above + y);
        let layout = RoomLayout::new(self.rooms.clone(), spacing, origin, nudge, style.outset);

        let (doors, has_border) = (self.doors(&layout), self.border != Border::None);
        let border = if self.rooms.rim().is_some() { style.outline } else { style.wall };
        let doorway = |(room, side): (u32, usize)| {
            let (middle, outward) = layout.room(room).doorway(side);
            Doorway { at: middle + outward * (border / 2.0), outward, way: 1 << side }
        };
        let metrics = style.metrics(doors.map(|door| door.map(doorway)));
        let outline = if has_border { self.outline(&layout, &style, doors) } else { Vec::new() };
        let openings = Openings::Rooms { rooms: self.rooms, history: self.maze.history.clone(), doors };
        Ok(Arc::new(RoomGeometry { layout, style, openings, has_border, outline, metrics }))
    }
}
