//! The geometry of shaped mazes: hex, triangle, polar, woven and masked.

mod builder;
mod polar;
mod polygon;
mod woven;

use std::sync::Arc;

pub(super) use builder::RoomBuilder;
use polar::{Rings, Sector};
pub(super) use polygon::Spacing;
use woven::Woven;

use super::geometry::{Geometry, Metrics, Overlay, Paint, bits};
use crate::maze::{Border, History, Rooms, Tiling, side};
use crate::picture::{Area, Cap, CellGrid, Color, Content, Group, Key, Lattice, Mark, Path, Point, Rect};

/// The outline of one room. A tiling is this, and which rooms are neighbours.
trait Room {
    fn centre(&self) -> Point;

    /// The wall on one side.
    fn side(&self, side: usize) -> Path;

    /// The middle of a side that may be on the outline, and the direction out through it.
    fn doorway(&self, side: usize) -> (Point, Point);

    /// The floor, grown by some pixels all round.
    fn floor(&self, grow: f32) -> Path;

    /// A line that joins some sides, or one side and the centre.
    fn line(&self, ways: u32) -> Vec<Path>;
}

/// Fields overlap by this much, so that no background shows between two colours.
const OVERLAP: f32 = 0.75;

/// Where the rooms lie.
#[derive(Clone, Copy)]
struct Placing {
    spacing: Spacing,
    /// The corner of room 0,0, or the hub of a polar maze.
    origin: (i32, i32),
    /// Half a pixel, where that keeps lines of an odd width crisp.
    nudge: f32,
}

impl Placing {
    fn at(self, x: f32, y: f32) -> Point {
        Point::new(self.origin.0 as f32 + x + self.nudge, self.origin.1 as f32 + y + self.nudge)
    }

    fn rings(self) -> Rings {
        Rings { hub: self.at(0.0, 0.0), depth: self.spacing.across }
    }

    fn sector(self, rooms: &Rooms, room: u32) -> Sector {
        self.rings().room(&rooms.topology, rooms.topology.pos(room))
    }

    fn room(self, rooms: &Rooms, room: u32) -> Box<dyn Room> {
        if rooms.tiling() == Tiling::Polar {
            return Box::new(self.sector(rooms, room));
        }
        let (pos, Spacing { across, down, .. }) = (rooms.topology.pos(room), self.spacing);
        Box::new(
            self.spacing
                .room(rooms.topology.parity(pos), self.at(pos.col as f32 * across, pos.row as f32 * down)),
        )
    }
}

struct RoomGeometry {
    rooms: Arc<Rooms>,
    history: Option<Arc<History>>,
    border: Border,
    /// The room and the side of each door.
    doors: [Option<(u32, usize)>; 2],
    placing: Placing,
    /// How far a woven maze's corridors keep from their rooms' sides.
    inset: Option<f32>,
    cap: Cap,
    metrics: Metrics,
}

impl RoomGeometry {
    /// A stamp on each room whose key is not 0. Stamps reach `reach` beyond their rooms.
    fn spread(
        self: &Arc<Self>,
        reach: f32,
        key: impl Fn(&Self, u32) -> Key + Send + Sync + 'static,
        stamp: impl Fn(&Self, &dyn Room, Key) -> Vec<Mark> + Send + Sync + 'static,
    ) -> Content {
        let (geometry, Placing { spacing, origin: (x, y), nudge }) = (self.clone(), self.placing);
        let shape = &self.rooms.topology;
        if shape.tiling == Tiling::Polar {
            let stamps = move |rect: Rect| {
                let near = geometry.placing.rings().near(&geometry.rooms.topology, rect.grown(reach + 1.0));
                let keyed = near.map(|room| (room, key(&geometry, room))).filter(|&(_, key)| key != 0);
                keyed
                    .map(|(room, key)| stamp(&geometry, &geometry.placing.sector(&geometry.rooms, room), key))
                    .collect()
            };
            return Content::Scatter { count: shape.rooms(), stamps: Arc::new(stamps) };
        }
        let keys = move |row: usize, first: usize, keys: &mut [Key]| {
            let shape = &geometry.rooms.topology;
            for (col, out) in (first..).zip(keys) {
                let room = (row * shape.width + col) as u32;
                let key = if geometry.rooms.contains(room) { key(&geometry, room) } else { 0 };
                *out = if key == 0 { 0 } else { key << 1 | shape.parity((row, col).into()) as Key };
            }
        };
        let geometry = self.clone();
        let stamp = move |key: Key| {
            stamp(&geometry, &spacing.room(key as usize & 1, Point::new(nudge, nudge)), key >> 1)
        };
        let overhang = if shape.tiling == Tiling::Square { 0.0 } else { spacing.across / 2.0 };
        Content::Lattice(Lattice {
            mesh: CellGrid(Area { x, y, width: spacing.across as u32, height: spacing.down as u32 }),
            rows: shape.height,
            cols: shape.width,
            spill: overhang + reach + nudge,
            kinds: Key::MAX,
            keys: Arc::new(keys),
            stamp: Arc::new(stamp),
        })
    }

