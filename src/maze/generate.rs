//! Following a recipe: carving, weaving, braiding and clearing, and then choosing the ends.

use std::sync::Arc;

use super::algorithm::{Aim, Algorithm, Course};
use super::board::Board;
use super::braid::braid;
use super::carve::{Carving, Method};
use super::carver::{Carver, RoomGraph, WallChange};
use super::ends::End;
use super::history::History;
use super::mask::Mask;
use super::maze::Maze;
use super::recipe::Recipe;
use super::rng::{Rng, derive_seed};
use super::rooms::Rooms;
use super::square::SquareRooms;
use super::theme::Theme;
use super::tiling::side;
use super::weave::weave;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::{Directions, Grid};
use crate::limits;

/// A search among candidates ends after so many mazes, or after so many cells or rooms in all.
const TRIES: u64 = 300;
const TRIED_NODES: u64 = 1 << 21;
/// Hiding a picture takes about so many times as long as plain carving.
const HIDING_COST: u64 = 64;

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
            (Some(level), None) => self.build_at_level(level),
            (None, Some(difficulty)) => self.build_at_difficulty(difficulty),
            (None, None) => Ok((self.generate(self.uncarved()?.as_ref(), self.aim(), &mut rng)?, rng)),
        }
    }

    /// The random numbers for one of the mazes that a level or a difficulty chooses among.
    pub(super) fn candidate(&self, index: u64) -> Result<Rng> {
        Rng::with_generator(self.generator, derive_seed(self.generator, self.seed, index))
    }

    /// How many candidates are made before a search gives up.
    pub(super) fn tries(&self) -> Result<u64> {
        let nodes = self.dimensions()?.map_or(1, |dimensions| dimensions.nodes.max(1));
        let cost = if self.reveal.is_some() { HIDING_COST } else { 1 };
        Ok((TRIED_NODES / nodes / cost).clamp(2, TRIES))
    }

    /// Applies the steps that follow carving to a maze from elsewhere: `clear`, `directions`,
    /// `start`, `goal`, and a trail.
    ///
    /// # Errors
    /// If an end is off the board, a shaped maze is asked for what only a grid has, or the recipe has a picture.
    pub fn apply(&self, maze: Maze) -> Result<Maze> {
        if let Some(option) = self.picture_option() {
            return Err(Error::unsupported(
                "a picture is made part of a maze as it is carved, and this maze is carved already",
                format!("drop `{option}`, or make a new maze"),
            ));
        }
        let mut rng = Rng::with_generator(self.generator, self.seed)?;
        let maze = self.finish(maze, None, [self.start, self.goal], &mut rng)?;
        match self.trail()? {
            Some(trail) => self.lay(&trail, maze, &mut rng),
            None => Ok(maze),
        }
    }

    /// The maze with every wall standing, which all candidates are carved from. A plain grid needs
    /// none, unless it has a picture, or its ends are chosen before it is carved.
    pub(super) fn uncarved(&self) -> Result<Option<Maze>> {
        if self.is_plain() {
            if !self.lays_route_first() && self.photo.is_none() {
                return Ok(None);
            }
            let (width, height) = self.size_in_cells()?;
            Grid::check_size(width, height)?;
            let grid = SquareRooms::new(width.div_ceil(2), height.div_ceil(2)).to_grid(width, height);
            let mut maze = Self::maze_of_cells(grid);
            self.add_pictures(&mut maze)?;
            return Ok(Some(maze));
        }
        let mut notes = Vec::new();
        let rooms = self.walled_rooms(&mut notes)?;
        Ok(Some(self.maze_of_rooms(rooms, notes)))
    }

    pub(super) fn generate(&self, uncarved: Option<&Maze>, aim: Aim, rng: &mut Rng) -> Result<Maze> {
        let mut ends = self.chosen_ends();
        let mut planned = uncarved.cloned();
        // The route is laid between the ends. Only `Farthest` has to wait until there are passages.
        if let Some(maze) = planned.as_mut().filter(|_| self.lays_route_first()) {
            self.plan_ends(maze, ends.map(|end| end.filter(|&end| end != End::Farthest)), rng)?;
            // A maze of one room has no choice of ends to be told about.
            let has_choice = self.has_ends() || maze.start != maze.goal;
            for (end, place) in ends.iter_mut().zip([maze.start(), maze.goal()]) {
                *end = end.filter(|&end| end == End::Farthest).or(has_choice.then_some(End::At(place)));
            }
        }
        let (mut maze, history) = match &planned {
            Some(planned @ Maze { board: Board::Rooms(rooms), .. }) => {
                let (rooms, history) = self.carve_rooms(Rooms::clone(rooms), planned, aim, rng)?;
                (self.maze_of_rooms(rooms, Vec::new()), history)
            }
            _ => self.carve_cells(planned.as_ref(), aim, rng)?,
        };
        if let Some(uncarved) = uncarved {
            (maze.theme, maze.notes) = (uncarved.theme.clone(), uncarved.notes.clone());
        }
        self.finish(maze, history, ends, rng)
    }

    fn carve_cells(
        &self,
        planned: Option<&Maze>,
        aim: Aim,
        rng: &mut Rng,
    ) -> Result<(Maze, Option<History>)> {
        let (width, height) = self.size_in_cells()?;
        let (origin, goal) = planned.map(|maze| (maze.start(), maze.goal())).unwrap_or_default();
        let is_told = self.algorithm.is_some() || self.lays_route_first();
        let method = match planned.map(|maze| &maze.theme) {
            Some(Theme { figure: Some(figure), .. }) => Method::Reveal(figure),
            Some(Theme { tones: Some(tones), .. }) if !is_told => Method::Contours(tones),
            _ => Method::Algorithm(self.chosen_algorithm()),
        };
        let carving = Carving { method, origin, goal, aim, braid: self.braid, record: self.carve };
        let (grid, history) = carving.run(width, height, rng)?;
        Ok((Self::maze_of_cells(grid), history))
    }

    fn maze_of_cells(grid: Grid) -> Maze {
        let (width, height) = (grid.width(), grid.height());
        let mut maze = Maze::generated(Board::Cells(Arc::new(grid), Directions::default()));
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
        maze
    }

    fn carve_rooms(
        &self,
        mut rooms: Rooms,
        planned: &Maze,
        aim: Aim,
        rng: &mut Rng,
    ) -> Result<(Rooms, Option<History>)> {
        let algorithm = self.chosen_algorithm();
        let origin =
            if algorithm == Algorithm::Decoys { planned.start } else { rooms.rooms().next().unwrap_or(0) };
        let topology = rooms.topology.clone();
        let course = Course { origin, goal: planned.goal, aim, centre: &|room| topology.centre(room) };
        let whole = rooms.is_plain();
        let mut carver = Carver::new(&mut rooms, self.carve)?;
        if whole && !algorithm.fits_any_shape() {
            self.carve_as_square(&mut carver, rng)?;
        } else {
            algorithm.carve(&mut carver, &course, rng)?;
        }
        if self.weave > 0.0 {
            weave(&mut carver, self.weave, rng)?;
        }
        braid(&mut carver, self.braid, rng);
        let Carver { log, .. } = carver;
        let history =
            log.map(|log| History::of_rooms(&rooms, &log, algorithm == Algorithm::Division)).transpose()?;
        Ok((rooms, history))
    }

    fn maze_of_rooms(&self, rooms: Rooms, notes: Vec<Note>) -> Maze {
        let across = self.mask.as_ref().is_some_and(Mask::is_text).then(|| rooms.ends_across());
        let maze = Maze::generated(Board::Rooms(Arc::new(rooms)));
        let (start, goal) = across.unwrap_or((maze.start, maze.goal));
        Maze { start, goal, notes, ..maze }
    }

    pub(super) fn walled_rooms(&self, notes: &mut Vec<Note>) -> Result<Rooms> {
        if self.weave > 0.0 {
            self.tiling.require_weavable()?;
        }
        let size = self.size_in_rooms()?;
        let (width, height) = size.unwrap_or(self.tiling.usual_size());
        let rooms = match &self.mask {
            // A level makes a text as small as it can be read.
            Some(mask) if self.level.is_some() && size.is_some() && self.tiling.is_square() => {
                mask.with_open_gaps((width, height))?.rooms(self.tiling, size, notes)?
            }
            Some(mask) => mask.rooms(self.tiling, size, notes)?,
            None => Rooms::new(self.tiling, width, height)?,
        };
        rooms.topology.require_connected()?;
        Ok(rooms)
    }

    /// Runs an algorithm that needs a whole rectangle of squares, and copies its links to the rooms.
    fn carve_as_square(&self, carver: &mut Carver<Rooms, { side::MOST }>, rng: &mut Rng) -> Result<()> {
        let mut graph = SquareRooms::new(carver.graph.width(), carver.graph.height());
        let (origin, centre) = (graph.id(0, 0), graph.centres());
        let course = Course { origin, goal: origin, aim: Aim::default(), centre: &centre };
        let mut square = Carver::new(&mut graph, self.carve)?;
        self.chosen_algorithm().carve_square(&mut square, &course, rng)?;
        let Carver { log, .. } = square;
        let room = |id: u32| (graph.pos(id).row * graph.width as usize + graph.pos(id).col) as u32;
        for from in graph.rooms() {
            for to in graph.around(from).into_iter().filter(|&to| from < to && graph.is_linked(from, to)) {
                carver.graph.set_link(room(from), room(to), true);
            }
        }
        let in_rooms =
            |change: WallChange| WallChange { from: room(change.from), to: room(change.to), ..change };
        carver.log.iter_mut().zip(log).for_each(|(own, log)| own.extend(log.into_iter().map(in_rooms)));
        Ok(())
    }

    fn finish(
        &self,
        mut maze: Maze,
        mut history: Option<History>,
        [start, goal]: [Option<End>; 2],
        rng: &mut Rng,
    ) -> Result<Maze> {
        match &mut maze.board {
            Board::Cells(grid, _) => {
                if self.clear > 0 {
                    let grid: &mut Grid = Arc::make_mut(grid);
                    let cleared = grid.clear(self.clear, rng);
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
        history.iter_mut().for_each(|history| history.algorithm = self.chosen_algorithm());
        maze.history = history.map(Arc::new).or(maze.history);
        maze.choose_ends(start, goal, self.ends_at_edge, rng)?;
        Ok(maze)
    }
}
