//! What to run or to replay on a maze.

use std::sync::Arc;

use super::event::Event;
use crate::error::{Error, Note, Result};
use crate::grid::Pos;
use crate::solve::{Log, Solver};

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
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Search {
    pub(super) solver: Option<Solver>,
    pub(super) events: Option<Arc<Input<Event>>>,
    pub(super) walks: Vec<Arc<Walk>>,
    pub(super) xy: bool,
    pub(super) strict: bool,
    /// What came up while its files were read.
    pub(super) notes: Vec<Note>,
}

impl Search {
    /// The most places or events in one file.
    pub(crate) const PLACES: u64 = Log::LIMIT as u64;
    /// The most agents in one file.
    pub(crate) const AGENTS: u64 = 1 << 16;

    /// Breadth-first search, or Dijkstra's on a maze with costs or octile steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs this solver.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver: Some(solver), ..self }
    }

    /// Replays a search of your own, in place of a solver.
    pub fn events(self, events: impl IntoIterator<Item = Event>) -> Self {
        self.with_events(Input::from_program(events.into_iter().collect()))
    }

    /// Adds an agent that walks these places, the first included, in place of the route that the
    /// search finds. A place that is repeated is a wait.
    pub fn path<P: Into<Pos>>(self, places: impl IntoIterator<Item = P>) -> Self {
        self.with_walk(Walk::Places(Input::from_program(places.into_iter().map(P::into).collect())))
    }

    /// Adds an agent that walks the route which the maze's file holds.
    pub fn own_path(self) -> Self {
        self.with_walk(Walk::Own)
    }

    /// Whether pairs in files that do not name their columns are `x,y`, and not `row,col`.
    pub fn xy(self, xy: bool) -> Self {
        Self { xy, ..self }
    }

    /// Whether an illegal move, an event in a wall or a collision is an error, and not a warning.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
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

    /// Refuses choices that clash.
    pub(super) fn check(&self) -> Result<()> {
        if self.solver.is_some() && self.events.is_some() {
            return Err(Error::unsupported(
                "a trace takes the place of a solver",
                "drop `solver`, or drop `trace`",
            ));
        }
        Ok(())
    }
}

/// One agent's route, as the user gave it.
#[derive(Debug)]
pub(crate) enum Walk {
    Places(Input<Pos>),
    /// (row, col) steps from the maze's start.
    Moves(Input<(isize, isize)>),
    /// The route in the maze's own file.
    Own,
}

/// Whether it is known which number of a pair is the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Axes {
    #[default]
    Named,
    /// The pairs are kept as `row,col`, and swapped if the search says `xy`.
    Unnamed,
}

/// A line and a column in a file, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FilePosition {
    pub line: u32,
    pub column: u32,
}

impl FilePosition {
    pub(crate) fn locate(self, error: Error) -> Error {
        error.at(self.line as usize, self.column as usize)
    }
}

/// A list that the user gave, with what a message needs to point at one of its items.
#[derive(Debug, Default)]
pub(crate) struct Input<T> {
    pub items: Vec<T>,
    pub axes: Axes,
    /// The name of its file, if it has one.
    pub file: Option<Arc<str>>,
    /// Where each item stands in that file.
    pub positions: Vec<FilePosition>,
}

impl<T> Input<T> {
    pub(super) fn from_program(items: Vec<T>) -> Self {
        Self { items, axes: Axes::Named, file: None, positions: Vec::new() }
    }

    pub(crate) fn from_file(name: &str) -> Self {
        Self { file: Some(name.into()), ..Self::from_program(Vec::new()) }
    }

    /// An empty list from the same file.
    pub(crate) fn like<U>(&self) -> Input<U> {
        Input { file: self.file.clone(), ..Input::from_program(Vec::new()) }
    }

    pub(crate) fn push(&mut self, item: T, position: FilePosition) {
        self.items.push(item);
        self.positions.push(position);
    }

    /// Makes an error say which file and line an item came from.
    pub(super) fn locate(&self, index: usize, error: Error) -> Error {
        let error = match self.positions.get(index) {
            Some(position) => position.locate(error),
            None => error,
        };
        match &self.file {
            Some(file) => error.about(file),
            None => error,
        }
    }
}