    /// The sides of a room that are open at its own level, and those that a tunnel leaves by.
    fn openings(&self, room: u32, dug: Option<u32>) -> (u32, u32) {
        let links = u32::from(self.rooms.links(room));
        let tunnels = if self.rooms.is_crossing(room) { 0b1111 & !links } else { 0 };
        let standing = self.history.as_ref().zip(dug).map_or(0, |(history, steps)| {
            let stands = |&side: &usize| history.stands(room as usize * side::MOST + side, steps);
            (0..side::MOST).filter(stands).fold(0, |sides, side| sides | 1 << side)
        });
        let doors = self
            .doors
            .iter()
            .flatten()
            .filter(|door| door.0 == room)
            .fold(0, |sides, door| sides | 1 << door.1);
        (links & !standing | doors, tunnels & !standing)
    }

    /// The sides that a room draws. Of two rooms, the later draws the side between them.
    fn own_sides(&self, room: u32, outline: bool) -> u32 {
        let (shape, pos) = (&self.rooms.topology, self.rooms.topology.pos(room));
        let is_own = |&side: &usize| match shape.beyond(pos, side).filter(|&next| self.rooms.contains(next)) {
            Some(next) => next < room,
            None => outline,
        };
        (0..shape.sides(pos)).filter(is_own).fold(0, |sides, side| sides | 1 << side)
    }

    fn woven(&self, room: &dyn Room) -> Option<Woven> {
        self.inset.map(|inset| Woven::new(room, self.placing.spacing.across, inset))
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
                self.spread(look.grid_lines, |geometry, room| geometry.own_sides(room, true).into(), lines),
            )
        });
        let reach = wall * if self.cap == Cap::Square { 0.71 } else { 0.5 };
        grid.into_iter().chain([Group::new("walls", self.spread(reach, key, stamp))]).collect()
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
        self.spread(reach, key, move |geometry, room, key| {
            let numbers = [((key >> 32) as u32, true), (key as u32 >> 4, false)];
            let painted = numbers.into_iter().filter(|&(number, _)| number != 0);
            painted
                .flat_map(|(number, tunnel)| geometry.marks(room, paint(number), key as u32 & 0b1111, tunnel))
                .collect()
        })
    }

    fn centre(&self, node: u32) -> Point {
        self.placing.room(&self.rooms, self.rooms.room_of(node)).centre()
    }

    fn bounds(&self, node: u32) -> Rect {
        self.placing.room(&self.rooms, self.rooms.room_of(node)).floor(0.0).bounds().grown(self.placing.nudge)
    }

    fn way(&self, from: u32, to: u32) -> u32 {
        self.rooms
            .topology
            .side_towards(self.rooms.room_of(from), self.rooms.room_of(to))
            .map_or(0, |side| 1 << side)
    }

    fn shade(&self, report: &mut dyn FnMut(Point, f32)) {
        let shape = &self.rooms.topology;
        for room in 0..shape.rooms() as u32 {
            let open = self.rooms.links(room).count_ones() as f32 / shape.sides(shape.pos(room)) as f32;
            report(self.centre(room), if self.rooms.contains(room) { 0.75 - open / 2.0 } else { 0.0 });
        }
    }
}
