//! A maze as rooms on a tiling, and the passages between them.

mod stored;

use std::sync::Arc;

use kurbo::Point;

use super::carver::RoomGraph;
use super::rim::{DOOR_SIDE, Rim, RimRoom, StoredOutline};
use super::tiling::{Tiling, Topology, side};
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::solve::Graph;

/// Rooms that start fully walled, and the passages carved between them.
///
/// ```
/// use mazeink::{Rooms, Tiling};
///
/// let mut rooms = Rooms::new(Tiling::Square, 2, 2)?;
/// rooms.carve((0, 0), (1, 0))?;
/// assert!(rooms.linked((1, 0), (0, 0)) && !rooms.linked((0, 0), (0, 1)));
/// assert_eq!(rooms.to_grid()?.to_string(), ".#.\n.##\n.#.\n");
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rooms {
    pub(crate) topology: Topology,
    /// For each room, a bit for each open side, and the flags below. One more entry, always
    /// outside, stands for whatever is beyond the edge.
    flags: Vec<u8>,
    pub(crate) woven: bool,
    rim: Option<Arc<Rim>>,
    /// What is drawn in the holes of a smooth outline, such as eyes.
    face: Arc<StoredOutline>,
}

const LINKS: u8 = (1 << side::MOST) - 1;
/// A tunnel runs under the room, across its own passage.
const CROSSING: u8 = 1 << 6;
const OUTSIDE: u8 = 1 << 7;

impl Rooms {
    /// Rooms with every wall standing. For [`Tiling::Polar`], `height` is the number of rings,
    /// the centre included, and `width` is ignored.
    ///
    /// # Errors
    /// If the size is zero, or more than 2<sup>26</sup> rooms.
    pub fn new(tiling: Tiling, width: usize, height: usize) -> Result<Self> {
        Ok(Self::within(Topology::new(tiling, width, height)?, |_| true))
    }

    pub(crate) fn within(topology: Topology, is_inside: impl Fn(u32) -> bool) -> Self {
        let rooms = (0..topology.rooms() as u32).map(|room| if is_inside(room) { 0 } else { OUTSIDE });
        let flags = rooms.chain([OUTSIDE]).collect();
        Self { topology, flags, woven: false, rim: None, face: Arc::default() }
    }

    /// Reads a board whose rooms are at even rows and columns, and whose pillars are filled.
    ///
    /// # Errors
    /// If a side is even, a room is filled or a pillar is not: rooms cannot hold those.
    pub fn from_grid<T>(grid: &Grid<T>) -> Result<Self> {
        let mut rooms = Self::new(Tiling::Square, grid.width().div_ceil(2), grid.height().div_ceil(2))?;
        let refuse = |why| Err(Error::unsupported(why, "keep this board as a grid"));
        let (width, height) = (grid.width(), grid.height());
        if width.is_multiple_of(2) || height.is_multiple_of(2) {
            return refuse(format!("{width}x{height} cells is not a whole number of rooms"));
        }
        for pos in grid.positions() {
            match (pos.row % 2, pos.col % 2, grid.is_wall(pos)) {
                (0, 0, true) => return refuse(format!("the room at {pos} is filled")),
                (1, 1, false) => return refuse(format!("the pillar at {pos} is empty")),
                (0, 1, false) | (1, 0, false) => {
                    rooms.carve((pos.row / 2, pos.col / 2), (pos.row.div_ceil(2), pos.col.div_ceil(2)))?;
                }
                _ => {}
            }
        }
        Ok(rooms)
    }

    /// The board of a square maze: `2 * width - 1` by `2 * height - 1` cells.
    ///
    /// # Errors
    /// If the rooms are not square, or are masked or woven.
    pub fn to_grid(&self) -> Result<Grid> {
        if !self.is_plain() {
            return Err(Error::unsupported(
                "only a plain square maze is a grid of cells",
                "draw a hex, triangle, polar, woven or masked maze as PNG, SVG, PDF, JPEG, WebP, GIF or APNG",
            ));
        }
        Grid::from_fn(2 * self.width() - 1, 2 * self.height() - 1, |Pos { row, col }| {
            let open = (row % 2, col % 2) == (0, 0)
                || self.linked((row / 2, col / 2), (row.div_ceil(2), col.div_ceil(2)));
            (!open).then_some(())
        })
    }

    /// The shape of the rooms.
    pub fn tiling(&self) -> Tiling {
        self.topology.tiling
    }

    /// The rooms in a row, or in the outermost ring.
    pub fn width(&self) -> usize {
        self.topology.width
    }

