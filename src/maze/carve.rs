//! Carving a board in place, and knocking walls out of one.

use super::algorithm::{Aim, Course, along_contours, reveal};
use super::braid::braid;
use super::carver::Carver;
use super::photo::Tones;
use super::square::SquareRooms;
use super::{Algorithm, History, Rng};
use crate::error::Result;
use crate::grid::{Grid, Pos};

/// What lays the passages.
#[derive(Clone, Copy)]
pub(super) enum Method<'a> {
    Algorithm(Algorithm),
    /// A solution that paints these rooms.
    Reveal(&'a Grid),
    /// Passages that follow a portrait's edges.
    Contours(&'a Tones),
}

/// How to carve a rectangle of cells.
pub(super) struct Carving<'a> {
    pub method: Method<'a>,
    /// A cell of the first room.
    pub origin: Pos,
    /// A cell of the room where the route will end.
    pub goal: Pos,
    pub aim: Aim,
    pub braid: f64,
    pub record: bool,
}

impl Carving<'_> {
    pub(super) fn run(&self, width: usize, height: usize, rng: &mut Rng) -> Result<(Grid, Option<History>)> {
        Grid::check_size(width, height)?;
        let mut graph = SquareRooms::new(width.div_ceil(2), height.div_ceil(2));
        let [origin, goal] =
            [self.origin, self.goal].map(|cell| graph.id(cell.row as u32 / 2, cell.col as u32 / 2));
        let centre = graph.centres();
        let mut carver = Carver::new(&mut graph, self.record)?;
        let course = Course { origin, goal, aim: self.aim, centre: &centre };
        match self.method {
            Method::Algorithm(algorithm) => algorithm.carve_square(&mut carver, &course, rng)?,
            Method::Reveal(figure) => reveal(&mut carver, &course, figure, rng),
            Method::Contours(tones) => along_contours(&mut carver, origin, tones, rng),
        }
        braid(&mut carver, self.braid, rng);
        let Carver { log, .. } = carver;
        let grid = graph.to_grid(width, height);
        let history = log.map(|log| History::of_grid(&grid, &graph, &log)).transpose()?;
        Ok((grid, history))
    }
}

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
        let method = Method::Algorithm(algorithm);
        let carving = Carving { method, origin, goal, aim: Aim::default(), braid: 0.0, record: false };
        let (walls, _) = carving.run(self.width(), self.height(), rng)?;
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
