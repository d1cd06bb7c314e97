//! What to run or to replay on a maze.

use std::sync::Arc;

use derive_setters::Setters;

use super::event::Event;
use super::input::{Axes, Input, Waypoint};
use crate::error::{Error, Note, Result};
use crate::grid::Pos;
use crate::limits;
use crate::solve::{Heuristic, Log, Solver};

/// The search that a maze shows: one of our solvers, or your own program's events, and the routes
/// that are then walked. Give it to [`Maze::with_search`](crate::Maze::with_search).
///
/// ```
/// use mazeink::{Recipe, Search, Solver};
///
/// let maze = Recipe::new(7).size(10, 8).build()?;
/// let astar = maze.clone().with_search(&Search::new().solver(Solver::Astar))?.solve()?;
/// assert!(astar.expanded() <= maze.solve()?.expanded());
///
/// let jump = maze.with_search(&Search::new().path([(0, 0), (4, 4)]))?;
/// assert!(!jump.solve()?.paths()[0].legal && jump.notes()[0].is_warning());
/// # Ok::<(), mazeink::Error>(())
/// ```
#[derive(Clone, Debug, Default, Setters)]
#[setters(strip_option)]
#[must_use]
pub struct Search {
    /// Runs this solver.
    pub(super) solver: Option<Solver>,
    /// The estimate of A* and of greedy search. Unless told, it is the length of the way if there
    /// were no walls. With no solver named, A* runs.
    pub(in crate::maze) heuristic: Option<Heuristic>,
    #[setters(skip)]
    pub(super) events: Option<Arc<Input<Event>>>,
    /// Named numbers, each with one for each event, or NaN.
    #[setters(skip)]
    pub(super) columns: Vec<(String, Arc<[f64]>)>,
    #[setters(skip)]
    pub(super) walks: Vec<Arc<Walk>>,
    /// Whether the paths are tries of one agent. They then show in turn, and do not collide.
    pub(super) episodes: bool,
    /// Whether pairs in files that do not name their columns are `x,y`, and not `row,col`.
    pub(super) xy: bool,
    /// Whether an illegal move, an event in a wall or a collision is an error, and not a warning.
    pub(super) strict: bool,
    /// What came up while its files were read.
    #[setters(skip)]
    pub(super) notes: Vec<Note>,
}

impl Search {
    /// The most places or events in one file.
    pub(crate) const PLACES: u64 = Log::LIMIT as u64;
    /// The most agents in one file.
    pub(crate) const AGENTS: u64 = 1 << 16;
    /// The most named numbers of a trace.
    pub(crate) const COLUMNS: u64 = 16;
    /// The most of those in all: 256 MiB.
    pub(crate) const NUMBERS: u64 = 1 << 25;

    /// Breadth-first search, or Dijkstra's on a maze with costs or octile steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replays a search of your own, in place of a solver.
    pub fn events(self, events: impl IntoIterator<Item = Event>) -> Self {
        self.with_events(Input::from_program(events.into_iter().collect()))
    }

    /// Gives the [`events`](Self::events) a number each under a name, such as `f`. After NaN a place
    /// keeps the number that it had, and after an infinity it has none.
    pub fn numbers(mut self, name: &str, numbers: impl IntoIterator<Item = f64>) -> Self {
        self.columns.retain(|(known, _)| known != name);
        self.columns.push((name.into(), numbers.into_iter().collect()));
        self
    }

    /// Adds an agent that walks these places, the first included, in place of the route that the
    /// search finds. A place that is repeated is a wait.
    pub fn path<P: Into<Pos>>(self, places: impl IntoIterator<Item = P>) -> Self {
        let points = places.into_iter().map(|place| Waypoint::from(place.into()));
        self.with_walk(Walk::Places(Input::from_program(points.collect())))
    }

    /// Adds an agent that goes in straight lines through points, each a row and a column. A cell's
    /// centre lies at its whole numbers.
    pub fn points(self, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = points.into_iter().map(|(row, col)| Waypoint { row, col });
        self.with_walk(Walk::Places(Input::from_program(points.collect())))
    }

    /// Adds an agent that walks these states, which number the places row by row from 0.
    pub fn states(self, states: impl IntoIterator<Item = usize>) -> Self {
        let points = states.into_iter().map(|state| Pos::new(0, state).into());
        self.with_walk(Walk::Places(Input { axes: Axes::States, ..Input::from_program(points.collect()) }))
    }

    /// Adds an agent that walks the route which the maze's file holds.
    pub fn own_path(self) -> Self {
        self.with_walk(Walk::Own)
    }

    pub(crate) fn with_events(self, events: Input<Event>) -> Self {
        Self { events: Some(Arc::new(events)), ..self }
    }

    pub(crate) fn with_walk(mut self, walk: Walk) -> Self {
        self.walks.push(Arc::new(walk));
        self
    }

    pub(crate) fn with_notes(mut self, notes: Vec<Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Whether the pairs of a list are to be swapped, because they were written as `x,y`.
    pub(super) fn swaps<T>(&self, input: &Input<T>) -> bool {
        self.xy && input.axes == Axes::Unnamed
    }

    /// Refuses choices that clash.
    pub(super) fn check(&self) -> Result<()> {
        if self.solver.is_some() && self.events.is_some() {
            return Err(Error::unsupported(
                "a trace takes the place of a solver",
                "drop `solver`, or drop `trace`",
            ));
        }
        let is_uninformed = self.events.is_some() || self.solver.is_some_and(|solver| !solver.is_informed());
        if self.heuristic.is_some() && is_uninformed {
            return Err(Error::unsupported(
                "only A* and greedy search have a heuristic",
                "set `solver` to astar or greedy, or drop `heuristic`",
            ));
        }
        limits::at_most(self.columns.len() as u64, Self::COLUMNS, "named numbers", "give fewer")?;
        let events = self.events.as_ref().map_or(0, |events| events.items.len());
        match self.columns.iter().find(|(_, numbers)| numbers.len() != events) {
            Some((name, numbers)) => Err(Error::invalid(
                format!("there are {events} events, but {} numbers under {name:?}", numbers.len()),
                "give a number for each event, or NaN",
            )),
            None => Ok(()),
        }
    }
}

/// One agent's route, as the user gave it.
#[derive(Debug)]
pub(crate) enum Walk {
    Places(Input<Waypoint>),
    /// (row, col) steps from the maze's start.
    Moves(Input<(isize, isize)>),
    /// The route in the maze's own file.
    Own,
}
