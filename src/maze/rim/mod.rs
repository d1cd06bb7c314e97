//! A smooth outline, and the rooms along it, whose shapes it changes.
//!
//! The outline cuts the cells of a tiling into pieces (`cut`). A piece with space for a pencil is a
//! room, and takes in the slivers beside it (`walls`). A room on the outside may get a door (`door`).
//! Lengths are in columns, and proportions are true.

mod cut;
mod door;
mod piece;
pub(crate) mod plane;
mod walls;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use cut::Beyond;
pub(crate) use cut::{Cut, NARROWEST};
pub(crate) use door::RimDoor;
use kurbo::{Line, Point, Vec2};
use plane::Contour;
pub(crate) use walls::Boundary;
use walls::RimWalls;

use super::tiling::{Topology, side};
use crate::error::Result;
use crate::limits;

/// The number of the side that a door in a smooth outline stands for.
pub(crate) const DOOR_SIDE: usize = side::MOST;

/// Columns, and rows. Cutting rounds too coarsely beyond this.
const MOST_ROOMS_ALONG: u64 = 2000;
/// Corners in an outline. Each row of rooms is cut against them all.
const MOST_CORNERS: u64 = 50_000;
/// An outline's corners are whole numbers of this part of a column, so that a file holds them exactly.
const UNIT: f64 = 1.0 / 4096.0;

/// Closed polygons as a maze file holds them.
pub(crate) type StoredOutline = Vec<Vec<[i32; 2]>>;

pub(crate) fn stored(outline: &[Contour]) -> StoredOutline {
    let corner = |corner: &[f64; 2]| corner.map(|place| (place / UNIT).round() as i32);
    outline.iter().map(|contour| contour.iter().map(corner).collect()).collect()
}

pub(crate) fn contours(outline: &[Vec<[i32; 2]>]) -> Vec<Contour> {
    let corner = |corner: &[i32; 2]| corner.map(|units| f64::from(units) * UNIT);
    outline.iter().map(|contour| contour.iter().map(corner).collect()).collect()
}

/// Refuses a maze too large, or an outline too detailed, to be cut.
pub(crate) fn check_size(topology: &Topology, corners: usize) -> Result<()> {
    let (along, hint) = (topology.width.max(topology.height) as u64, "lower `size`, or use a simpler mask");
    limits::at_most(along, MOST_ROOMS_ALONG, "rooms along a side of a shape or smooth outline", hint)?;
    limits::at_most(corners as u64, MOST_CORNERS, "corners in a smooth outline", hint)
}

/// A smooth outline with the rooms along it. The outline decides all the rest.
#[derive(Debug)]
pub(crate) struct Rim {
    pub outline: StoredOutline,
    pub rooms: BTreeMap<u32, RimRoom>,
}

/// A room on or beside a smooth outline.
#[derive(Debug, Default)]
pub(crate) struct RimRoom {
    pub centre: Point,
    /// Whether that is still the centre of its cell.
    pub is_centred: bool,
    /// The edges of each of its pieces, clockwise.
    pub pieces: Vec<Vec<RimEdge>>,
    /// For each side that can be carved, the centre of the room beyond it.
    pub neighbours: [Option<Point>; side::MOST],
    pub door: Option<RimDoor>,
}

/// An edge of a [`RimRoom`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct RimEdge {
    pub line: Line,
    pub boundary: Boundary,
    /// Of two rooms, the later draws the wall between them.
    pub is_own: bool,
}

impl Rim {
    /// `cut` is by `outline`. `can_link` tells whether two neighbouring rooms may be joined.
    pub(crate) fn new(
        outline: StoredOutline,
        cut: &Cut,
        is_room: impl Fn(u32) -> bool,
        can_link: impl Fn(u32, u32) -> bool,
    ) -> Self {
        let RimWalls { owners, boundaries } = RimWalls::new(cut, is_room, can_link);
        let mut rooms = BTreeMap::new();
        for (index, piece) in cut.pieces.iter().enumerate() {
            let Some(owner) = owners[index] else { continue };
            let centre = cut.room_centre(owner);
            let is_centred = centre == cut.cell_centre(owner);
            let room = rooms.entry(owner).or_insert(RimRoom { centre, is_centred, ..RimRoom::default() });
            let mut edges = Vec::new();
            for edge in piece.edges.clone() {
                let (line, boundary) = (cut.edges[edge].line, boundaries[edge]);
                let is_own = match cut.edges[edge].beyond {
                    Beyond::Outside => false,
                    Beyond::Cell(next) => next < owner,
                    Beyond::Edge(twin) => (owners[cut.edges[twin].piece], twin) < (Some(owner), edge),
                };
                edges.push(RimEdge { line, boundary, is_own });
                if let Boundary::Side(side) = boundary
                    && let Some(next) = cut.topology.beyond(cut.topology.pos(owner), side)
                {
                    room.neighbours[side] = Some(cut.room_centre(next));
                }
            }
            room.pieces.push(edges);
        }
        for room in rooms.values_mut() {
            let (mut outline, mut walls) = (Vec::new(), Vec::new());
            for edge in room.pieces.iter().flatten() {
                match edge.boundary {
                    Boundary::Outline => outline.push(edge.line),
                    Boundary::Wall | Boundary::Side(_) => walls.push(edge.line),
                    Boundary::Seam => {}
                }
            }
            room.door = door::find(cut, room.centre, &outline, &walls);
        }
        Self { outline, rooms }
    }

    /// The rooms that can have a door, in reading order.
    pub(crate) fn rooms_with_doors(&self) -> impl DoubleEndedIterator<Item = (u32, RimDoor)> + Clone {
        self.rooms.iter().filter_map(|(&id, room)| Some((id, room.door?)))
    }

    /// The room whose door lies farthest in a direction, and not at a pinched tip.
    pub(crate) fn door_towards(&self, direction: Vec2) -> Option<u32> {
        // Facing that way is worth up to two columns, and sparing the shape's tips three.
        let reach = |door: &RimDoor| {
            let along = (door.centre + 2.0 * door.outward).to_vec2().dot(direction) / direction.length();
            along + if door.is_plain { 3.0 } else { 0.0 }
        };
        let order =
            |a: &RimDoor, b: &RimDoor| b.is_pinched.cmp(&a.is_pinched).then(reach(a).total_cmp(&reach(b)));
        self.rooms_with_doors().max_by(|a, b| order(&a.1, &b.1)).map(|(room, _)| room)
    }
}

impl PartialEq for Rim {
    fn eq(&self, other: &Self) -> bool {
        self.outline == other.outline
    }
}

impl Eq for Rim {}

impl Hash for Rim {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.outline.hash(state);
    }
}
