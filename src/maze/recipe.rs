//! From a seed and a few choices to a maze.

use std::sync::Arc;

use super::braid::braid;
use super::carve::Carving;
use super::plan::{Carver, Plan, WallChange};
use super::square::Square;
use super::weave::weave;
use super::{
    Algorithm, Board, End, Generator, History, Mask, Maze, Rng, Rooms, Tiling, Topology, derive_seed, side,
};
use crate::grid::{Directions, Grid, Pos};
use crate::named::named_enum;
use crate::{Error, Note, Result, limits};

named_enum! {
    /// Which of a seed's candidates to keep, by [`Stats::difficulty`](crate::Stats::difficulty).
    pub enum Difficulty as "difficulty" {
        /// The lowest score.
        Easy = "easy",
        /// The median score.
        Medium = "medium",
        /// The highest score.
        Hard = "hard",
    }
}

/// The mazes that a difficulty chooses among. Changing it would change the mazes of old seeds.
const CANDIDATES: u64 = 15;

#[derive(Clone, Copy, Debug)]
enum MazeSize {
    Rooms(usize, usize),
    Cells(usize, usize),
}

/// How large a recipe's maze will be.
#[derive(Clone, Copy)]
pub(crate) struct Dimensions {
    /// `None` for a grid of cells.
    pub tiling: Option<Tiling>,
    pub width: usize,
    pub height: usize,
    /// Its cells, or its rooms.
    pub nodes: u64,
}

/// A seed and the choices that turn it into a [`Maze`]. The same recipe gives the same maze on
/// every platform and in every release.
///
/// ```
/// use mazeink::{Algorithm, End, Recipe};
///
/// let maze = Recipe::new(42).size(30, 20).algorithm(Algorithm::Wilson).goal(End::Center).build()?;
/// assert_eq!((maze.width(), maze.height()), (59, 39));
/// assert!(maze.stats()?.perfect);
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    pub(crate) seed: u64,
    pub(crate) generator: Generator,
    size: Option<MazeSize>,
    algorithm: Algorithm,
    tiling: Tiling,
    mask: Option<Mask>,
    weave: f64,
    braid: f64,
    clear: usize,
    pub(crate) difficulty: Option<Difficulty>,
    start: Option<End>,
    goal: Option<End>,
    ends_at_edge: bool,
    directions: Option<Directions>,
    carve: bool,
}

