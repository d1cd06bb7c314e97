//! Rooms that each list their four walls, and the board that they make.

use crate::error::{Error, Result};
use crate::grid::{Bits, Grid, Pos};
use crate::level::canonical;
use crate::limits;

pub(super) const NORTH: u8 = 1;
pub(super) const EAST: u8 = 2;
pub(super) const SOUTH: u8 = 4;
pub(super) const WEST: u8 = 8;
/// Rooms in a file that gives each a line.
const LISTED_ROOMS: u64 = 1 << 24;

/// A bit for each wall of each room, in reading order.
pub(super) struct RoomWalls {
    pub width: usize,
    pub walls: Vec<u8>,
}

/// The cell of a room on the board, which has the outer wall too.
pub(super) fn cell_of(room: Pos) -> Pos {
    Pos::new(2 * room.row + 1, 2 * room.col + 1)
}

/// A room as the files that count in x and y name it.
pub(super) fn x_y(room: Pos) -> String {
    format!("at x,y {},{}", room.col, room.row)
}

impl RoomWalls {
    pub(super) fn height(&self) -> usize {
        self.walls.len() / self.width
    }

    fn has(&self, row: usize, col: usize, side: u8) -> bool {
        self.walls[row * self.width + col] & side != 0
    }

    /// Each pair of neighbours, and whether both say the same of the wall between them.
    fn pairs(&self) -> impl Iterator<Item = (Pos, Pos, bool)> {
        let rooms = (0..self.height()).flat_map(|row| (0..self.width).map(move |col| Pos::new(row, col)));
        rooms.flat_map(move |room| {
            let sides = [(room.step((0, 1)), EAST, WEST), (room.step((1, 0)), SOUTH, NORTH)].into_iter();
            let inside = sides.filter(move |(next, ..)| next.row < self.height() && next.col < self.width);
            inside.map(move |(next, own, other)| {
                (room, next, self.has(room.row, room.col, own) == self.has(next.row, next.col, other))
            })
        })
    }

    /// Whether these look like walls: most of the top and the sides stand, and most neighbours agree.
    pub(super) fn is_plausible(&self) -> bool {
        let top = (0..self.width).map(|col| self.has(0, col, NORTH));
        let sides =
            (0..self.height()).flat_map(|row| [self.has(row, 0, WEST), self.has(row, self.width - 1, EAST)]);
        is_mostly(top.chain(sides)) && is_mostly(self.pairs().map(|(.., agree)| agree))
    }

    /// The board. `name` says which room a place is, in the words of its file.
    pub(super) fn to_grid(&self, name: impl Fn(Pos) -> String) -> Result<Grid> {
        Grid::check_size(2 * self.width + 1, 2 * self.height() + 1)?;
        if let Some((first, second, _)) = self.pairs().find(|&(.., agree)| !agree) {
            let (first, second) = (name(first), name(second));
            let message = format!("the rooms {first} and {second} disagree about the wall between them");
            return Err(Error::parse(message, "give the wall to both of them, or to neither"));
        }
        let mut bits = Bits::default();
        let mut push_row = |rooms: &[u8], first: bool, pair: fn(u8) -> [bool; 2]| {
            bits.push(first);
            bits.extend(rooms.iter().flat_map(|&room| pair(room)));
        };
        push_row(&self.walls[..self.width], true, |room| [room & NORTH != 0, true]);
        for rooms in self.walls.chunks(self.width) {
            push_row(rooms, rooms[0] & WEST != 0, |room| [false, room & EAST != 0]);
            push_row(rooms, true, |room| [room & SOUTH != 0, true]);
        }
        Ok(Grid::from_bits(2 * self.width + 1, bits))
    }
}

/// Whether three quarters of some answers are yes.
fn is_mostly(answers: impl Iterator<Item = bool>) -> bool {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + usize::from(answer), all + 1));
    4 * yes >= 3 * all
}

/// Rooms that are listed in any order, each with its row, its column and its walls.
#[derive(Default)]
pub(super) struct RoomList(Vec<(u32, u32, u8)>);

impl RoomList {
    pub(super) fn push(&mut self, row: u32, col: u32, walls: u8) -> Result<()> {
        self.0.push((row, col, walls));
        let hint = "use a denser format such as blocks";
        limits::at_most(self.0.len() as u64, LISTED_ROOMS, "listed rooms", hint)
    }

    /// The rooms in order, if each place of a rectangle is listed once.
    pub(super) fn sorted(mut self, name: impl Fn(Pos) -> String) -> Result<RoomWalls> {
        self.0.sort_unstable();
        let Some(width) = self.0.iter().map(|&(_, col, _)| (col as usize).saturating_add(1)).max() else {
            return Err(Error::parse("there are no rooms", "give a line for each room"));
        };
        let place = |index: usize| Pos::new(index / width, index % width);
        let listed =
            |index: usize| self.0.get(index).map(|&(row, col, _)| Pos::new(row as usize, col as usize));
        let mut indices = 0..self.0.len().next_multiple_of(width);
        if let Some(index) = indices.find(|&index| listed(index) != Some(place(index))) {
            let message = match listed(index).filter(|&room| room < place(index)) {
                Some(room) => format!("the room {} is listed twice", name(room)),
                None => format!("the room {} is missing", name(place(index))),
            };
            return Err(Error::parse(message, "give one line for each room"));
        }
        Ok(RoomWalls { width, walls: self.0.iter().map(|&(.., walls)| walls).collect() })
    }
}

/// The bits of the sides whose flags are `wall`, if every flag is 0 or 1.
pub(super) fn bits_of<'a>(flags: impl Iterator<Item = (&'a str, u8)>, wall: &str) -> Option<u8> {
    let bit = |(flag, side): (&str, u8)| {
        let flag = canonical(flag);
        matches!(&*flag, "0" | "1").then_some(if flag == wall { side } else { 0 })
    };
    flags.map(bit).sum()
}
