//! Where each room lies on the canvas, and how a stamp is put on every one.

use std::sync::Arc;

use super::polar::Disc;
use super::polygon::Polygon;
use super::room::Room;
use crate::draw::footprint::Spacing;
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
}

impl RoomLayout {
    fn at(&self, x: f32, y: f32) -> Point {
        Point::new(self.origin.0 as f32 + x + self.nudge, self.origin.1 as f32 + y + self.nudge)
    }

    fn disc(&self) -> Disc<'_> {
        Disc { topology: &self.rooms.topology, hub: self.at(0.0, 0.0), depth: self.spacing.across }
    }

    pub(super) fn room(&self, room: u32) -> Box<dyn Room> {
        let (pos, Spacing { across, down, .. }) = (self.rooms.topology.pos(room), self.spacing);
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
        let Self { spacing, origin: (x, y), nudge, .. } = *self;
        let Some(pattern) = topology.tiling.pattern() else {
            let stamps = move |rect: Rect| {
                let near = layout.disc().near(rect.grown(reach + 1.0));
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
            stamp(
                &Polygon::new(&pattern.rooms[key as usize & 1], spacing, Point::new(nudge, nudge)),
                key >> 1,
            )
        };
        Content::Lattice(Lattice {
            mesh: CellGrid(Area { x, y, width: spacing.across as u32, height: spacing.down as u32 }),
            rows: topology.height,
            cols: topology.width,
            spill: spacing.overhang().into_iter().fold(0.0, f64::max) as f32 + reach + nudge,
            kinds: Key::MAX,
            keys: Arc::new(keys),
            stamp: Arc::new(stamp),
        })
    }
}
