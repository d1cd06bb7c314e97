//! Following a recipe from its first step to its last.

use std::sync::Arc;

use super::Recipe;
use crate::error::{Error, Result};
use crate::limits;
use crate::maze::algorithm::Aim;
use crate::maze::{Board, End, Maze, Rng};

impl Recipe {
    /// Makes the maze. Numbers are drawn to carve, weave, braid and clear, then for the start
    /// and the goal, and last for the trail. Decoys draw their ends first.
    ///
    /// # Errors
    /// If a size or a share is out of range, an end is off the board, two choices clash, or
    /// the size is too small for the level, the trail or the figure.
    pub fn build(&self) -> Result<Maze> {
        limits::within("braid", self.braid, 0.0..=1.0)?;
        limits::within("weave", self.weave, 0.0..=1.0)?;
        self.check_picture()?;
        match self.trail()? {
            Some(trail) => self.build_with_trail(&trail),
            None => Ok(self.build_bare()?.0),
        }
    }

    /// The maze without its trail, and the random numbers that are left for that.
    pub(super) fn build_bare(&self) -> Result<(Maze, Rng)> {
        let mut rng = Rng::with_generator(self.generator, self.seed)?;
        match (self.level, self.difficulty) {
            (Some(_), Some(_)) => Err(Error::unsupported(
                "a maze has either a level or a difficulty",
                "drop `difficulty`, or drop `level`",
            )),
            (Some(grade), None) => self.build_at_grade(grade),
            (None, Some(difficulty)) => self.build_at_difficulty(difficulty),
            (None, None) => Ok((self.generate(self.uncarved()?.as_ref(), self.aim(), &mut rng)?, rng)),
        }
    }

    /// Applies the steps that follow carving to a maze from elsewhere: `clear`, `directions`,
    /// `start`, `goal`, and a trail.
    ///
    /// # Errors
    /// If an end is off the board, a shaped maze is asked for what only a grid has, or the recipe has a picture.
    pub fn apply(&self, mut maze: Maze) -> Result<Maze> {
        if let Some(option) = self.picture_option() {
            return Err(Error::unsupported(
                "a picture is made part of a maze as it is carved, and this maze is carved already",
                format!("drop `{option}`, or make a new maze"),
            ));
        }
        let mut rng = Rng::with_generator(self.generator, self.seed)?;
        if self.clear > 0 {
            maze.history = None;
        }
        let maze = self.finish(maze, [self.start, self.goal], &mut rng)?;
        match self.trail()? {
            Some(trail) if !trail.fits(&maze) => Err(self.too_long(&trail, &maze, None)),
            Some(trail) => self.lay(&trail, maze, &mut rng),
            None => Ok(maze),
        }
    }

    /// One maze without its trail, carved from what [`uncarved`](Self::uncarved) gave.
    pub(super) fn generate(&self, uncarved: Option<&Maze>, aim: Aim, rng: &mut Rng) -> Result<Maze> {
        let mut ends = self.chosen_ends();
        let mut planned = uncarved.cloned();
        // The route is laid between the ends. Only `Farthest` has to wait until there are passages.
        if let Some(maze) = planned.as_mut().filter(|_| self.lays_route_first()) {
            self.plan_ends(maze, ends.map(|end| end.filter(|&end| end != End::Farthest)), rng)?;
            // Two chosen ends in one place get a note. A maze of one room has no choice, and gets none.
            let has_choice = self.has_ends() || maze.start != maze.goal;
            for (end, place) in ends.iter_mut().zip([maze.start(), maze.goal()]) {
                *end = end.filter(|&end| end == End::Farthest).or(has_choice.then_some(End::At(place)));
            }
        }
        let mut maze = match &planned {
            Some(planned @ Maze { board: Board::Rooms(rooms), .. }) => {
                self.carve_rooms(rooms, planned, aim, rng)?
            }
            _ => self.carve_cells(planned.as_ref(), aim, rng)?,
        };
        if let Some(uncarved) = uncarved {
            (maze.theme, maze.notes) = (uncarved.theme.clone(), uncarved.notes.clone());
        }
        self.finish(maze, ends, rng)
    }

    /// The steps that follow carving.
    fn finish(&self, mut maze: Maze, [start, goal]: [Option<End>; 2], rng: &mut Rng) -> Result<Maze> {
        if self.clear > 0 {
            let Board::Cells(grid, _) = &mut maze.board else {
                return Err(Error::unsupported(
                    "a shaped maze has no cells to clear",
                    "use `braid` for loops, not `clear`",
                ));
            };
            let cleared = Arc::make_mut(grid).clear(self.clear, rng);
            if let Some(history) = maze.history.as_mut().map(Arc::make_mut) {
                cleared.iter().filter_map(|&pos| grid.index(pos)).for_each(|cell| history.clear(cell));
            }
        }
        if let Some(directions) = self.directions {
            maze = maze.with_directions(directions)?;
        }
        maze.choose_ends(start, goal, self.ends_at_edge, rng)?;
        Ok(maze)
    }
}
