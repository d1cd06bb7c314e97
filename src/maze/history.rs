//! The order in which a maze was carved, which cannot be read off the finished board.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::plan::{Plan, WallChange};
use super::square::Square;
use super::{Rooms, side};
use crate::grid::{Directions, Grid, Pos};

/// When each wall stood. A wall is a cell of a grid, or `room * side::MOST + side`.
#[derive(Debug)]
pub(crate) struct History {
    /// The counts of steps done at which each wall stands.
    stands: Vec<Range<u32>>,
    /// The same for the few walls that weaving raises again after they were dug through.
    stands_again: FxHashMap<usize, Range<u32>>,
    /// The node where each step left off. What it changed lies within two cells of that.
    pub heads: Vec<u32>,
}

impl History {
    /// `start_walled` is false when the walls were built, not dug through.
    fn new(walls: usize, start_walled: impl Fn(usize) -> bool) -> Self {
        let stands = (0..walls).map(|wall| if start_walled(wall) { 0..u32::MAX } else { u32::MAX..u32::MAX });
        Self { stands: stands.collect(), stands_again: FxHashMap::default(), heads: Vec::new() }
    }

    pub(crate) fn stands(&self, wall: usize, steps: u32) -> bool {
        self.stands[wall].contains(&steps)
            || self.stands_again.get(&wall).is_some_and(|span| span.contains(&steps))
    }

    fn record(&mut self, head: usize, open: bool, walls: impl IntoIterator<Item = usize>) {
        self.heads.push(head as u32);
        let step = self.heads.len() as u32;
        for wall in walls {
            let first = &mut self.stands[wall];
            if !open && first.end < step {
                self.stands_again.insert(wall, step..u32::MAX);
            }
            let span = self.stands_again.get_mut(&wall).unwrap_or(first);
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

    /// The history of `rooms`, carved as `log` tells. Walls that were `built` begin with an open hall.
    pub(super) fn of_rooms(rooms: &Rooms, log: &[WallChange], built: bool) -> Self {
        let is_outer =
            |wall: usize| !rooms.contains(rooms.around((wall / side::MOST) as u32)[wall % side::MOST]);
        let mut history = Self::new(rooms.topology.rooms() * side::MOST, |wall| !built || is_outer(wall));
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
                history.record(dig.to as usize, dig.open, both_sides(dig.from, dig.to));
            }
        }
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Algorithm, Maze, Recipe};

    /// The pairs of rooms with no wall between them, after so many steps.
    fn passages(maze: &Maze, steps: usize) -> Vec<(Pos, Pos)> {
        let (rooms, history) = (maze.rooms().unwrap(), maze.history.as_ref().unwrap());
        let sides = rooms.rooms().flat_map(|room| (0..4).map(move |side| (room, side)));
        let open =
            sides.filter(|&(room, side)| !history.stands(room as usize * side::MOST + side, steps as u32));
        open.map(|(room, side)| (rooms.topology.pos(room), rooms.topology.pos(rooms.around(room)[side])))
            .collect()
    }

    #[test]
    fn a_woven_maze_is_first_carved_as_the_plain_one_is() {
        for &algorithm in Algorithm::ALL {
            let recipe = Recipe::new(3).size(9, 8).algorithm(algorithm).carve(true);
            let (plain, woven) = (recipe.build().unwrap(), recipe.weave(1.0).braid(1.0).build().unwrap());
            let (grid, history) = (plain.grid().unwrap(), plain.history.as_ref().unwrap());
            for steps in 0..=history.heads.len() {
                let is_slot = |pos: &Pos| (pos.row + pos.col) % 2 == 1;
                let is_open = |pos: Pos| !history.stands(grid.index(pos).unwrap(), steps as u32);
                let open = passages(&woven, steps);
                assert!(
                    open.iter().all(|(a, b)| is_open(Pos::new(a.row + b.row, a.col + b.col))),
                    "{algorithm}"
                );
                assert_eq!(
                    open.len(),
                    2 * grid.positions().filter(is_slot).filter(|&it| is_open(it)).count()
                );
            }
            let rooms = woven.rooms().unwrap();
            let links = rooms.rooms().map(|it| if rooms.is_crossing(it) { 4 } else { rooms.exits(it) });
            let last = woven.history.as_ref().unwrap().heads.len();
            assert_eq!(passages(&woven, last).len(), links.sum::<u32>() as usize, "{algorithm}");
        }
    }
}
