//! The walls of a maze of rooms, and the paints on its floor.

use std::sync::Arc;

use super::layout::RoomLayout;
use super::room::Room;
use super::woven::Woven;
use crate::draw::geometry::{Geometry, Metrics, Overlay, Paint, bits};
use crate::maze::{Border, History, Rooms, side};
use crate::picture::{Cap, Color, Content, Group, Key, Mark, Path, Point, Rect};

/// Fields overlap by this much, so that no background shows between two colours.
const OVERLAP: f32 = 0.75;

/// A maze of rooms in pixels.
pub(super) struct RoomGeometry {
    pub rooms: Arc<Rooms>,
    pub history: Option<Arc<History>>,
    pub border: Border,
    /// The room and the side of each door.
    pub doors: [Option<(u32, usize)>; 2],
    pub layout: RoomLayout,
    /// How far a woven maze's corridors keep from their rooms' sides.
    pub inset: Option<f32>,
    pub cap: Cap,
    pub metrics: Metrics,
}

impl RoomGeometry {
    /// As [`RoomLayout::stamp_rooms`], for functions that need the geometry.
    fn stamp_rooms(
        self: &Arc<Self>,
        reach: f32,
        key: impl Fn(&Self, u32) -> Key + Send + Sync + 'static,
        stamp: impl Fn(&Self, &dyn Room, Key) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let (for_keys, for_stamps) = (self.clone(), self.clone());
        self.layout.stamp_rooms(
            reach,
            move |room| key(&for_keys, room),
            move |room, key| stamp(&for_stamps, room, key),
        )
    }

    /// The sides of a room that are open at its own level, and those that a tunnel leaves by.
    fn openings(&self, room: u32, dug: Option<u32>) -> (u32, u32) {
        let links = u32::from(self.rooms.links(room));
        let tunnels = if self.rooms.is_crossing(room) { 0b1111 & !links } else { 0 };
        let open = match self.history.as_ref().zip(dug) {
            Some((history, steps)) => {
                let is_open = |&side: &usize| !history.stands(room as usize * side::MOST + side, steps);
                (0..side::MOST).filter(is_open).fold(0, |sides, side| sides | 1 << side)
            }
            None => links | tunnels,
        };
        let doors = self
            .doors
            .iter()
            .flatten()
            .filter(|door| door.0 == room)
            .fold(0, |sides, door| sides | 1 << door.1);
        (open & !tunnels | doors, open & tunnels)
    }

    /// The sides that a room draws. Of two rooms, the later draws the side between them.
    fn own_sides(&self, room: u32, outline: bool) -> u32 {
        let (topology, pos) = (&self.rooms.topology, self.rooms.topology.pos(room));
        let is_own =
            |&side: &usize| match topology.beyond(pos, side).filter(|&next| self.rooms.contains(next)) {
                Some(next) => next < room,
                None => outline,
            };
        (0..topology.sides(pos)).filter(is_own).fold(0, |sides, side| sides | 1 << side)
    }

    /// The middle of the side that a step between two nodes crosses, and the direction through it.
    pub(super) fn crossing(&self, from: u32, to: u32) -> Option<(Point, Point)> {
        let [from, to] = [from, to].map(|node| self.rooms.room_of(node));
        Some(self.layout.room(from).doorway(self.rooms.topology.side_towards(from, to)?))
    }

    fn woven(&self, room: &dyn Room) -> Option<Woven> {
        self.inset.map(|inset| Woven::new(room, self.layout.spacing.across, inset))
    }

    fn marks(&self, room: &dyn Room, paint: Paint, links: u32, tunnel: bool) -> Vec<Mark> {
        let fill =
            |paths: Vec<Path>, color: Color| paths.into_iter().map(|path| Mark::fill(path, color)).collect();
        match (paint, self.woven(room)) {
            (Paint::Floor(color) | Paint::Field(color), Some(woven)) => {
                fill(woven.floor(links, tunnel), color)
            }
            (Paint::Floor(color), None) => fill(vec![room.floor(0.0)], color),
            (Paint::Field(color), None) => fill(vec![room.floor(OVERLAP)], color),
            (Paint::Line { ways, pens }, woven) => {
                let paths = match woven.filter(|_| tunnel) {
                    Some(woven) => woven.tunnel_line(ways, (self.metrics.wall + pens[0].0) / 2.0),
                    None => room.line(ways),
                };
                let drawn =
                    |(width, color)| paths.iter().map(move |path| Mark::stroke(path.clone(), width, color));
                pens.into_iter().flat_map(drawn).collect()
            }
            (Paint::Label(_), _) if tunnel => Vec::new(),
            (Paint::Label(marks), _) => marks.iter().map(|mark| mark.moved(room.centre())).collect(),
        }
    }
}

