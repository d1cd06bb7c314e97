//! Following a recipe: carving, weaving, braiding and clearing, and then choosing the ends.

use std::sync::Arc;

use super::algorithm::Algorithm;
use super::board::Board;
use super::braid::braid;
use super::carve::Carving;
use super::carver::{Carver, RoomGraph, WallChange};
use super::history::History;
use super::mask::Mask;
use super::maze::Maze;
use super::recipe::Recipe;
use super::rng::{Rng, derive_seed};
use super::rooms::Rooms;
use super::square::SquareRooms;
use super::tiling::side;
use super::weave::weave;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::{Directions, Grid, Pos};
use crate::limits;

impl Recipe {
    /// Makes the maze. Numbers are drawn to carve, weave, braid and clear, then for the start
    /// and the goal.
    ///
    /// # Errors
    /// If a size or a share is out of range, an end is off the board, or two choices clash.
    pub fn build(&self) -> Result<Maze> {
        limits::within("braid", self.braid, 0.0..=1.0)?;
        limits::within("weave", self.weave, 0.0..=1.0)?;
        let rng = Rng::with_generator(self.generator, self.seed)?;
        let Some(difficulty) = self.difficulty else { return self.generate(rng) };
        let candidate = |index| {
            self.generate(Rng::with_generator(self.generator, derive_seed(self.generator, self.seed, index))?)
        };
        candidate(difficulty.choose(|index| Ok(candidate(index)?.stats()?.difficulty))?)
    }

    /// Applies the steps that follow carving to a maze from elsewhere: `clear`, `directions`,
    /// `start` and `goal`.
    ///
    /// # Errors
    /// If an end is off the board, or a shaped maze is asked for what only a grid has.
    pub fn apply(&self, maze: Maze) -> Result<Maze> {
        self.finish(maze, None, Rng::with_generator(self.generator, self.seed)?)
    }

    fn generate(&self, mut rng: Rng) -> Result<Maze> {
        let (maze, history) =
            if self.is_plain() { self.carve_cells(&mut rng)? } else { self.carve_rooms(&mut rng)? };
        self.finish(Maze { generated: true, guessed_ends: Default::default(), ..maze }, history, rng)
    }

    fn carve_cells(&self, rng: &mut Rng) -> Result<(Maze, Option<History>)> {
        let (width, height) = self.size_in_cells();
        let carving = Carving {
            algorithm: self.algorithm,
            origin: Pos::default(),
            braid: self.braid,
            record: self.carve,
        };
        let (grid, history) = carving.run(width, height, rng)?;
        let mut maze = Maze::new(Board::Cells(Arc::new(grid), Directions::default()));
        if width % 2 == 0 || height % 2 == 0 {
            maze.notes.push(NoteKind::Adjusted.note(
                format!("{width}x{height} cells has an even side, so the last strip is solid wall"),
                format!(
                    "set `cells` to {}x{} or {}x{} to avoid it",
                    (width - 1) | 1,
                    (height - 1) | 1,
                    width | 1,
                    height | 1
                ),
            ));
        }
        Ok((maze, history))
    }

    fn carve_rooms(&self, rng: &mut Rng) -> Result<(Maze, Option<History>)> {
        let mut notes = Vec::new();
        let mut rooms = self.walled_rooms(&mut notes)?;
        let origin = rooms.rooms().next().unwrap_or(0);
        let whole = rooms.is_plain();
        let mut carver = Carver::new(&mut rooms, self.carve)?;
        if whole && !self.algorithm.fits_any_shape() {
            self.carve_as_square(&mut carver, rng)?;
        } else {
            self.algorithm.carve(&mut carver, origin, rng)?;
        }
        if self.weave > 0.0 {
            weave(&mut carver, self.weave, rng)?;
        }
        braid(&mut carver, self.braid, rng);
        let Carver { log, .. } = carver;
        let history = log
            .map(|log| History::of_rooms(&rooms, &log, self.algorithm == Algorithm::Division))
            .transpose()?;
        let is_text = self.mask.as_ref().is_some_and(Mask::is_text);
        let by_column = || rooms.iter().map(|pos| (pos.col, pos.row));
        let across = if is_text { by_column().min().zip(by_column().max()) } else { None };
        let maze = Maze { notes, ..Maze::new(Board::Rooms(Arc::new(rooms))) };
        match across {
            Some((first, last)) => Ok((maze.with_ends((first.1, first.0), (last.1, last.0))?, history)),
            None => Ok((maze, history)),
        }
    }

    fn walled_rooms(&self, notes: &mut Vec<Note>) -> Result<Rooms> {
        if self.weave > 0.0 {
            self.tiling.require_weavable()?;
        }
        let size = self.size_in_rooms()?;
        let (width, height) = size.unwrap_or(self.tiling.usual_size());
        let rooms = match &self.mask {
            Some(mask) => mask.rooms(self.tiling, size, notes)?,
            None => Rooms::new(self.tiling, width, height)?,
        };
        rooms.topology.require_connected()?;
        Ok(rooms)
    }

    /// Runs an algorithm that needs a whole rectangle of squares, and copies its links to the rooms.
    fn carve_as_square(&self, carver: &mut Carver<Rooms, { side::MOST }>, rng: &mut Rng) -> Result<()> {
        let mut graph = SquareRooms::new(carver.graph.width(), carver.graph.height());
        let origin = graph.id(0, 0);
        let mut square = Carver::new(&mut graph, self.carve)?;
        self.algorithm.carve_square(&mut square, origin, rng)?;
        let Carver { log, .. } = square;
        let room = |id: u32| (graph.pos(id).row * graph.width as usize + graph.pos(id).col) as u32;
        for from in graph.rooms() {
            for to in graph.around(from).into_iter().filter(|&to| from < to && graph.is_linked(from, to)) {
                carver.graph.set_link(room(from), room(to), true);
            }
        }
        let in_rooms = |it: WallChange| WallChange { from: room(it.from), to: room(it.to), ..it };
        carver.log.iter_mut().zip(log).for_each(|(own, log)| own.extend(log.into_iter().map(in_rooms)));
        Ok(())
    }

    fn finish(&self, mut maze: Maze, mut history: Option<History>, mut rng: Rng) -> Result<Maze> {
        match &mut maze.board {
            Board::Cells(grid, _) => {
                if self.clear > 0 {
                    let grid: &mut Grid = Arc::make_mut(grid);
                    let cleared = grid.clear(self.clear, &mut rng);
                    if let Some(history) = &mut history {
                        cleared
                            .iter()
                            .filter_map(|&pos| grid.index(pos))
                            .for_each(|cell| history.clear(cell));
                    }
                    maze.history = None;
                }
            }
            Board::Rooms(_) if self.clear > 0 => {
                return Err(Error::unsupported(
                    "a shaped maze has no cells to clear",
                    "use `braid` for loops, not `clear`",
                ));
            }
            Board::Rooms(_) => {}
        }
        if let Some(directions) = self.directions {
            maze = maze.with_directions(directions)?;
        }
        maze.history = history.map(Arc::new).or(maze.history);
        maze.choose_ends(self.start, self.goal, self.ends_at_edge, &mut rng)?;
        Ok(maze)
    }
}
