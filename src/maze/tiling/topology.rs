//! Which room lies next to which.

use std::ops::Range;

use kurbo::Point;

use super::polar::Rings;
use super::{Arrangement, Tiling};
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos};
use crate::limits;

/// A tiling at a size. Its rooms are numbered in reading order, or ring by ring.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Topology {
    pub tiling: Tiling,
    /// The rooms in the longest row.
    pub width: usize,
    pub height: usize,
    /// Empty unless the tiling has rings.
    pub rings: Rings,
}

impl Topology {
    /// With rings, `height` is their number, and `width` has no meaning.
    pub(crate) fn new(tiling: Tiling, width: usize, height: usize) -> Result<Self> {
        if tiling.has_rings() {
            Grid::check_size(height.min(1), height)?;
            let rings = Rings::new(height)?;
            return Ok(Self { tiling, width: rings.rim().len(), height, rings });
        }
        limits::at_most(Grid::check_size(width, height)? as u64, limits::ROOMS, "rooms", "lower `size`")?;
        Ok(Self { tiling, width, height, rings: Rings::default() })
    }

    /// Refuses a size at which the rooms fall apart.
    pub(crate) fn require_connected(&self) -> Result<()> {
        match self.tiling.pattern().map(|pattern| pattern.fewest_columns) {
            Some(fewest) if self.width < fewest && self.height > 2 => Err(Error::invalid(
                format!("a column of {}s one room wide cannot be connected", self.tiling),
                format!("raise `size`, so that the maze is at least {fewest} rooms wide"),
            )),
            _ => Ok(()),
        }
    }

    #[inline]
    fn arrangement(&self) -> &'static Arrangement {
        &self.tiling.spec().arrangement
    }

    pub(crate) fn rooms(&self) -> usize {
        self.row(self.height - 1).end
    }

    /// The numbers of the rooms in a row or ring.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        match self.arrangement() {
            Arrangement::Rows(_) => row * self.width..(row + 1) * self.width,
            Arrangement::Rings => self.rings.rooms_in(row),
        }
    }

    #[inline]
    pub(crate) fn id(&self, pos: Pos) -> Option<u32> {
        (pos.row < self.height).then(|| self.row(pos.row).nth(pos.col))?.map(|room| room as u32)
    }

    #[inline]
    pub(crate) fn pos(&self, room: u32) -> Pos {
        let row = match self.arrangement() {
            Arrangement::Rows(_) => (room / self.width as u32) as usize,
            Arrangement::Rings => self.rings.ring_of(room),
        };
        Pos::new(row, room as usize - self.row(row).start)
    }

    /// In true proportions, with y pointing down and columns or rings 1 apart.
    pub(crate) fn centre(&self, room: u32) -> Point {
        let pos = self.pos(room);
        match self.arrangement() {
            Arrangement::Rows(pattern) => {
                let (x, y) = pattern.room(pos).centre();
                Point::new(pos.col as f64 + x, (pos.row as f64 + y) * self.tiling.spec().row_pitch)
            }
            Arrangement::Rings => self.rings.centre(pos).into(),
        }
    }

    /// The steps between two rooms if there were no walls.
    pub(crate) fn fewest_steps(&self, from: u32, to: u32) -> u32 {
        let (from, to) = (self.pos(from), self.pos(to));
        match self.arrangement() {
            Arrangement::Rows(pattern) => (pattern.distance)(from, to) as u32,
            Arrangement::Rings => self.rings.distance(from, to) as u32,
        }
    }

    #[inline]
    pub(crate) fn sides(&self, pos: Pos) -> usize {
        match self.arrangement() {
            Arrangement::Rows(pattern) => pattern.room(pos).sides.len(),
            Arrangement::Rings => self.rings.sides(pos.row),
        }
    }

    /// The numbers of a room's sides, going clockwise.
    pub(crate) fn sides_clockwise(&self, pos: Pos) -> &'static [usize] {
        match self.arrangement() {
            Arrangement::Rows(pattern) => pattern.room(pos).clockwise,
            Arrangement::Rings => self.rings.sides_clockwise(pos.row),
        }
    }

    /// The room beyond one side.
    #[inline]
    pub(crate) fn beyond(&self, pos: Pos, side: usize) -> Option<u32> {
        match self.arrangement() {
            Arrangement::Rows(pattern) => {
                let Pos { row, col } = pos.step(pattern.room(pos).sides.get(side)?.step);
                (row < self.height && col < self.width).then(|| (row * self.width + col) as u32)
            }
            Arrangement::Rings => self.id(self.rings.beyond(pos, side)?),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn each_tiling() -> impl Iterator<Item = Topology> {
        Tiling::ALL.iter().map(|&tiling| Topology::new(tiling, 9, 8).unwrap())
    }

    #[test]
    fn the_fewest_steps_are_those_of_a_search_with_no_walls() {
        for topology in each_tiling() {
            for from in 0..topology.rooms() as u32 {
                let next = |&room: &u32| topology.neighbours(room).map(|next| (next, 1)).collect::<Vec<_>>();
                for (to, (_, steps)) in pathfinding::prelude::dijkstra_all(&from, next) {
                    assert_eq!(topology.fewest_steps(from, to), steps, "{} {from} {to}", topology.tiling);
                }
            }
        }
    }

    #[test]
    fn sides_in_clockwise_order_go_once_around_the_room() {
        for topology in each_tiling() {
            for room in 0..topology.rooms() as u32 {
                let (pos, Point { x, y }) = (topology.pos(room), topology.centre(room));
                assert_eq!(topology.sides_clockwise(pos).len(), topology.sides(pos));
                let beyond =
                    topology.sides_clockwise(pos).iter().filter_map(|&side| topology.beyond(pos, side));
                let angles: Vec<f64> = beyond
                    .map(|next| topology.centre(next))
                    .map(|to| libm::atan2(to.y - y, to.x - x))
                    .collect();
                let wraps = (0..angles.len()).filter(|&at| angles[(at + 1) % angles.len()] <= angles[at]);
                assert_eq!(wraps.count(), 1, "{} {pos}", topology.tiling);
            }
        }
    }
}