impl Geometry for RoomGeometry {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn walls(self: Arc<Self>, dug: Option<u32>) -> Vec<Group> {
        let Metrics { look, wall, .. } = self.metrics;
        let key = move |geometry: &Self, room| {
            let (links, tunnels) = geometry.openings(room, dug);
            Key::from(match geometry.inset {
                Some(_) => 1 << 8 | tunnels << 4 | links,
                None => geometry.own_sides(room, geometry.border != Border::None) & !links,
            })
        };
        let stamp = move |geometry: &Self, room: &dyn Room, key: Key| {
            let paths = match geometry.woven(room) {
                Some(woven) => woven.walls(key as u32 & 0b1111, key as u32 >> 4 & 0b1111),
                None => bits(key as u32).map(|side| room.side(side)).collect(),
            };
            paths.into_iter().map(|path| Mark::capped(path, wall, geometry.cap, look.wall)).collect()
        };
        let grid = (look.grid_lines > 0.0).then(|| {
            let line = move |path| Mark::stroke(path, look.grid_lines, look.grid);
            let lines = move |_: &Self, room: &dyn Room, key: Key| {
                bits(key as u32).map(|side| line(room.side(side))).collect()
            };
            Group::new(
                "grid",
                self.stamp_rooms(
                    look.grid_lines,
                    |geometry, room| geometry.own_sides(room, true).into(),
                    lines,
                ),
            )
        });
        let reach = wall * if self.cap == Cap::Square { 0.71 } else { 0.5 };
        grid.into_iter().chain([Group::new("walls", self.stamp_rooms(reach, key, stamp))]).collect()
    }

    /// A key holds the room's links in 4 bits, its own number in 28, and its tunnel's above those.
    fn overlay(self: Arc<Self>, overlay: Overlay) -> Content {
        let reach = match overlay.sample() {
            Paint::Line { pens, .. } => pens[0].0 / 2.0,
            Paint::Field(_) => 2.0 * OVERLAP,
            Paint::Floor(_) | Paint::Label(_) => 0.0,
        };
        let Overlay { number, paint } = overlay;
        let key = move |geometry: &Self, room| {
            let below =
                if geometry.rooms.is_crossing(room) { number(geometry.rooms.tunnel(room)) } else { 0 };
            match Key::from(below) << 32 | Key::from(number(room)) << 4 {
                0 => 0,
                key if geometry.inset.is_some() => key | Key::from(geometry.openings(room, None).0),
                key => key,
            }
        };
        self.stamp_rooms(reach, key, move |geometry, room, key| {
            let numbers = [((key >> 32) as u32, true), (key as u32 >> 4, false)];
            let painted = numbers.into_iter().filter(|&(number, _)| number != 0);
            painted
                .flat_map(|(number, tunnel)| geometry.marks(room, paint(number), key as u32 & 0b1111, tunnel))
                .collect()
        })
    }

    fn centre(&self, node: u32) -> Point {
        self.layout.room(self.rooms.room_of(node)).centre()
    }

    fn bounds(&self, node: u32) -> Rect {
        self.layout.room(self.rooms.room_of(node)).floor(0.0).bounds().grown(self.layout.nudge)
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        self.rooms
            .topology
            .side_towards(self.rooms.room_of(from), self.rooms.room_of(to))
            .map_or(0, |side| 1 << side)
    }

    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        let topology = &self.rooms.topology;
        for room in 0..topology.rooms() as u32 {
            let open = self.rooms.links(room).count_ones() as f32 / topology.sides(topology.pos(room)) as f32;
            report(self.centre(room), if self.rooms.contains(room) { 0.75 - open / 2.0 } else { 0.0 });
        }
    }
}