    /// The number of rows or rings.
    pub fn height(&self) -> usize {
        self.topology.height
    }

    /// Every room, in reading order. Those that a mask leaves out are skipped.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.rooms().map(|room| self.topology.pos(room))
    }

    /// The rooms that share a side with `room`.
    pub fn neighbors(&self, room: impl Into<Pos>) -> Vec<Pos> {
        let around = self.id(room.into()).into_iter().flat_map(|room| self.around(room));
        around.filter(|&next| self.contains(next)).map(|next| self.topology.pos(next)).collect()
    }

    /// Opens the wall between two neighbours.
    ///
    /// # Errors
    /// If either is off the board or a crossing, or they share no side.
    pub fn carve(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) -> Result<()> {
        let (a, b) = (a.into(), b.into());
        let (from, to) = (self.require(a, "room")?, self.require(b, "room")?);
        if !self.is_inside(from) || !self.is_inside(to) || !self.around(from).contains(&to) {
            return Err(Error::invalid(
                format!("no wall lies between the rooms {a} and {b}"),
                "carve between rooms that share a side, neither of them a crossing",
            ));
        }
        self.set_link(from, to, true);
        Ok(())
    }

    /// Whether a passage joins two rooms: directly, or by a tunnel under the room between them.
    pub fn linked(&self, a: impl Into<Pos>, b: impl Into<Pos>) -> bool {
        let (Some(a), Some(b)) = (self.id(a.into()), self.id(b.into())) else { return false };
        let mut found = false;
        self.linked_to(a, |next| found |= next == b);
        found && a != b
    }

    /// Visits the rooms one passage or one tunnel away. Each tunnel also leads back to `room`.
    pub(super) fn linked_to(&self, room: u32, mut visit: impl FnMut(u32)) {
        self.neighbours(room, |next| {
            if self.is_tunnel(next) { self.neighbours(next, &mut visit) } else { visit(next) }
        });
    }

    pub(super) fn with_rim(self, rim: Option<Rim>) -> Self {
        Self { rim: rim.map(Arc::new), ..self }
    }

    /// The smooth outline, if there is one, with the rooms along it.
    pub(crate) fn rim(&self) -> Option<&Rim> {
        self.rim.as_deref()
    }

    pub(crate) fn rim_room(&self, room: u32) -> Option<&RimRoom> {
        self.rim()?.rooms.get(&room)
    }

    /// Whether a tunnel could run straight under a room: a smooth outline has moved neither it nor
    /// its neighbours.
    pub(super) fn is_in_line(&self, room: u32) -> bool {
        let mut rooms = self.topology.neighbours(room).chain([room]);
        self.rim.is_none() || rooms.all(|room| self.rim_room(room).is_none_or(|cut| cut.is_centred))
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.tiling().is_square()
            && !self.woven
            && self.rim.is_none()
            && self.rooms().count() == self.topology.rooms()
    }

    pub(crate) fn contains(&self, room: u32) -> bool {
        self.flags[room as usize] & OUTSIDE == 0
    }

    pub(crate) fn id(&self, pos: Pos) -> Option<u32> {
        self.topology.id(pos).filter(|&room| self.contains(room))
    }

    pub(crate) fn require(&self, pos: Pos, what: &str) -> Result<u32> {
        self.id(pos).ok_or_else(|| {
            let row = pos.row.min(self.height() - 1);
            let (rows, cols) = (self.height() - 1, self.topology.row(row).len() - 1);
            let hint = if self.topology.id(pos).is_some() {
                "name a room inside the mask".into()
            } else if self.tiling().has_rings() {
                format!("rings go from 0 to {rows}, and the rooms of ring {row} from 0 to {cols}")
            } else {
                format!("use a row from 0 to {rows} and a column from 0 to {cols}")
            };
            Error::invalid(format!("the {what} {pos} is outside the maze"), hint)
        })
    }

    /// A bit for each open side. A crossing's are those of its upper passage.
    pub(crate) fn links(&self, room: u32) -> u8 {
        self.flags[room as usize] & LINKS
    }

    pub(crate) fn is_crossing(&self, room: u32) -> bool {
        self.flags[room as usize] & CROSSING != 0
    }

    /// Runs a tunnel under a straight passage, between the rooms on its two other sides.
    pub(crate) fn tunnel_under(&mut self, room: u32) {
        self.flags[room as usize] |= CROSSING;
        for side in (0..4).filter(|side| self.links(room) >> side & 1 == 0).collect::<Vec<_>>() {
            let next = self.around(room)[side];
            // Opposite sides of a square differ in their lowest bit.
            self.flags[next as usize] |= 1 << (side ^ 1);
        }
    }

    /// The node of the tunnel under a crossing. A room's own node is its id.
    pub(crate) fn tunnel(&self, room: u32) -> u32 {
        room + self.topology.rooms() as u32
    }

    pub(crate) fn is_tunnel(&self, node: u32) -> bool {
        node as usize >= self.topology.rooms()
    }

    /// The room where a node lies.
    pub(crate) fn room_of(&self, node: u32) -> u32 {
        if self.is_tunnel(node) { node - self.topology.rooms() as u32 } else { node }
    }

    /// The rooms that lie open to the world beyond the outline, and not only to a hole in it:
    /// for each room, a bit for each such side. On a smooth outline, that is the side of its door.
    pub(crate) fn outer_sides(&self) -> Vec<u8> {
        if let Some(rim) = self.rim() {
            let mut sides = vec![0; self.topology.rooms()];
            rim.rooms_with_doors().for_each(|(room, _)| sides[room as usize] = 1 << DOOR_SIDE);
            return sides;
        }
        let sides_where = |room: u32, test: &dyn Fn(Option<u32>) -> bool| {
            let pos = self.topology.pos(room);
            (0..self.topology.sides(pos))
                .fold(0, |bits, side| bits | u8::from(test(self.topology.beyond(pos, side))) << side)
        };
        let all = 0..self.topology.rooms() as u32;
        let mut world = vec![false; all.len()];
        let mut todo: Vec<u32> = all
            .clone()
            .filter(|&room| !self.contains(room) && sides_where(room, &|next| next.is_none()) != 0)
            .collect();
        while let Some(room) = todo.pop() {
            if !std::mem::replace(&mut world[room as usize], true) {
                todo.extend(self.topology.neighbours(room).filter(|&next| !self.contains(next)));
            }
        }
        all.map(|room| sides_where(room, &|next| next.is_none_or(|next| world[next as usize]))).collect()
    }
}

