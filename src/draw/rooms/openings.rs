//! Which sides of each room are open, in a finished maze or while it is carved.

use std::sync::Arc;

use crate::grid::{Grid, Pos};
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
    /// At the room's own level.
    pub links: u32,
    /// For the tunnel under it.
    pub tunnels: u32,
}

fn sides_where(count: usize, is_open: impl Fn(usize) -> bool) -> u32 {
    (0..count).filter(|&side| is_open(side)).fold(0, |sides, side| sides | 1 << side)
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
                let links = sides_where(STEPS.len(), |side| {
                    !cells.is_wall(cells.cell(room).step(STEPS[side]), carved)
                });
                OpenSides { links, tunnels: 0 }
            }
        }
    }
}

/// From a square room's cell to the slot on each of its sides.
pub(super) const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A grid of cells, seen as square rooms with a slot between each two.
#[derive(Clone)]
pub(super) struct CellRooms {
    /// The grid with its border, and the width of the ring that was added.
    pub bordered: Arc<Grid>,
    pub inset: usize,
    /// The columns and the rows of the grid without that ring.
    pub size: (usize, usize),
    /// The cell of the first room, on the bordered grid.
    pub first: Pos,
    pub history: Option<Arc<History>>,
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

    /// The node at a cell of the bordered grid, unless that is in the ring.
    pub(super) fn node(&self, cell: Pos) -> Option<u32> {
        let Pos { row, col } = cell.step((-(self.inset as isize), -(self.inset as isize)));
        (col < self.size.0 && row < self.size.1).then(|| (row * self.size.0 + col) as u32)
    }

    fn is_wall(&self, cell: Pos, carved: Option<u32>) -> bool {
        match (self.history.as_ref().zip(carved), self.node(cell)) {
            (Some((history, steps)), Some(node)) => history.stands(node as usize, steps),
            _ => self.bordered.is_wall(cell),
        }
    }
}