impl Recipe {
    /// A perfect maze of 20x20 square rooms by the backtracker, from the first room to the last.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            generator: Generator::default(),
            size: None,
            algorithm: Algorithm::default(),
            tiling: Tiling::default(),
            mask: None,
            weave: 0.0,
            braid: 0.0,
            clear: 0,
            difficulty: None,
            start: None,
            goal: None,
            ends_at_edge: false,
            directions: None,
            carve: false,
        }
    }

    /// Another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The source of random numbers.
    pub fn rng(self, generator: Generator) -> Self {
        Self { generator, ..self }
    }

    /// The size in rooms. A polar maze has `height` rings (10 unless told), and ignores `width`.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some(MazeSize::Rooms(width, height)), ..self }
    }

    /// The size of a plain square maze in cells. An even side ends in a solid strip.
    pub fn cells(self, width: usize, height: usize) -> Self {
        Self { size: Some(MazeSize::Cells(width, height)), ..self }
    }

    /// How to carve.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// The shape of the rooms.
    pub fn tiling(self, tiling: Tiling) -> Self {
        Self { tiling, ..self }
    }

    /// An outline to fill. A picture keeps its proportions within the size; separate pieces are
    /// joined by short bridges.
    pub fn mask(self, mask: Mask) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// The share, from 0 to 1, of straight passages to tunnel under where there is space.
    pub fn weave(self, weave: f64) -> Self {
        Self { weave, ..self }
    }

    /// The share, from 0 to 1, of dead ends to open into loops.
    pub fn braid(self, braid: f64) -> Self {
        Self { braid, ..self }
    }

    /// How many walls to knock out afterwards, by [`Grid::clear`].
    pub fn clear(self, clear: usize) -> Self {
        Self { clear, ..self }
    }

    /// Makes 15 candidates from the seed, and keeps the easiest, the middle or the hardest.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Where the route starts.
    pub fn start(self, start: impl Into<End>) -> Self {
        Self { start: Some(start.into()), ..self }
    }

    /// Where the route ends.
    pub fn goal(self, goal: impl Into<End>) -> Self {
        Self { goal: Some(goal.into()), ..self }
    }

    /// Whether [`End::Farthest`] keeps to the edge, where an open border can give it a door.
    pub fn ends_at_edge(self, ends_at_edge: bool) -> Self {
        Self { ends_at_edge, ..self }
    }

    /// The steps allowed on a grid.
    pub fn directions(self, directions: Directions) -> Self {
        Self { directions: Some(directions), ..self }
    }

    /// Whether to keep the order of carving, so that the maze's story opens with it being dug.
    pub fn carve(self, carve: bool) -> Self {
        Self { carve, ..self }
    }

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
        let scored = (0..CANDIDATES).map(|index| Ok((candidate(index)?.stats()?.difficulty, index)));
        let mut ranked = scored.collect::<Result<Vec<_>>>()?;
        ranked.sort_unstable();
        let rank = match difficulty {
            Difficulty::Easy => 0,
            Difficulty::Medium => ranked.len() / 2,
            Difficulty::Hard => ranked.len() - 1,
        };
        candidate(ranked[rank].1)
    }

    /// Applies the steps that follow carving to a maze from elsewhere: `clear`, `directions`,
    /// `start` and `goal`.
    ///
    /// # Errors
    /// If an end is off the board, or a shaped maze is asked for what only a grid has.
    pub fn apply(&self, maze: Maze) -> Result<Maze> {
        self.finish(maze, None, Rng::with_generator(self.generator, self.seed)?)
    }

    /// `None` under a mask, where it is not known yet.
    pub(crate) fn dimensions(&self) -> Result<Option<Dimensions>> {
        if self.is_plain() {
            let (width, height) = self.size_in_cells();
            return Ok(Some(Dimensions {
                tiling: None,
                width,
                height,
                nodes: Grid::check_size(width, height)? as u64,
            }));
        }
        if self.mask.is_some() {
            return Ok(None);
        }
        let (width, height) = self.size_in_rooms()?.unwrap_or(self.usual_size());
        let nodes = Topology::new(self.tiling, width, height)?.rooms() as u64;
        Ok(Some(Dimensions { tiling: Some(self.tiling), width, height, nodes }))
    }

    fn is_plain(&self) -> bool {
        self.tiling == Tiling::Square && self.mask.is_none() && self.weave == 0.0
    }

    fn usual_size(&self) -> (usize, usize) {
        if self.tiling == Tiling::Polar { (10, 10) } else { (20, 20) }
    }

    fn size_in_cells(&self) -> (usize, usize) {
        let cells = |rooms: usize| rooms.saturating_mul(2).saturating_sub(1);
        let (width, height) = self.usual_size();
        match self.size.unwrap_or(MazeSize::Rooms(width, height)) {
            MazeSize::Rooms(width, height) if width > 0 && height > 0 => (cells(width), cells(height)),
            MazeSize::Rooms(width, height) | MazeSize::Cells(width, height) => (width, height),
        }
    }

    fn size_in_rooms(&self) -> Result<Option<(usize, usize)>> {
        match self.size {
            Some(MazeSize::Cells(..)) => Err(Error::unsupported(
                "a shaped maze is made of rooms, not cells",
                "use `size`, not `cells`",
            )),
            Some(MazeSize::Rooms(width, height)) => Ok(Some((width, height))),
            None => Ok(None),
        }
    }

    /// Refuses to carve so many rooms, if the memory is not there.
    fn afford(&self, rooms: usize) -> Result<()> {
        let lists = if self.algorithm == Algorithm::Kruskal || self.weave > 0.0 { 40 } else { 6 };
        let scoring = if self.difficulty.is_some() { 56 } else { 0 };
        limits::afford(rooms as u64 * (lists + if self.carve { 80 } else { 0 }).max(scoring))
    }

    fn generate(&self, mut rng: Rng) -> Result<Maze> {
        let (maze, history) =
            if self.is_plain() { self.carve_cells(&mut rng)? } else { self.carve_rooms(&mut rng)? };
        self.finish(Maze { generated: true, guessed_ends: Default::default(), ..maze }, history, rng)
    }

    fn carve_cells(&self, rng: &mut Rng) -> Result<(Maze, Option<History>)> {
        let (width, height) = self.size_in_cells();
        self.afford(Grid::check_size(width, height)? / 4)?;
        let carving = Carving {
            algorithm: self.algorithm,
            origin: Pos::default(),
            braid: self.braid,
            record: self.carve,
        };
        let (grid, history) = carving.run(width, height, rng)?;
        let mut maze = Maze::new(Board::Cells(Arc::new(grid), Directions::default()));
        if width % 2 == 0 || height % 2 == 0 {
            maze.notes.push(Note::new(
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
        self.afford(rooms.topology.rooms())?;
        let whole = rooms.is_plain();
        let mut carver = Carver { plan: &mut rooms, log: self.carve.then(Vec::new) };
        if whole && !self.algorithm.fits_any_shape() {
            self.carve_as_square(&mut carver, rng)?;
        } else {
            self.algorithm.carve(&mut carver, origin, rng)?;
        }
        if self.weave > 0.0 {
            weave(&mut carver, self.weave, rng);
        }
        braid(&mut carver, self.braid, rng);
        let Carver { log, .. } = carver;
        let history = log.map(|log| History::of_rooms(&rooms, &log, self.algorithm == Algorithm::Division));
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
        if self.weave > 0.0 && self.tiling != Tiling::Square {
            return Err(Error::unsupported(
                format!("a {} maze cannot be woven", self.tiling),
                "drop `weave`, or set `tiling` to square",
            ));
        }
        let size = self.size_in_rooms()?;
        let (width, height) = size.unwrap_or(self.usual_size());
        let rooms = match &self.mask {
            Some(mask) => mask.rooms(self.tiling, size, notes)?,
            None => Rooms::new(self.tiling, width, height)?,
        };
        if rooms.tiling() == Tiling::Triangle && rooms.width() == 1 && rooms.height() > 2 {
            return Err(Error::invalid(
                "a column of triangles one room wide cannot be connected",
                "raise `size`, so that the maze is at least 2 rooms wide",
            ));
        }
        Ok(rooms)
    }

    /// Runs an algorithm that needs the square plan, and digs its links into the rooms.
    fn carve_as_square(&self, carver: &mut Carver<Rooms, { side::MOST }>, rng: &mut Rng) -> Result<()> {
        let mut plan = Square::new(carver.plan.width(), carver.plan.height());
        let origin = plan.id(0, 0);
        let mut square = Carver { plan: &mut plan, log: self.carve.then(Vec::new) };
        self.algorithm.carve_square(&mut square, origin, rng)?;
        let Carver { log, .. } = square;
        let room = |id: u32| (plan.pos(id).row * plan.width as usize + plan.pos(id).col) as u32;
        for from in plan.rooms() {
            for to in plan.around(from).into_iter().filter(|&to| from < to && plan.is_linked(from, to)) {
                carver.plan.set_link(room(from), room(to), true);
            }
        }
        let in_rooms = |it: WallChange| WallChange { from: room(it.from), to: room(it.to), ..it };
        carver.log = log.map(|log| log.into_iter().map(in_rooms).collect());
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
