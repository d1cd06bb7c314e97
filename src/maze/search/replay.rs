//! The user's own paths and events, laid on a board and checked against it.

use super::faults::{self, Faults, swap_hint, with_hint};
use super::input::{Axes, Input, Waypoint};
use super::playback::Playback;
use super::request::{Search, Walk};
use super::walk::Walker;
use crate::error::{Error, Result};
use crate::maze::Maze;
use crate::maze::terrain::MazeTerrain;
use crate::solve::{Collisions, Route};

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
    pub faults: Faults,
    walker: Walker,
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
        let terrain = MazeTerrain { board: &board, ..maze.terrain() };
        for walk in &search.walks {
            match (walk.in_cells(maze)?.as_ref(), &**walk) {
                (Some(places), _) | (None, Walk::Places(places)) => {
                    replay.add_path(terrain, search, places)?
                }
                (None, _) => {}
            }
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
        let swapped = search.xy && path.axes == Axes::Unnamed;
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
