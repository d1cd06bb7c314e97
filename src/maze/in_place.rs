//! Carving a board in place, and knocking walls out of one.

use super::algorithm::{Aim, Algorithm, Course};
use super::carver::Carver;
use super::rng::Rng;
use super::square::SquareRooms;
use crate::error::Result;
use crate::grid::{Grid, Pos};

impl<T: Clone> Grid<T> {
    /// Empties the board, then carves a perfect maze whose walls hold `value`, by the backtracker.
    ///
    /// Rooms are at even rows and columns, and no outer wall is stored. With an even width or
    /// height, the last strip is solid.
    ///
    /// ```
    /// use mazeink::{Directions, Grid, Rng};
    ///
    /// let mut board = Grid::new(11, 7)?;
    /// board.maze((), &mut Rng::new(42))?;
    /// assert_eq!(board.reach((0, 0), Directions::Four).count(), 2 * 6 * 4 - 1);
    /// # Ok::<(), mazeink::Error>(())
    /// ```
    pub fn maze(&mut self, value: T, rng: &mut Rng) -> Result<()> {
        self.maze_with(value, Algorithm::default(), (0, 0), rng)
    }

    /// As [`maze`](Self::maze), by any algorithm, and from the room at or just before `origin`.
    /// Decoys lay their solution from there to the farthest corner.
    ///
    /// # Errors
    /// If `origin` is off the board.
    pub fn maze_with(
        &mut self,
        value: T,
        algorithm: Algorithm,
        origin: impl Into<Pos>,
        rng: &mut Rng,
    ) -> Result<()> {
        let origin = origin.into();
        self.require(origin, "origin")?;
        let far = |place: usize, length: usize| if 2 * place < length { length - 1 } else { 0 };
        let goal = Pos::new(far(origin.row, self.height()), far(origin.col, self.width()));
        let mut carver = Carver::new(SquareRooms::for_cells(self.width(), self.height())?, false)?;
        let [origin, goal] = [origin, goal].map(|cell| carver.graph.room_at(cell));
        algorithm.carve_square(&mut carver, Course { origin, goal, aim: Aim::default() }, rng)?;
        let walls = carver.graph.to_grid(self.width(), self.height());
        *self = self.with_cells(walls.bits().clone(), vec![value; self.cells()]);
        Ok(())
    }
}

impl<T> Grid<T> {
    /// Empties `count` filled cells at random, or all if there are fewer, and returns them in
    /// order. It may hit pillars; [`Recipe::braid`](crate::Recipe::braid) makes tidier loops.
    pub fn clear(&mut self, count: usize, rng: &mut Rng) -> Vec<Pos> {
        let count = count.min(self.count());
        let mut cleared = Vec::with_capacity(count);
        while cleared.len() < count {
            let pos = self.pos(rng.pick(self.cells()));
            if self.remove(pos) {
                cleared.push(pos);
            }
        }
        cleared
    }
}
