//! How far each cell is, and the way there.

use super::{Bits, Grid, Pos};
use crate::named::named_enum;
use crate::solve::{Graph, UNREACHED};

named_enum! {
    /// The steps that an agent may take.
    #[derive(Default)]
    pub enum Directions as "number of directions" {
        /// Up, down, left and right.
        #[default]
        Four = "4",
        /// Diagonals too. They cost one step, and may cut corners.
        Eight = "8",
    }
}

impl Directions {
    /// The (row, col) steps, in the order that breaks ties.
    pub(crate) const fn steps(self) -> &'static [(isize, isize)] {
        const STEPS: [(isize, isize); 8] =
            [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        match self {
            Self::Four => STEPS.split_at(4).0,
            Self::Eight => &STEPS,
        }
    }
}

/// The empty cells of a board as a graph, numbered in reading order.
pub(crate) struct Floor<'a, T>(pub &'a Grid<T>, pub Directions);

impl<T> Graph for Floor<'_, T> {
    fn nodes(&self) -> usize {
        self.0.cells()
    }

    fn is_open(&self, node: u32) -> bool {
        !self.0.bits().get(node as usize)
    }

    #[inline]
    fn neighbours(&self, node: u32, mut visit: impl FnMut(u32)) {
        let Self(grid, directions) = self;
        // A 32-bit division is several times faster than the one in `Grid::pos`.
        let width = grid.width() as u32;
        let pos = Pos::new((node / width) as usize, (node % width) as usize);
        for &step in directions.steps() {
            if let Some(next) = grid.index(pos.step(step)).filter(|&next| !grid.bits().get(next)) {
                visit(next as u32);
            }
        }
    }
}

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
        let distance = Floor(self, directions).distances(start as u32);
        self.with_cells(distance.iter().map(|&steps| steps != UNREACHED).collect(), distance)
    }

    /// The moves of a shortest path, without `start` and with `goal`. It is empty when an end is
    /// a wall or off the board, when the goal is sealed off, and when the ends are the same.
    pub fn path(&self, start: impl Into<Pos>, goal: impl Into<Pos>, directions: Directions) -> Vec<Pos> {
        let (Some(start), Some(goal)) = (self.index(start.into()), self.index(goal.into())) else {
            return Vec::new();
        };
        let floor = Floor(self, directions);
        let route = floor.route(&floor.distances(start as u32), goal as u32);
        route.iter().skip(1).map(|&node| self.pos(node as usize)).collect()
    }
}

impl Grid<u32> {
    /// The moves from `from` down this field to its zero, without `from`. Any number of agents
    /// can share one [`reach`](Grid::reach) this way.
    pub fn descend(&self, from: impl Into<Pos>, directions: Directions) -> Vec<Pos> {
        let downhill = |&pos: &Pos| {
            let lower = self.get(pos)?.checked_sub(1)?;
            directions.steps().iter().map(|&step| pos.step(step)).find(|&next| self.get(next) == Some(&lower))
        };
        std::iter::successors(Some(from.into()), downhill).skip(1).collect()
    }
}
