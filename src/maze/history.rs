//! The order in which a maze was carved, which cannot be read off the finished board.

use std::ops::Range;

use super::plan::{Plan, WallChange};
use super::square::Square;
use super::{Rooms, side};
use crate::grid::{Directions, Grid, Pos};

/// When each wall stood. A wall is a cell of a grid, or `room * side::MOST + side`.
#[derive(Debug)]
pub(crate) struct History {
    /// The counts of steps done at which each wall stands.
    stands: Vec<Range<u32>>,
    /// The node where each step left off. What it changed lies within two cells of that.
    pub heads: Vec<u32>,
}

impl History {
    /// `start_walled` is false when the walls were built, not dug through.
    fn new(walls: usize, start_walled: impl Fn(usize) -> bool) -> Self {
        let stands = (0..walls).map(|wall| if start_walled(wall) { 0..u32::MAX } else { u32::MAX..u32::MAX });
        Self { stands: stands.collect(), heads: Vec::new() }
    }

    pub(crate) fn stands(&self, wall: usize, steps: u32) -> bool {
        self.stands[wall].contains(&steps)
    }

    fn record(&mut self, head: usize, open: bool, walls: impl IntoIterator<Item = usize>) {
        self.heads.push(head as u32);
        let step = self.heads.len() as u32;
        for wall in walls {
            let span = &mut self.stands[wall];
            if open { span.end = span.end.min(step) } else { span.start = span.start.min(step) }
        }
    }

    /// The history of `grid`, carved as `log` tells.
    pub(super) fn of_grid(grid: &Grid, plan: &Square, log: &[WallChange]) -> Self {
        let built = log.first().is_some_and(|dig| !dig.open);
        let in_strip =
            |pos: Pos| pos.row + 1 == 2 * plan.height as usize || pos.col + 1 == 2 * plan.width as usize;
        let mut history = Self::new(grid.cells(), |cell| !built || in_strip(grid.pos(cell)));
        for dig in log {
            let [from, to] = [dig.from, dig.to].map(|room| plan.pos(room));
            let slot = Pos::new(from.row + to.row, from.col + to.col);
            // Digging clears the slot and its rooms; building raises the slot and its pillars.
            let is_wanted = |pos: &Pos| pos.row.is_multiple_of(2) == dig.open;
            let beside = Directions::Four.steps().iter().map(|&step| slot.step(step)).filter(is_wanted);
            let cells = beside.chain([slot]).filter_map(|pos| grid.index(pos));
            history.record(2 * (to.row * grid.width() + to.col), dig.open, cells);
        }
        history
    }

    pub(super) fn clear(&mut self, cell: usize) {
        self.record(cell, true, [cell]);
    }

    /// The history of `rooms`, carved as `log` tells. Only the links that are left are told of.
    pub(super) fn of_rooms(rooms: &Rooms, log: &[WallChange]) -> Self {
        let mut history = Self::new(rooms.topology.rooms() * side::MOST, |_| true);
        let both_sides = |a: u32, b: u32| {
            let wall = move |(from, to): (u32, u32)| {
                Some(from as usize * side::MOST + rooms.topology.side_towards(from, to)?)
            };
            [(a, b), (b, a)].into_iter().filter_map(wall)
        };
        for dig in log {
            if rooms.is_tunnel(dig.to) {
                let ends =
                    rooms.topology.neighbours(dig.from).filter(|&next| !rooms.is_linked(dig.from, next));
                history.record(dig.from as usize, true, ends.flat_map(|next| both_sides(dig.from, next)));
            } else {
                history.record(dig.to as usize, true, both_sides(dig.from, dig.to));
            }
        }
        history
    }
}
