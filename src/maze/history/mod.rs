//! The order in which a maze was carved, which cannot be read off the finished board.

mod watcher;
mod workings;

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use self::workings::{Role, Workings};
use super::carver::{RoomGraph, WATCHED_STEPS, WallChange};
use super::square::SquareRooms;
use super::{Algorithm, Rooms, side};
use crate::error::Result;
use crate::grid::{Directions, Grid, Pos};
use crate::limits;

/// When each wall stood. A wall is a cell of a grid, or `room * side::MOST + side`.
#[derive(Clone, Debug)]
pub(crate) struct History {
    /// The counts of steps done at which each wall stands.
    stands: Vec<Range<u32>>,
    /// The same for the few walls that weaving raises again after they were dug through.
    stands_again: FxHashMap<usize, Range<u32>>,
    cursors: Vec<u32>,
    /// The carver's log in terms of nodes, with its random walks, as far as it can be watched.
    moves: Vec<WallChange>,
    algorithm: Algorithm,
    /// If these are set, callers count the steps of the workings, some of which change no wall.
    pub workings: Option<Arc<Workings>>,
}

impl History {
    /// A history that is about to be given so many steps. `stood` tells which walls stand before them.
    fn new(algorithm: Algorithm, walls: usize, steps: usize, stood: impl Fn(usize) -> bool) -> Result<Self> {
        let mut stands = limits::reserve(walls)?;
        stands.extend((0..walls).map(|wall| if stood(wall) { 0..u32::MAX } else { u32::MAX..u32::MAX }));
        let (stands_again, cursors) = (FxHashMap::default(), limits::reserve(steps)?);
        Ok(Self { stands, stands_again, cursors, moves: Vec::new(), algorithm, workings: None })
    }

    /// For each step, the node that it came to. What it changed lies within two cells of that.
    pub(crate) fn cursors(&self) -> &[u32] {
        self.workings.as_ref().map_or(&self.cursors, |workings| &workings.cursors)
    }

    pub(crate) fn stands(&self, wall: usize, steps: u32) -> bool {
        let steps = self.workings.as_ref().map_or(steps, |workings| workings.walls_changed(steps));
        self.stands[wall].contains(&steps)
            || self.stands_again.get(&wall).is_some_and(|span| span.contains(&steps))
    }

    fn record(&mut self, cursor: usize, open: bool, walls: impl IntoIterator<Item = usize>) {
        self.cursors.push(cursor as u32);
        let step = self.cursors.len() as u32;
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
    pub(super) fn of_grid(
        grid: &Grid,
        graph: &SquareRooms,
        log: &[WallChange],
        algorithm: Algorithm,
    ) -> Result<Self> {
        let built = log.first().is_some_and(|change| !change.open);
        let in_strip =
            |pos: Pos| pos.row + 1 == 2 * graph.height as usize || pos.col + 1 == 2 * graph.width as usize;
        let stood = |cell| !built || in_strip(grid.pos(cell));
        let mut history = Self::new(algorithm, grid.cells(), log.len(), stood)?;
        let cell = |room: u32| (2 * (graph.pos(room).row * grid.width() + graph.pos(room).col)) as u32;
        history.moves = log.iter().take(WATCHED_STEPS).map(|change| change.renumbered(cell)).collect();
        for change in log.iter().filter(|change| !change.wanders) {
            let [from, to] = [change.from, change.to].map(|room| graph.pos(room));
            let slot = Pos::new(from.row + to.row, from.col + to.col);
            // Digging clears the slot and its rooms; building raises the slot and its pillars.
            let is_wanted = |pos: &Pos| pos.row.is_multiple_of(2) == change.open;
            let beside = Directions::Four.steps().iter().map(|&step| slot.step(step)).filter(is_wanted);
            let cells = beside.chain([slot]).filter_map(|pos| grid.index(pos));
            history.record(cell(change.to) as usize, change.open, cells);
        }
        Ok(history)
    }

    pub(super) fn clear(&mut self, cell: usize) {
        self.record(cell, true, [cell]);
    }

    /// The history of `rooms`, carved as `log` tells. Division begins with an open hall.
    pub(super) fn of_rooms(rooms: &Rooms, log: &[WallChange], algorithm: Algorithm) -> Result<Self> {
        let is_outer =
            |wall: usize| !rooms.contains(rooms.around((wall / side::MOST) as u32)[wall % side::MOST]);
        let stood = |wall| algorithm != Algorithm::Division || is_outer(wall);
        let mut history = Self::new(algorithm, rooms.topology.rooms() * side::MOST, log.len(), stood)?;
        let both_sides = |a: u32, b: u32| {
            let wall = move |(from, to): (u32, u32)| {
                Some(from as usize * side::MOST + rooms.topology.side_towards(from, to)?)
            };
            [(a, b), (b, a)].into_iter().filter_map(wall)
        };
        history.moves = log.iter().take(WATCHED_STEPS).copied().collect();
        for &WallChange { from, to, open, .. } in log.iter().filter(|change| !change.wanders) {
            if rooms.is_tunnel(to) {
                let ends = rooms.topology.neighbours(from).filter(|&next| !rooms.is_linked(from, next));
                history.record(from as usize, true, ends.flat_map(|next| both_sides(from, next)));
            } else {
                history.record(to as usize, open, both_sides(from, to));
            }
        }
        Ok(history)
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
        // Decoys are laid out for the ends and the rooms that the maze will have, so its two mazes differ.
        for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| algorithm != Algorithm::Decoys) {
            let recipe = Recipe::new(3).size(9, 8).algorithm(algorithm).carve(true);
            let (plain, woven) = (recipe.build().unwrap(), recipe.weave(1.0).braid(1.0).build().unwrap());
            let (grid, history) = (plain.grid().unwrap(), plain.history.as_ref().unwrap());
            for steps in 0..=history.cursors().len() {
                let is_slot = |pos: &Pos| (pos.row + pos.col) % 2 == 1;
                let is_open = |pos: Pos| !history.stands(grid.index(pos).unwrap(), steps as u32);
                let open = passages(&woven, steps);
                assert!(
                    open.iter().all(|(a, b)| is_open(Pos::new(a.row + b.row, a.col + b.col))),
                    "{algorithm}"
                );
                assert_eq!(
                    open.len(),
                    2 * grid.positions().filter(is_slot).filter(|&slot| is_open(slot)).count()
                );
            }
            let rooms = woven.rooms().unwrap();
            let links = rooms.rooms().map(|room| if rooms.is_crossing(room) { 4 } else { rooms.exits(room) });
            let last = woven.history.as_ref().unwrap().cursors().len();
            assert_eq!(passages(&woven, last).len(), links.sum::<u32>() as usize, "{algorithm}");
        }
    }
}