impl RoomGraph for Rooms {
    const SIDES: usize = side::MOST;
    type Around = [u32; side::MOST];

    fn ids(&self) -> usize {
        self.flags.len()
    }

    /// A crossing is finished, so that nothing carves into it.
    fn is_inside(&self, room: u32) -> bool {
        self.flags[room as usize] & (OUTSIDE | CROSSING) == 0
    }

    fn around(&self, room: u32) -> [u32; side::MOST] {
        let pos = self.topology.pos(room);
        let outside = self.flags.len() as u32 - 1;
        let around = std::array::from_fn(|side| self.topology.beyond(pos, side).unwrap_or(outside));
        match self.rim_room(room) {
            Some(cut) => std::array::from_fn(|side| cut.neighbours[side].map_or(outside, |_| around[side])),
            None => around,
        }
    }

    fn centre(&self, room: u32) -> Point {
        self.topology.centre(room)
    }

    fn exits(&self, room: u32) -> u32 {
        self.links(room).count_ones()
    }

    fn is_linked(&self, a: u32, b: u32) -> bool {
        self.topology.side_towards(a, b).is_some_and(|side| self.links(a) >> side & 1 == 1)
    }

    fn set_link(&mut self, a: u32, b: u32, open: bool) {
        for (from, to) in [(a, b), (b, a)] {
            if let Some(side) = self.topology.side_towards(from, to) {
                let flags = &mut self.flags[from as usize];
                *flags = *flags & !(1 << side) | u8::from(open) << side;
            }
        }
    }

    fn rooms(&self) -> impl Iterator<Item = u32> {
        (0..self.topology.rooms() as u32).filter(|&room| self.contains(room))
    }
}

impl Graph for Rooms {
    fn nodes(&self) -> usize {
        self.topology.rooms() * (1 + usize::from(self.woven))
    }

    fn is_open(&self, node: u32) -> bool {
        if self.is_tunnel(node) { self.is_crossing(self.room_of(node)) } else { self.contains(node) }
    }

    fn neighbours(&self, node: u32, mut visit: impl FnMut(u32)) {
        let room = self.room_of(node);
        let links = if self.is_tunnel(node) { !self.links(room) & 0b1111 } else { self.links(room) };
        let pos = self.topology.pos(room);
        for side in (0..side::MOST).filter(|side| links >> side & 1 == 1) {
            if let Some(next) = self.topology.beyond(pos, side) {
                let under = self.is_crossing(next) && self.links(next) >> side & 1 == 0;
                visit(if under { self.tunnel(next) } else { next });
            }
        }
    }
}
