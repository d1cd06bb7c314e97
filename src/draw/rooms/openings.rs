//! Which sides of each room are open, in a finished maze or while it is carved.

use std::sync::Arc;

use crate::draw::cells::Interior;
use crate::grid::{Directions, Grid, Pos};
use crate::maze::{History, Rooms, side};

/// Where the openings of rooms are read from.
pub(super) enum Openings {
    /// `doors` are the room and the side of each gap in the outer wall.
    Rooms {
        rooms: Arc<Rooms>,
        history: Option<Arc<History>>,
        doors: [Option<(u32, usize)>; 2],
    },
    Cells(CellRooms),
}

/// The open sides of one room, a bit for each.
#[derive(Clone, Copy)]
pub(super) struct OpenSides {
    /// For the room's own passage.
    pub links: u32,
    /// For the tunnel under it.
    pub tunnels: u32,
}

/// A bit for each of so many sides that passes a test.
pub(super) fn sides_where(count: usize, passes: impl Fn(usize) -> bool) -> u32 {
    (0..count).filter(|&side| passes(side)).fold(0, |sides, side| sides | 1 << side)
}

impl Openings {
    /// After some steps of carving, or else when finished.
    pub(super) fn of(&self, room: u32, carved: Option<u32>) -> OpenSides {
        match self {
            Self::Rooms { rooms, history, doors } => {
                let links = u32::from(rooms.links(room));
                let tunnels = if rooms.is_crossing(room) { 0b1111 & !links } else { 0 };
                let open = history.as_ref().zip(carved).map_or(links | tunnels, |(history, steps)| {
                    sides_where(side::MOST, |side| !history.stands(room as usize * side::MOST + side, steps))
                });
                let doors = doors.iter().flatten().filter(|door| door.0 == room);
                let links = doors.fold(open & !tunnels, |sides, door| sides | 1 << door.1);
                OpenSides { links, tunnels: open & tunnels }
            }
            Self::Cells(cells) => {
                let slot = |side: usize| cells.cell(room).step(STEPS[side]);
                let links = sides_where(STEPS.len(), |side| {
                    !cells.interior.is_wall(&cells.bordered, slot(side), carved)
                });
                OpenSides { links, tunnels: 0 }
            }
        }
    }
}

/// From a square room's cell to the slot on each of its sides.
pub(super) const STEPS: &[(isize, isize)] = Directions::Four.steps();

/// A grid of cells, seen as square rooms with a slot between each two.
#[derive(Clone)]
pub(super) struct CellRooms {
    pub bordered: Arc<Grid>,
    pub interior: Interior,
    /// The cell of the first room, on the bordered grid.
    pub first: Pos,
}

impl CellRooms {
    /// The columns and the rows of rooms.
    pub(super) fn rooms(&self) -> (usize, usize) {
        let count = |cells: usize, first: usize| cells.saturating_sub(first).div_ceil(2);
        (count(self.bordered.width(), self.first.col), count(self.bordered.height(), self.first.row))
    }

    /// A room's cell on the bordered grid.
    pub(super) fn cell(&self, room: u32) -> Pos {
        let (room, cols) = (room as usize, self.rooms().0);
        Pos::new(self.first.row + 2 * (room / cols), self.first.col + 2 * (room % cols))
    }
}
