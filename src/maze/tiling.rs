//! Which room lies next to which, on each tiling. Where they are drawn is `draw`'s concern.

use std::ops::Range;

use crate::grid::{Grid, Pos};
use crate::named::named_enum;
use crate::{Result, limits};

named_enum! {
    /// The shape of the rooms.
    #[derive(Default)]
    pub enum Tiling as "tiling" {
        /// Squares.
        #[default]
        Square = "square",
        /// Hexagons with a point at the top. Odd rows sit half a room to the right.
        Hex = "hex",
        /// Triangles. The first points up.
        Triangle = "triangle",
        /// Rings around one room at the centre, which is ring 0.
        Polar = "polar",
    }
}

/// The numbers of a room's sides.
pub(crate) mod side {
    /// No room has more sides than this.
    pub const MOST: usize = 6;

    // Polar. The centre's sides all lead outwards; other rooms have one or two that do.
    pub const INWARD: usize = 0;
    pub const CLOCKWISE: usize = 1;
    pub const ANTICLOCKWISE: usize = 2;
    pub const OUTWARD: usize = 3;
}

/// A tiling at a size. Its rooms are numbered in reading order, or ring by ring.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Topology {
    pub tiling: Tiling,
    /// The rooms in the longest row.
    pub width: usize,
    pub height: usize,
    /// For polar, the first room of each ring, and then the count of all.
    rings: Vec<u32>,
}

impl Topology {
    /// For polar, `height` is the number of rings, and `width` has no meaning.
    pub(crate) fn new(tiling: Tiling, width: usize, height: usize) -> Result<Self> {
        let check = |rooms| limits::at_most(rooms, limits::ROOMS, "rooms", "lower `size`");
        if tiling != Tiling::Polar {
            check(Grid::check_size(width, height)? as u64)?;
            return Ok(Self { tiling, width, height, rings: Vec::new() });
        }
        Grid::check_size(height.min(1), height)?;
        let (mut rings, mut count) = (vec![0, 1], 1);
        for ring in 1..height as u64 {
            // Rooms split in two once they are 1.5 times as wide as deep; 710/113 stands for 2π.
            count = match ring {
                1 => 6,
                _ if 2 * 710 * ring >= 3 * 113 * count => 2 * count,
                _ => count,
            };
            let rooms = u64::from(rings[ring as usize]) + count;
            // The count so far would mislead: it leaves out the rings beyond.
            check(if rooms > limits::ROOMS { u64::MAX } else { rooms })?;
            rings.push(rooms as u32);
        }
        Ok(Self { tiling, width: count as usize, height, rings })
    }

    pub(crate) fn rooms(&self) -> usize {
        self.row(self.height - 1).end
    }

    /// The numbers of the rooms in a row or ring.
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        match self.tiling {
            Tiling::Polar => self.rings[row] as usize..self.rings[row + 1] as usize,
            _ => row * self.width..(row + 1) * self.width,
        }
    }

    pub(crate) fn id(&self, pos: Pos) -> Option<u32> {
        (pos.row < self.height).then(|| self.row(pos.row).nth(pos.col))?.map(|room| room as u32)
    }

    pub(crate) fn pos(&self, room: u32) -> Pos {
        let row = match self.tiling {
            Tiling::Polar => self.rings.partition_point(|&first| first <= room) - 1,
            _ => (room / self.width as u32) as usize,
        };
        Pos::new(row, room as usize - self.row(row).start)
    }

    /// 1 for a hexagon in a shifted row and for a triangle that points down; else 0.
    pub(crate) fn parity(&self, pos: Pos) -> usize {
        match self.tiling {
            Tiling::Hex => pos.row % 2,
            Tiling::Triangle => (pos.row + pos.col) % 2,
            Tiling::Square | Tiling::Polar => 0,
        }
    }

    pub(crate) fn sides(&self, pos: Pos) -> usize {
        match self.tiling {
            Tiling::Square => 4,
            Tiling::Hex => 6,
            Tiling::Triangle => 3,
            Tiling::Polar if pos.row == 0 => 6,
            Tiling::Polar => side::OUTWARD + self.fan(pos.row),
        }
    }

    /// How many rooms of the next ring lie beyond each room of this one.
    pub(crate) fn fan(&self, ring: usize) -> usize {
        if ring + 1 < self.height { self.row(ring + 1).len() / self.row(ring).len() } else { 1 }
    }

    /// The room beyond one side.
    pub(crate) fn beyond(&self, pos: Pos, side: usize) -> Option<u32> {
        let odd = self.parity(pos) as isize;
        let step = match self.tiling {
            // Up, down, left, right.
            Tiling::Square => *[(-1, 0), (1, 0), (0, -1), (0, 1)].get(side)?,
            // Up-left, up-right, down-left, down-right, left, right.
            Tiling::Hex => *[(-1, odd - 1), (-1, odd), (1, odd - 1), (1, odd), (0, -1), (0, 1)].get(side)?,
            // The level side, left, right.
            Tiling::Triangle => *[(1 - 2 * odd, 0), (0, -1), (0, 1)].get(side)?,
            Tiling::Polar => return self.beyond_polar(pos, side),
        };
        self.id(pos.step(step))
    }

    fn beyond_polar(&self, pos: Pos, side: usize) -> Option<u32> {
        let Pos { row: ring, col: index } = pos;
        let count = self.row(ring).len();
        self.id(match side {
            _ if side >= self.sides(pos) => return None,
            _ if ring == 0 => Pos::new(1, side),
            side::INWARD => Pos::new(ring - 1, index / self.fan(ring - 1)),
            side::CLOCKWISE => Pos::new(ring, (index + 1) % count),
            side::ANTICLOCKWISE => Pos::new(ring, (index + count - 1) % count),
            _ => Pos::new(ring + 1, index * self.fan(ring) + side - side::OUTWARD),
        })
    }

    /// The neighbours of a room.
    pub(crate) fn neighbours(&self, room: u32) -> impl Iterator<Item = u32> {
        let pos = self.pos(room);
        (0..self.sides(pos)).filter_map(move |side| self.beyond(pos, side))
    }

    /// The side of `from` that faces `to`.
    pub(crate) fn side_towards(&self, from: u32, to: u32) -> Option<usize> {
        let pos = self.pos(from);
        (0..self.sides(pos)).find(|&side| self.beyond(pos, side) == Some(to))
    }
}
