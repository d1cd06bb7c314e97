//! The user's own paths and events, laid on a board and checked against it.

use super::faults::{self, Faults, swap_hint, with_hint};
use super::input::{Input, Waypoint};
use super::playback::Playback;
use super::request::{Search, Walk};
use super::walk::Walker;
use crate::error::{Error, NoteKind, Result};
use crate::maze::Maze;
use crate::maze::terrain::MazeTerrain;
use crate::solve::{Collisions, Graph, Heuristic, Route};

/// The steps for which an episode stays at its end before the next begins.
const PAUSE: usize = 2;

/// The part of a search that the user gave, in terms of nodes.
#[derive(Default)]
pub(super) struct Replay {
    /// `None` if a solver of ours is to search.
    pub events: Option<Playback>,
    /// The routes of the paths.
    pub routes: Vec<Route>,
    pub collisions: Collisions,
    faults: Faults,
    walker: Walker,
}

impl Maze {
    /// The same maze, which [`render`](crate::render), [`animate`](crate::animate) and
    /// [`solve`](Self::solve) search as told. Illegal moves and collisions become warnings in
    /// [`notes`](Self::notes), so set the ends, the directions and the costs first.
    ///
    /// An end that was only guessed moves to that end of the user's route.
    ///
    /// # Errors
    /// If a path or an event leaves the board, if a strict search has an illegal move or a
    /// collision, or if there are both events and a solver.
    pub fn with_search(mut self, search: &Search) -> Result<Self> {
        search.check()?;
        let needs_squares = matches!(search.heuristic, Some(Heuristic::Manhattan | Heuristic::Octile));
        if needs_squares && self.rooms().is_some_and(|rooms| !rooms.tiling().is_square()) {
            return Err(Error::unsupported(
                "this heuristic counts rows and columns of squares",
                "set `heuristic` to euclidean or zero, or drop it",
            ));
        }
        self.search = search.clone();
        let mut replay = Replay::new(&self)?;
        if search.strict && !replay.faults.named.is_empty() {
            return Err(replay.faults.named.swap_remove(0));
        }
        self.notes.extend(search.notes.iter().cloned());
        for fault in &replay.faults.named {
            self.notes.push(NoteKind::IllegalMove.warning(fault.message(), fault.hint()));
        }
        if replay.faults.unnamed > 0 {
            let message = format!("{} more moves are illegal", replay.faults.unnamed);
            self.notes.push(NoteKind::IllegalMove.warning(message, "a picture shows them all in red"));
        }
        if self.own_route.is_some() && !self.has_own_routes() {
            let message = "the file holds a route, which is not used";
            self.notes.push(NoteKind::Ignored.note(message, "set `path` to own to use it"));
        }
        self.adopt_ends(&replay);
        Ok(self)
    }

    /// Moves the ends that were only guessed to where the user's data begins and ends.
    fn adopt_ends(&mut self, replay: &Replay) {
        let no_events = Playback::default();
        let events = replay.events.as_ref().unwrap_or(&no_events);
        let route = replay.routes.first().or(events.route.as_ref()).map_or(&[][..], |route| &route.nodes);
        let mut searched = [events.log.first_searched(), events.log.expansions().last()];
        // A search may run from the goal.
        if (searched[0] == Some(self.goal) && !self.guessed_ends.goal)
            || (searched[1] == Some(self.start) && !self.guessed_ends.start)
        {
            searched.reverse();
        }
        let start = events.ends[0].or(route.first().copied()).or(searched[0]);
        let goal = events.ends[1].or(route.last().copied()).or(searched[1]);
        // Moves are counted from the start, so it has to stay.
        let has_moves = self.search.walks.iter().any(|walk| matches!(**walk, Walk::Moves(_)));
        if self.guessed_ends.start && !has_moves {
            self.start = start.filter(|&node| self.board.is_open(node)).unwrap_or(self.start);
        }
        if self.guessed_ends.goal {
            self.goal = goal.filter(|&node| self.board.is_open(node)).unwrap_or(self.goal);
        }
    }
}

impl Replay {
    pub(super) fn new(maze: &Maze) -> Result<Self> {
        let search = &maze.search;
        let mut replay = Self::default();
        let mut board = maze.board.clone();
        if let Some(events) = &search.events {
            replay.events = Some(Playback::new(maze, &mut board, events, &mut replay.faults)?);
        }
        // Paths are walked after the search, on the board as it left it.
        let terrain = maze.terrain_on(&board);
        for walk in &search.walks {
            let places = walk.places(maze)?;
            replay.add_path(terrain, search, &places)?;
        }
        if search.episodes {
            for index in 1..replay.routes.len() {
                replay.routes[index].delay = replay.routes[index - 1].end() + PAUSE;
            }
        } else {
            replay.collisions = Collisions::among(&replay.routes);
            replay.faults.named.extend(faults::collision(&board, &replay.routes, &replay.collisions));
        }
        Ok(replay)
    }

    fn add_path(&mut self, terrain: MazeTerrain, search: &Search, path: &Input<Waypoint>) -> Result<()> {
        let noun = |one_of_several| if search.episodes { "episode" } else { one_of_several };
        let name = match &path.label {
            _ if search.walks.len() == 1 => "the path".into(),
            Some(label) => format!("{} {label}", noun("agent")),
            None => format!("{} {}", noun("path"), self.routes.len() + 1),
        };
        if path.items.is_empty() {
            return Err(Error::invalid(format!("{name} has no places"), "give it at least its start"));
        }
        let swapped = search.swaps(path);
        let swap_hint = || {
            Walker::default().lay(terrain, path, !swapped).ok().filter(|route| route.illegal.is_empty())?;
            swap_hint(path, swapped, "the whole path is legal")
        };
        let laid = self.walker.lay(terrain, path, swapped);
        let route = laid.map_err(|(index, error)| path.locate(index, with_hint(error, swap_hint())))?;
        let hint = if route.illegal.is_empty() || self.faults.is_full() { None } else { swap_hint() };
        for &step in &route.illegal {
            let error = || faults::illegal_step(terrain.board, &route, step, &name);
            self.faults.add(|| path.locate(step, with_hint(error(), hint.clone())));
        }
        self.routes.push(route);
        Ok(())
    }
}
