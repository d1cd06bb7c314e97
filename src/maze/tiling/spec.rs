//! The description of a tiling, as plain numbers.

use crate::grid::Pos;

/// All that is particular to one tiling.
pub(crate) struct Spec {
    pub arrangement: Arrangement,
    /// The columns and rows of a maze that is given no size.
    pub usual_size: (usize, usize),
    /// The distance between columns, where that between square rooms is 1. It is chosen so that
    /// rooms of every tiling look about as large.
    pub column_pitch: f64,
    /// The distance between rows, where that between columns is 1.
    pub row_pitch: f64,
    /// The width of the largest circle in a room, from the distances between columns and rows.
    pub breadth: fn(f32, f32) -> f32,
    /// The length of the shortest side, where columns or rings are 1 apart.
    pub shortest_side: f64,
    /// The width of a fat wall, as a share of the breadth.
    pub fat_wall: f32,
}

/// How rooms are laid out and numbered.
pub(crate) enum Arrangement {
    /// In rows of equal length, numbered in reading order.
    Rows(Pattern),
    /// In rings, numbered clockwise from the centre outwards. See [`polar`](super::polar).
    Rings,
}

/// Rooms that repeat in rows and columns.
pub(crate) struct Pattern {
    /// The room at each parity.
    pub rooms: [RoomShape; 2],
    /// Whether the parity flips from each row to the next, and from each column to the next.
    pub alternates: (bool, bool),
    /// The steps between two rooms if there were no walls.
    pub distance: fn(Pos, Pos) -> usize,
    /// The fewest columns that keep any number of rows in one piece.
    pub fewest_columns: usize,
}

/// A convex room.
pub(crate) struct RoomShape {
    /// `(x, y)` in sixths of a column and of a row, from the top left of the room's place.
    pub corners: &'static [(i8, i8)],
    /// Their order is part of what a seed means.
    pub sides: &'static [Side],
    /// The numbers of the sides, going clockwise.
    pub clockwise: &'static [usize],
}

/// One side of a room.
pub(crate) struct Side {
    /// The rows down and the columns right to the room beyond it.
    pub step: (isize, isize),
    /// The two corners that it lies between.
    pub ends: [usize; 2],
}

pub(super) const fn side(step: (isize, isize), ends: [usize; 2]) -> Side {
    Side { step, ends }
}

impl Pattern {
    #[inline]
    pub(crate) fn parity(&self, pos: Pos) -> usize {
        (pos.row & usize::from(self.alternates.0)) ^ (pos.col & usize::from(self.alternates.1))
    }

    #[inline]
    pub(crate) fn room(&self, pos: Pos) -> &RoomShape {
        &self.rooms[self.parity(pos)]
    }

    /// How far rooms stand out of their places, in sixths: to the left, to the right, and above or below.
    pub(crate) fn overhang(&self) -> [f64; 3] {
        let corners = self.rooms.iter().flat_map(|room| room.corners);
        let most = corners.fold([0; 3], |[left, right, above], &(x, y)| {
            [left.max(-x), right.max(x - 6), above.max(-y).max(y - 6)]
        });
        most.map(f64::from)
    }
}

impl RoomShape {
    /// `(x, y)` in columns and rows, from the top left of the room's place.
    pub(crate) fn centre(&self) -> (f64, f64) {
        let (x, y) = self.corners.iter().fold((0, 0), |sum, corner| (sum.0 + corner.0, sum.1 + corner.1));
        let sixths = 6.0 * self.corners.len() as f64;
        (f64::from(x) / sixths, f64::from(y) / sixths)
    }
}
