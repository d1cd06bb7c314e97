//! How far each cell is, and the way there.

use super::bits::Bits;
use super::cells::{Grid, Pos};
use super::floor::{Directions, Floor};
use crate::solve::{Ends, Graph, Solver, UNREACHED};

impl<T> Grid<T> {
    /// A field of distances: 0 at `start`, the fewest steps elsewhere, and empty where the wave
    /// never comes. From a wall or from off the board it is all empty.
    ///
    /// ```
    /// use mazeink::{Directions, Grid};
    ///
    /// let board = Grid::from_rows([[false, true, false], [false, false, false]])?;
    /// let field = board.reach((0, 0), Directions::Four);
    /// assert_eq!((field.get((0, 2)), field.get((0, 1))), (Some(&4), None));
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn reach(&self, start: impl Into<Pos>, directions: Directions) -> Grid<u32> {
        let Some(start) = self.index(start.into()) else {
            return self.with_cells(Bits::new(self.cells(), false), Vec::new());
        };
        self.with_distances(Floor(self, directions).distances(start as u32))
    }

    /// A board of this one's size that holds the distance of each cell that is reached.
    pub(crate) fn with_distances(&self, distance: Vec<u32>) -> Grid<u32> {
        self.with_cells(distance.iter().map(|&steps| steps != UNREACHED).collect(), distance)
    }

    /// The moves of a shortest path, without `start` and with `goal`. It is empty when an end is
    /// a wall or off the board, when the goal is sealed off, and when the ends are the same.
    pub fn path(&self, start: impl Into<Pos>, goal: impl Into<Pos>, directions: Directions) -> Vec<Pos> {
        let (Some(start), Some(goal)) = (self.index(start.into()), self.index(goal.into())) else {
            return Vec::new();
        };
        let solver = if directions.has_true_lengths() { Solver::Astar } else { Solver::Bfs };
        let ends = Ends { start: start as u32, goal: goal as u32 };
        let route = solver.run(&Floor(self, directions), ends, &mut ()).unwrap_or_default();
        route.iter().skip(1).map(|&node| self.pos(node as usize)).collect()
    }
}

impl Grid<u32> {
    /// The moves from `from` down this field to its zero, without `from`. Any number of agents
    /// can share one [`reach`](Grid::reach) this way.
    pub fn descend(&self, from: impl Into<Pos>, directions: Directions) -> Vec<Pos> {
        let downhill = |&pos: &Pos| {
            let lower = self.get(pos)?.checked_sub(1)?;
            let has_space =
                |step: &&_| directions.has_space(pos, **step, |beside| self.get(beside).is_some());
            directions
                .steps()
                .iter()
                .filter(has_space)
                .map(|&step| pos.step(step))
                .find(|&next| self.get(next) == Some(&lower))
        };
        std::iter::successors(Some(from.into()), downhill).skip(1).collect()
    }
}
