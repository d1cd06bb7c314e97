//! The plain rectangle of square rooms, laid out so that carving it needs no division.

use kurbo::Point;

use super::carver::RoomGraph;
use crate::error::Result;
use crate::grid::{Bits, Grid, Pos};

const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const OUTSIDE: u8 = 4;

/// Rooms in rows, with an outside row above and below and an outside room after each row.
pub(crate) struct SquareRooms {
    pub width: u32,
    pub height: u32,
    flags: Vec<u8>,
}

impl SquareRooms {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        let mut flags = vec![OUTSIDE; (width + 1) * (height + 2)];
        for row in flags.chunks_mut(width + 1).skip(1).take(height) {
            row[..width].fill(0);
        }
        Self { width: width as u32, height: height as u32, flags }
    }

    /// The rooms of a board of `width` by `height` cells, if it may have that size.
    pub(crate) fn for_cells(width: usize, height: usize) -> Result<Self> {
        Grid::check_size(width, height)?;
        Ok(Self::new(width.div_ceil(2), height.div_ceil(2)))
    }

    #[inline]
    pub(crate) fn id(&self, row: u32, col: u32) -> u32 {
        (row + 1) * (self.width + 1) + col
    }

    pub(crate) fn pos(&self, room: u32) -> Pos {
        Pos::new((room / (self.width + 1) - 1) as usize, (room % (self.width + 1)) as usize)
    }

    /// The room at a cell of the board, or just before it.
    pub(crate) fn room_at(&self, cell: Pos) -> u32 {
        self.id(cell.row as u32 / 2, cell.col as u32 / 2)
    }

    /// The board of `width` by `height` cells. With an even side, its last strip is solid.
    pub(crate) fn to_grid(&self, width: usize, height: usize) -> Grid {
        let mut walls = Bits::default();
        for row in 0..height {
            let first = self.id(row as u32 / 2, 0) as usize;
            let rooms = &self.flags[first..first + self.width as usize];
            // Each room gives a pair of cells: itself and the slot to its right, or else the slot
            // below it and a pillar.
            let pair = |flags: u8| match row % 2 {
                0 => u64::from(flags & RIGHT == 0) << 1,
                _ => u64::from(flags & DOWN == 0) | 2,
            };
            for (index, chunk) in rooms.chunks(32).enumerate() {
                let word = chunk.iter().rev().fold(0, |word, &flags| word << 2 | pair(flags));
                let count = (width - index * 64).min(64);
                walls.push_word(word & u64::MAX >> (64 - count), count);
            }
        }
        Grid::from_bits(width, walls)
    }

    /// The room that keeps the link between two neighbours, and its bit there.
    #[inline]
    fn link(a: u32, b: u32) -> (usize, u8) {
        (a.min(b) as usize, if a.abs_diff(b) == 1 { RIGHT } else { DOWN })
    }
}

impl RoomGraph for SquareRooms {
    const SIDES: usize = 4;
    type Around = [u32; 4];

    fn ids(&self) -> usize {
        self.flags.len()
    }

    #[inline]
    fn is_inside(&self, room: u32) -> bool {
        self.flags[room as usize] & OUTSIDE == 0
    }

    #[inline]
    fn around(&self, room: u32) -> [u32; 4] {
        [room - self.width - 1, room + self.width + 1, room - 1, room + 1]
    }

    fn centre(&self, room: u32) -> Point {
        Point::new((room % (self.width + 1)).into(), (room / (self.width + 1)).into())
    }

    fn is_linked(&self, a: u32, b: u32) -> bool {
        let (room, bit) = Self::link(a, b);
        self.flags[room] & bit != 0
    }

    #[inline]
    fn set_link(&mut self, a: u32, b: u32, open: bool) {
        let (room, bit) = Self::link(a, b);
        self.flags[room] = if open { self.flags[room] | bit } else { self.flags[room] & !bit };
    }
}
