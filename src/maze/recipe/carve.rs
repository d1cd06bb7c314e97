//! A recipe's board: with every wall standing, and then carved, woven and braided.

use std::sync::Arc;

use super::Recipe;
use crate::error::{Error, Note, NoteKind, Result};
use crate::grid::{Directions, Grid};
use crate::maze::algorithm::{Aim, Course, along_contours, braid, reveal, weave};
use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::square::SquareRooms;
use crate::maze::theme::Theme;
use crate::maze::{Algorithm, Board, History, Mask, Maze, Rng, Rooms};

impl Recipe {
    /// The maze with every wall standing, which all candidates are carved from. A plain grid needs
    /// none, unless it has a picture, or its ends are chosen before it is carved.
    pub(super) fn uncarved(&self) -> Result<Option<Maze>> {
        if self.is_plain() {
            if !self.lays_route_first() && self.photo.is_none() {
                return Ok(None);
            }
            let (width, height) = self.size_in_cells()?;
            let mut maze = maze_of_cells(SquareRooms::for_cells(width, height)?.to_grid(width, height));
            self.add_pictures(&mut maze)?;
            return Ok(Some(maze));
        }
        let mut notes = Vec::new();
        let rooms = self.walled_rooms(&mut notes)?;
        Ok(Some(Maze { notes, ..self.maze_of_rooms(rooms) }))
    }

    pub(super) fn walled_rooms(&self, notes: &mut Vec<Note>) -> Result<Rooms> {
        if self.weave > 0.0 && !self.tiling.is_square() {
            return Err(Error::unsupported(
                format!("a {} maze cannot be woven", self.tiling),
                "drop `weave`, or set `tiling` to square",
            ));
        }
        let size = self.size_in_rooms()?;
        let (width, height) = size.unwrap_or(self.tiling.usual_size());
        let rooms = match &self.mask {
            // A grade makes a text as small as can still be read, where its narrow gaps would close.
            Some(mask) if self.level.is_some() && size.is_some() && self.tiling.is_square() => {
                mask.with_open_gaps((width, height))?.rooms(self.tiling, size, notes)?
            }
            Some(mask) => mask.rooms(self.tiling, size, notes)?,
            None => Rooms::new(self.tiling, width, height)?,
        };
        rooms.topology.require_connected()?;
        Ok(rooms)
    }

    /// `planned` has the ends and the pictures, if carving depends on those.
    pub(super) fn carve_cells(&self, planned: Option<&Maze>, aim: Aim, rng: &mut Rng) -> Result<Maze> {
        let (algorithm, (width, height)) = (self.chosen_algorithm(), self.size_in_cells()?);
        let mut carver = Carver::new(SquareRooms::for_cells(width, height)?, self.carve)?;
        let ends = planned.map(|maze| [maze.start(), maze.goal()]).unwrap_or_default();
        let [origin, goal] = ends.map(|cell| carver.graph.room_at(cell));
        let course = Course { origin, goal, aim };
        let is_told = self.algorithm.is_some() || self.lays_route_first();
        match planned.map(|maze| &maze.theme) {
            Some(Theme { figure: Some(figure), .. }) => reveal(&mut carver, course, figure, rng)?,
            Some(Theme { tones: Some(tones), .. }) if !is_told => {
                along_contours(&mut carver, origin, tones, rng)
            }
            _ => algorithm.carve_square(&mut carver, course, rng)?,
        }
        braid(&mut carver, self.braid, rng);
        let Carver { graph, log } = carver;
        let grid = graph.to_grid(width, height);
        let history = log.map(|log| History::of_grid(&grid, &graph, &log, algorithm)).transpose()?;
        Ok(Maze { history: history.map(Arc::new), ..maze_of_cells(grid) })
    }

    pub(super) fn carve_rooms(&self, rooms: &Rooms, planned: &Maze, aim: Aim, rng: &mut Rng) -> Result<Maze> {
        let algorithm = self.chosen_algorithm();
        let mut carver = Carver::new(rooms.clone(), self.carve)?;
        if rooms.is_plain() && !algorithm.fits_any_shape() {
            carve_as_square(&mut carver, algorithm, rng)?;
        } else {
            let first = rooms.rooms().next().unwrap_or(0);
            let origin = if algorithm == Algorithm::Decoys { planned.start } else { first };
            algorithm.carve(&mut carver, Course { origin, goal: planned.goal, aim }, rng)?;
        }
        if self.weave > 0.0 {
            weave(&mut carver, self.weave, rng)?;
        }
        braid(&mut carver, self.braid, rng);
        let Carver { graph: rooms, log } = carver;
        let history = log.map(|log| History::of_rooms(&rooms, &log, algorithm)).transpose()?;
        Ok(Maze { history: history.map(Arc::new), ..self.maze_of_rooms(rooms) })
    }

    fn maze_of_rooms(&self, rooms: Rooms) -> Maze {
        let across = self.mask.as_ref().is_some_and(Mask::is_text).then(|| rooms.ends_across());
        let maze = Maze::generated(Board::Rooms(Arc::new(rooms)));
        let (start, goal) = across.unwrap_or((maze.start, maze.goal));
        Maze { start, goal, ..maze }
    }
}

fn maze_of_cells(grid: Grid) -> Maze {
    let (width, height) = (grid.width(), grid.height());
    let mut maze = Maze::generated(Board::Cells(Arc::new(grid), Directions::default()));
    if width % 2 == 0 || height % 2 == 0 {
        let odd_size = |less: usize| format!("{}x{}", (width - less) | 1, (height - less) | 1);
        maze.notes.push(NoteKind::Adjusted.note(
            format!("{width}x{height} cells has an even side, so the last strip is solid wall"),
            format!("set `cells` to {} or {} to avoid it", odd_size(1), odd_size(0)),
        ));
    }
    maze
}

/// Runs an algorithm that needs a whole rectangle of squares, and copies its links to the rooms.
fn carve_as_square(carver: &mut Carver<Rooms>, algorithm: Algorithm, rng: &mut Rng) -> Result<()> {
    let (width, height) = (carver.graph.width(), carver.graph.height());
    let mut square = Carver::new(SquareRooms::new(width, height), carver.log.is_some())?;
    let origin = square.graph.id(0, 0);
    algorithm.carve_square(&mut square, Course { origin, goal: origin, aim: Aim::default() }, rng)?;
    let Carver { graph, log } = square;
    let room = |id: u32| (graph.pos(id).row * width + graph.pos(id).col) as u32;
    for from in graph.rooms() {
        for to in graph.around(from).into_iter().filter(|&to| from < to && graph.is_linked(from, to)) {
            carver.graph.set_link(room(from), room(to), true);
        }
    }
    if let (Some(own), Some(log)) = (&mut carver.log, log) {
        own.extend(log.into_iter().map(|change| change.renumbered(room)));
    }
    Ok(())
}
