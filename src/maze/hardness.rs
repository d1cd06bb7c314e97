//! How hard a maze is for someone with a pencil, and the grade from 1 to 10 that follows from it.
//! Users know the grade as `level`.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::board::Board;
use super::maze::Maze;
use super::structure::Parity;
use crate::error::Result;
use crate::grid::{Directions, Grid};
use crate::limits;
use crate::solve::Graph;

/// The least effort of each grade from 2 to 10. Each is about 1.6 times the one before.
const LEAST_EFFORT: [usize; 9] = [8, 14, 24, 40, 65, 105, 170, 270, 430];
/// A wrong turning that leads so many rooms deep is a trap.
const TRAP_DEPTH: usize = 8;

/// The figures that tell how hard a maze is for a person. They count rooms, or cells if there are none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hardness {
    /// The rooms of the solution.
    pub length: usize,
    pub wasted: usize,
    pub traps: usize,
    pub decisions: usize,
}

impl Hardness {
    /// A room on the solution counts for a quarter of a wasted one: following a corridor is easy.
    pub(super) fn effort(self) -> usize {
        self.wasted + self.length / 4
    }

    /// Whether there are two decisions to make, and a wrong turning that tempts.
    pub(super) fn offers_choice(self) -> bool {
        self.decisions >= 2 && self.wasted > 0
    }

    pub(super) fn grade(self) -> u8 {
        1 + LEAST_EFFORT.partition_point(|&least| least <= self.effort()) as u8
    }
}

impl Maze {
    /// The hardness of the route with the fewest steps.
    pub(super) fn hardness(&self) -> Result<Hardness> {
        let route = self.board.try_route(&self.board.try_flood(self.start, |_| {})?, self.goal)?;
        RoomView::new(self).hardness(&route)
    }
}

/// The efforts that make a grade from 1 to 10.
pub(super) fn efforts_of(grade: u8) -> Range<usize> {
    let least = |grade: u8| match grade {
        ..=1 => 0,
        _ => LEAST_EFFORT.get(usize::from(grade) - 2).copied().unwrap_or(usize::MAX),
    };
    least(grade)..least(grade + 1)
}

/// A maze as someone with a pencil sees it: on a grid with rooms, the cells between do not count.
pub(super) struct RoomView<'a> {
    board: &'a Board,
    /// The grid and where its rooms lie, if it has any.
    cells: Option<(&'a Grid, Parity)>,
}

impl<'a> RoomView<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let parity = Parity::both(maze.odd_rooms);
        let cells = match &maze.board {
            Board::Cells(grid, Directions::Four) if maze.generated || parity.misdrawn(grid).is_none() => {
                Some((&**grid, parity))
            }
            _ => None,
        };
        Self { board: &maze.board, cells }
    }

    /// Measures the maze whose solution passes the nodes of `route`.
    pub(super) fn hardness(&self, route: &[u32]) -> Result<Hardness> {
        let solution = || route.iter().copied().filter(|&node| self.is_open(node));
        let (Some(start), Some(goal)) = (solution().next(), solution().next_back()) else {
            return Ok(Hardness::default());
        };
        let mut on_solution = limits::buffer(self.nodes(), false)?;
        solution().for_each(|room| on_solution[room as usize] = true);

        let mut hardness = Hardness {
            length: solution().count(),
            // People also work backwards, and the easier way is the one that counts.
            wasted: self.wasted(start, goal, &on_solution)?.min(self.wasted(goal, start, &on_solution)?),
            ..Hardness::default()
        };
        for room in solution().filter(|&room| room != goal) {
            let mut is_decision = false;
            self.neighbours(room, |next| {
                if !on_solution[next as usize] {
                    is_decision = true;
                    hardness.traps += usize::from(self.is_trap(next, &on_solution));
                }
            });
            hardness.decisions += usize::from(is_decision);
        }
        Ok(hardness)
    }

    /// The rooms off the solution that are entered by always trying first the way nearest to `to`.
    fn wasted(&self, from: u32, to: u32, on_solution: &[bool]) -> Result<usize> {
        let (mut entered, mut stack) = (limits::buffer(self.nodes(), false)?, vec![from]);
        let (target, mut wasted) = (self.board.centre(to), 0);
        while let Some(room) = stack.pop().filter(|&room| room != to) {
            if std::mem::replace(&mut entered[room as usize], true) {
                continue;
            }
            wasted += usize::from(!on_solution[room as usize]);
            let older = stack.len();
            self.neighbours(room, |next| stack.extend((!entered[next as usize]).then_some(next)));
            let distance = |room: u32| self.board.centre(room).distance_squared(target);
            stack[older..].sort_by(|&a, &b| distance(b).total_cmp(&distance(a)));
        }
        Ok(wasted)
    }

    fn is_trap(&self, turning: u32, on_solution: &[bool]) -> bool {
        let (mut seen, mut front) = (FxHashSet::from_iter([turning]), vec![turning]);
        for _ in 1..TRAP_DEPTH {
            for room in std::mem::take(&mut front) {
                self.neighbours(room, |next| {
                    front.extend((!on_solution[next as usize] && seen.insert(next)).then_some(next));
                });
            }
        }
        !front.is_empty()
    }
}

impl Graph for RoomView<'_> {
    fn nodes(&self) -> usize {
        self.board.nodes()
    }

    fn is_open(&self, node: u32) -> bool {
        let is_room =
            |(_, parity): (&Grid, Parity)| parity.wall_lines(self.board.pos(node)) == (false, false);
        self.board.is_open(node) && self.cells.is_none_or(is_room)
    }

    fn neighbours(&self, node: u32, mut visit: impl FnMut(u32)) {
        let Some((grid, _)) = self.cells else { return self.board.neighbours(node, visit) };
        let from = grid.pos(node as usize);
        for step in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let (between, room) = (from.step(step), from.step(step).step(step));
            if let Some(next) = grid.index(room).filter(|_| grid.is_floor(between) && grid.is_floor(room)) {
                visit(next as u32);
            }
        }
    }
}
