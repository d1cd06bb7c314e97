//! Rooms in rings around a hub. A position's row is its ring, and its column counts clockwise.

use std::ops::Range;

use super::spec::{Arrangement, Spec};
use crate::error::Result;
use crate::grid::Pos;
use crate::limits;

pub(super) static SPEC: Spec = Spec {
    arrangement: Arrangement::Rings,
    usual_size: (10, 10),
    column_pitch: 1.0,
    row_pitch: 1.0,
    breadth: |across, _| across,
    shortest_side: 0.75,
    fat_wall: 0.38,
};

// The sides of a room. The hub's six all lead outwards; other rooms have one or two that do.
pub(crate) const INWARD: usize = 0;
pub(crate) const CLOCKWISE: usize = 1;
pub(crate) const ANTICLOCKWISE: usize = 2;
pub(crate) const OUTWARD: usize = 3;
const HUB_SIDES: usize = 6;

/// The last ring to have `count` rooms. Rooms split in two once they are 1.5 times as wide as
/// deep; 710/113 stands for 2π.
fn last_ring_of(count: usize) -> usize {
    (3 * 113 * count as u64).div_ceil(2 * 710) as usize - 1
}

/// The number of each ring's first room, and then the count of all rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rings(Vec<u32>);

impl Rings {
    pub(super) fn new(rings: usize) -> Result<Self> {
        let (mut firsts, mut count) = (vec![0, 1], HUB_SIDES);
        for ring in 1..rings {
            if ring > last_ring_of(count) {
                count *= 2;
            }
            let rooms = u64::from(firsts[ring]) + count as u64;
            // The count so far would mislead: it leaves out the rings beyond.
            let shown = if rooms > limits::ROOMS { u64::MAX } else { rooms };
            limits::at_most(shown, limits::ROOMS, "rooms", "lower `size`")?;
            firsts.push(rooms as u32);
        }
        Ok(Self(firsts))
    }

    fn count(&self) -> usize {
        self.0.len() - 1
    }

    pub(super) fn rooms_in(&self, ring: usize) -> Range<usize> {
        self.0[ring] as usize..self.0[ring + 1] as usize
    }

    pub(super) fn rim(&self) -> Range<usize> {
        self.rooms_in(self.count() - 1)
    }

    pub(super) fn ring_of(&self, room: u32) -> usize {
        self.0.partition_point(|&first| first <= room) - 1
    }

    /// How many rooms of the next ring lie beyond each room of this one.
    fn fan(&self, ring: usize) -> usize {
        if ring + 1 < self.count() { self.rooms_in(ring + 1).len() / self.rooms_in(ring).len() } else { 1 }
    }

    pub(super) fn sides(&self, ring: usize) -> usize {
        if ring == 0 { HUB_SIDES } else { OUTWARD + self.fan(ring) }
    }

    pub(super) fn sides_clockwise(&self, ring: usize) -> &'static [usize] {
        match self.sides(ring) {
            HUB_SIDES => &[0, 1, 2, 3, 4, 5],
            5 => &[OUTWARD, OUTWARD + 1, CLOCKWISE, INWARD, ANTICLOCKWISE],
            _ => &[OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE],
        }
    }

    /// The place beyond one side, which may be past the rim.
    pub(super) fn beyond(&self, Pos { row: ring, col: index }: Pos, side: usize) -> Option<Pos> {
        let count = self.rooms_in(ring).len();
        Some(match side {
            _ if side >= self.sides(ring) => return None,
            _ if ring == 0 => Pos::new(1, side),
            INWARD => Pos::new(ring - 1, index / self.fan(ring - 1)),
            CLOCKWISE => Pos::new(ring, (index + 1) % count),
            ANTICLOCKWISE => Pos::new(ring, (index + count - 1) % count),
            _ => Pos::new(ring + 1, index * self.fan(ring) + side - OUTWARD),
        })
    }

    /// The bearing at which every ring starts, in turns clockwise from straight up. It puts the
    /// middle of the rim's first room at the top.
    pub(crate) fn first_bearing(&self) -> f64 {
        -0.5 / self.rim().len().max(HUB_SIDES) as f64
    }

    /// `(x, y)` from the hub, in depths of a ring.
    pub(super) fn centre(&self, pos: Pos) -> (f64, f64) {
        let turns = self.first_bearing() + (pos.col as f64 + 0.5) / self.rooms_in(pos.row).len() as f64;
        let radius = if pos.row == 0 { 0.0 } else { pos.row as f64 + 0.5 };
        let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
        (radius * sin, -radius * cos)
    }

    /// The steps between two rooms if there were no walls: in to some ring, around it, and out. Of
    /// rings with equally many rooms, only the outermost is worth trying.
    pub(super) fn distance(&self, a: Pos, b: Pos) -> usize {
        let (mut ring, mut fewest) = (a.row.min(b.row), a.row + b.row);
        while ring > 0 {
            let count = self.rooms_in(ring).len();
            let [from, to] = [a, b].map(|pos| pos.col / (self.rooms_in(pos.row).len() / count));
            let around = from.abs_diff(to).min(count - from.abs_diff(to));
            fewest = fewest.min(a.row + b.row - 2 * ring + around);
            ring = last_ring_of(count / 2);
        }
        fewest
    }

    /// The hub for the middle of the bounding square, or else the room of the rim that is nearest to
    /// a corner. `down` and `across` are in halves of that square.
    pub(crate) fn room_towards(&self, down: usize, across: usize) -> u32 {
        let eighths = match across {
            1 => return 0,
            2 => 1 + down,
            _ => 7 - down,
        };
        (self.rim().start + self.rim().len() * eighths / 8) as u32
    }
}
