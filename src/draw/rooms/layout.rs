//! Where each room lies on the canvas, and how a stamp is put on every one.

use std::ops::Range;
use std::sync::Arc;

use super::clipped::{Clipped, Projection};
use super::openings::sides_where;
use super::polar::Disc;
use super::polygon::Polygon;
use super::room::Room;
use crate::draw::footprint::Spacing;
use crate::grid::Pos;
use crate::maze::Rooms;
use crate::picture::{Area, CellGrid, Content, Key, Lattice, Mark, Point, Rect};

/// Rooms with a size and a place.
#[derive(Clone)]
pub(super) struct RoomLayout {
    pub rooms: Arc<Rooms>,
    pub spacing: Spacing,
    /// The corner of room 0,0, or the hub of a polar maze.
    pub origin: (i32, i32),
    /// Half a pixel, where that keeps lines of an odd width crisp.
    pub nudge: f32,
    /// How far outside its true place a smooth outline is drawn.
    outset: f32,
    /// How far the drawing of a room along a smooth outline may reach beyond its floor.
    pub overreach: f32,
    /// The rooms that have taken in pieces far from their cells, with their bounds.
    sprawling: Arc<[(u32, Rect)]>,
}

impl RoomLayout {
    pub(super) fn new(
        rooms: Arc<Rooms>,
        spacing: Spacing,
        origin: (i32, i32),
        nudge: f32,
        outset: f32,
    ) -> Self {
        // A tube turns around the room's centre, which may be close to its edge.
        let overreach = if rooms.rim().is_some() { 2.0 * outset } else { 0.0 };
        let layout = Self { rooms, spacing, origin, nudge, outset, overreach, sprawling: Arc::new([]) };
        let rim = layout.rooms.rim().into_iter().flat_map(|rim| rim.rooms.keys());
        let bounded = rim.map(|&room| (room, layout.room(room).floor(0.0).bounds().grown(overreach)));
        let sprawling = bounded.filter(|&(room, bounds)| {
            let place = layout.cells().cell(layout.pos(room).row as i32, layout.pos(room).col as i32);
            let usual = place.rect().grown(layout.spill());
            usual.union(bounds) != usual
        });
        Self { sprawling: sprawling.collect(), ..layout.clone() }
    }

    fn pos(&self, room: u32) -> Pos {
        self.rooms.topology.pos(room)
    }

    /// The places of rooms in rows and columns.
    fn cells(&self) -> CellGrid {
        let (x, y) = self.origin;
        CellGrid(Area { x, y, width: self.spacing.across as u32, height: self.spacing.down as u32 })
    }

    /// How far a room reaches beyond its place, unless it sprawls.
    fn spill(&self) -> f32 {
        let slivers = if self.rooms.rim().is_some() { self.spacing.breadth() } else { 0.0 };
        self.spacing.overhang().into_iter().fold(0.0, f64::max) as f32 + self.nudge + slivers
    }

    pub(super) fn projection(&self) -> Projection {
        let Spacing { tiling, across, down } = self.spacing;
        let scale = Point::new(across, down / tiling.spec().row_pitch as f32);
        Projection { origin: self.at(0.0, 0.0), scale, outset: f64::from(self.outset / across) }
    }

    /// At least the rooms that touch a rectangle.
    pub(super) fn near(&self, rect: Rect) -> Vec<u32> {
        if self.rooms.tiling().has_rings() {
            return self.disc().near(rect).collect();
        }
        let (rows, cols) = self.cells().cover(rect.grown(self.spill()));
        let within =
            |span: Range<i32>, count: usize| span.start.max(0) as u32..span.end.clamp(0, count as i32) as u32;
        let (width, cols) = (self.rooms.width() as u32, within(cols, self.rooms.width()));
        let placed =
            within(rows, self.rooms.height()).flat_map(|row| cols.clone().map(move |col| row * width + col));
        let sprawling =
            self.sprawling.iter().filter(|(_, bounds)| bounds.overlaps(rect)).map(|&(room, _)| room);
        let mut near: Vec<u32> = placed.filter(|&room| self.rooms.contains(room)).chain(sprawling).collect();
        near.sort_unstable();
        near.dedup();
        near
    }

    /// The sides that a room draws. Of two rooms, the later draws the side between them.
    pub(super) fn own_sides(&self, room: u32, has_border: bool) -> u32 {
        let (topology, pos) = (&self.rooms.topology, self.pos(room));
        let beyond = |side: usize| topology.beyond(pos, side).filter(|&next| self.rooms.contains(next));
        sides_where(topology.sides(pos), |side| beyond(side).map_or(has_border, |next| next < room))
    }

    pub(super) fn at(&self, x: f32, y: f32) -> Point {
        Point::new(self.origin.0 as f32 + x + self.nudge, self.origin.1 as f32 + y + self.nudge)
    }

    fn disc(&self) -> Disc<'_> {
        Disc { topology: &self.rooms.topology, hub: self.at(0.0, 0.0), depth: self.spacing.across }
    }

    pub(super) fn room(&self, room: u32) -> Box<dyn Room + '_> {
        if let Some(room) = self.rooms.rim_room(room) {
            return Box::new(Clipped { room, projection: self.projection() });
        }
        let (pos, Spacing { across, down, .. }) = (self.pos(room), self.spacing);
        let Some(pattern) = self.rooms.tiling().pattern() else { return Box::new(self.disc().sector(pos)) };
        let corner = self.at(pos.col as f32 * across, pos.row as f32 * down);
        Box::new(Polygon::new(pattern.room(pos), self.spacing, corner))
    }

    /// A stamp on each room whose key is not 0. Stamps reach `reach` beyond their rooms.
    pub(super) fn stamp_rooms(
        &self,
        reach: f32,
        key: impl Fn(u32) -> Key + Send + Sync + 'static,
        stamp: impl Fn(&dyn Room, Key) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let (layout, topology) = (self.clone(), &self.rooms.topology);
        let Self { spacing, nudge, .. } = *self;
        let Some(pattern) = topology.tiling.pattern().filter(|_| self.rooms.rim().is_none()) else {
            let stamps = move |rect: Rect| {
                let near = layout.near(rect.grown(reach + 1.0)).into_iter();
                let keyed = near.map(|room| (room, key(room))).filter(|&(_, key)| key != 0);
                keyed.map(|(room, key)| stamp(&*layout.room(room), key)).collect()
            };
            return Content::Scatter { count: topology.rooms(), stamps: Arc::new(stamps) };
        };
        // The lattice's keys hold the room's parity in their lowest bit.
        let keys = move |row: usize, first: usize, keys: &mut [Key]| {
            for (col, out) in (first..).zip(keys) {
                let room = (row * layout.rooms.width() + col) as u32;
                let key = if layout.rooms.contains(room) { key(room) } else { 0 };
                *out = if key == 0 { 0 } else { key << 1 | pattern.parity((row, col).into()) as Key };
            }
        };
        let stamp = move |key: Key| {
            let room = Polygon::new(&pattern.rooms[key as usize & 1], spacing, Point::new(nudge, nudge));
            stamp(&room, key >> 1)
        };
        Content::Lattice(Lattice {
            mesh: self.cells(),
            rows: topology.height,
            cols: topology.width,
            spill: self.spill() + reach,
            kinds: Key::MAX,
            keys: Arc::new(keys),
            stamp: Arc::new(stamp),
        })
    }
}
