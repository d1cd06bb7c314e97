//! Running a maze's search, for a trace to draw or for figures to report.

use super::replay::Replay;
use super::request::{Search, Walk};
use crate::error::{Note, NoteKind, Result};
use crate::grid::Pos;
use crate::limits;
use crate::maze::{Board, Maze};
use crate::solve::{Ends, Graph, Log, Observer, Route, Solver, Trace, UNREACHED};

/// The most nodes for a solver other than breadth-first search. It takes up to 26 bytes for each.
const SOLVER_NODES: u64 = 1 << 25;

/// The result of a maze's search. It counts cells on a grid, and rooms on a shaped maze.
#[derive(Clone, Debug)]
pub struct Solution {
    board: Board,
    solver: &'static str,
    order: Vec<u32>,
    route: Result<Route, Note>,
    paths: Vec<PathReport>,
    collisions: usize,
}

/// The figures of one of the user's own paths.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathReport {
    /// Its moves, waits included.
    pub steps: usize,
    /// The cost of its moves. A wait costs nothing, and an illegal move 1.
    pub cost: f64,
    /// Whether it has no step into a wall and no jump.
    pub legal: bool,
}

impl Solution {
    /// The solver's name, or `trace` for a search that was replayed.
    pub fn solver(&self) -> &str {
        self.solver
    }

    /// The cost of the route, if one was found.
    pub fn cost(&self) -> Option<f64> {
        self.route.as_ref().ok().map(|route| route.cost(route.steps()))
    }

    /// The moves of the route; 0 when there is none.
    pub fn steps(&self) -> usize {
        self.route.as_ref().map_or(0, Route::steps)
    }

    /// The places of the route, without the start and with the goal.
    pub fn path(&self) -> impl Iterator<Item = Pos> {
        self.route.iter().flat_map(|route| &route.nodes).skip(1).map(|&node| self.board.pos(node))
    }

    /// The number of expansions. A wall follower expands a place each time that it comes there.
    pub fn expanded(&self) -> usize {
        self.order.len()
    }

    /// The places as they were expanded, the start first.
    pub fn order(&self) -> impl Iterator<Item = Pos> {
        self.order.iter().map(|&node| self.board.pos(node))
    }

    /// Why the search found no route, if it found none.
    pub fn no_route(&self) -> Option<&Note> {
        self.route.as_ref().err()
    }

    /// The user's own paths, in the order that they were given.
    pub fn paths(&self) -> &[PathReport] {
        &self.paths
    }

    /// How often two of those paths are in one place, or swap places.
    pub fn collisions(&self) -> usize {
        self.collisions
    }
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
        self.search = search.clone();
        let mut replay = Replay::new(&self)?;
        if search.strict && !replay.faults.is_empty() {
            return Err(replay.faults.swap_remove(0));
        }
        self.notes.extend(search.notes.iter().cloned());
        self.notes.extend(
            replay.faults.iter().map(|fault| NoteKind::IllegalMove.warning(fault.message(), fault.hint())),
        );
        if replay.unnamed_faults > 0 {
            let message = format!("{} more moves are illegal", replay.unnamed_faults);
            self.notes.push(NoteKind::IllegalMove.warning(message, "a picture shows them all in red"));
        }
        if self.own_route.is_some() && !self.has_own_routes() {
            self.notes.push(
                NoteKind::Ignored
                    .note("the file holds a route, which is not used", "set `path` to own to use it"),
            );
        }
        self.adopt_ends(&replay);
        Ok(self)
    }

    /// The same maze with another solver. Its paths stay.
    pub(crate) fn with_solver(mut self, solver: Solver) -> Result<Self> {
        self.search.solver = Some(solver);
        self.search.check().map(|()| self)
    }

    /// Moves the ends that were only guessed to where the user's data begins and ends.
    fn adopt_ends(&mut self, replay: &Replay) {
        let route =
            replay.routes.first().or(replay.logged_route.as_ref()).map_or(&[][..], |route| &route.nodes);
        let start = route.first().copied().or_else(|| replay.log.as_ref()?.first_searched());
        let goal = route.last().copied().or_else(|| replay.log.as_ref()?.expansions().last());
        // Moves are counted from the start, so it has to stay.
        let has_moves = self.search.walks.iter().any(|walk| matches!(**walk, Walk::Moves(_)));
        if self.guessed_ends.start && !has_moves {
            self.start = start.filter(|&node| self.board.is_open(node)).unwrap_or(self.start);
        }
        if self.guessed_ends.goal {
            self.goal = goal.filter(|&node| self.board.is_open(node)).unwrap_or(self.goal);
        }
    }

    /// Runs or replays the search, and reports what it found.
    ///
    /// # Errors
    /// If a solver other than [`Solver::Bfs`] meets more than 2<sup>25</sup> cells, and as
    /// [`with_search`](Self::with_search) if the maze has changed since.
    pub fn solve(&self) -> Result<Solution> {
        let Replay { log, logged_route, routes, collisions, .. } = Replay::new(self)?;
        let report = |route: &Route| PathReport {
            steps: route.steps(),
            cost: route.cost(route.steps()),
            legal: route.illegal.is_empty(),
        };
        let reported = if routes.is_empty() { logged_route.as_slice() } else { &routes };
        let paths = reported.iter().map(report).collect();
        let mut order = Vec::new();
        let (solver, route) = match log {
            Some(log) => {
                order.extend(log.expansions());
                ("trace", logged_route.or(routes.into_iter().next()))
            }
            None => {
                self.check_size()?;
                (self.solver().name(), self.run_solver(&mut order))
            }
        };
        let route = route.ok_or_else(|| self.no_route());
        Ok(Solution { board: self.board.clone(), solver, order, route, paths, collisions: collisions.count })
    }

    /// The search as data to draw. Only a trace that is `played` need tell what changes when.
    /// With `by_expansion`, breadth-first search takes a tick for each node, as the others do.
    pub(crate) fn trace(&self, played: bool, by_expansion: bool) -> Result<Trace> {
        let Replay { log, logged_route, routes, collisions, .. } = Replay::new(self)?;
        let mut trace = match (log, self.search.solver) {
            (Some(log), _) => Trace::from_log(&log, self.board.nodes(), logged_route),
            (None, None) if !routes.is_empty() => Trace::from_log(&Log::default(), self.board.nodes(), None),
            (None, _) if self.solver() == Solver::Bfs && !by_expansion => {
                let mut wave = Trace::wave(&self.board, self.start, self.goal, played)?;
                wave.routes = wave.routes.into_iter().map(|route| self.priced(route.nodes)).collect();
                wave
            }
            (None, _) => {
                self.check_size()?;
                let mut log = Log::default();
                let route = self.run_solver(&mut log);
                log.check_length()?;
                Trace::from_log(&log, self.board.nodes(), route)
            }
        };
        if !routes.is_empty() {
            (trace.routes, trace.collisions) = (routes, collisions.places);
        }
        Ok(trace)
    }

    fn solver(&self) -> Solver {
        self.search.solver.unwrap_or(if self.is_weighted() { Solver::Dijkstra } else { Solver::Bfs })
    }

    fn check_size(&self) -> Result<()> {
        let nodes = if self.solver() == Solver::Bfs { 0 } else { self.board.nodes() as u64 };
        limits::at_most(nodes, SOLVER_NODES, "cells for this solver", "lower `size`, or set `solver` to bfs")
    }

    pub(in crate::maze) fn run_solver(&self, observer: &mut impl Observer) -> Option<Route> {
        let ends = Ends { start: self.start, goal: self.goal };
        self.solver().run(&self.terrain(), ends, observer).map(|nodes| self.priced(nodes))
    }

    /// A legal route with its costs.
    fn priced(&self, nodes: Vec<u32>) -> Route {
        if self.is_weighted() { Route::over(&self.terrain(), nodes) } else { Route::plain(nodes) }
    }

    /// What a panel that shows this search is called.
    pub(crate) fn search_name(&self) -> String {
        let name = match self.solver() {
            _ if self.search.events.is_some() => "Trace",
            _ if self.search.solver.is_none() && self.has_own_routes() => "Path",
            solver => solver.title(),
        };
        name.into()
    }

    /// Whether the user asked for a solver, or gave paths or events.
    pub(crate) fn names_search(&self) -> bool {
        self.search.solver.is_some() || self.has_own_routes()
    }

    pub(crate) fn has_paths(&self) -> bool {
        !self.search.walks.is_empty()
    }

    /// Whether the routes come from the user's paths or events.
    pub(crate) fn has_own_routes(&self) -> bool {
        self.has_paths() || self.search.events.is_some()
    }

    /// Why the search has no route, given that it has none.
    pub(crate) fn no_route(&self) -> Note {
        let (start, goal) = (self.start(), self.goal());
        let message = if self.search.events.is_some() {
            return NoteKind::NoRoute
                .note("the trace holds no route", "log it as path events, or give it with `path`");
        } else if !self.board.is_open(self.start) {
            format!("the start {start} is on a wall")
        } else if !self.board.is_open(self.goal) {
            format!("the goal {goal} is on a wall")
        } else if self.solver() == Solver::WallFollower
            && self.board.distances(self.start)[self.goal as usize] != UNREACHED
        {
            return NoteKind::NoRoute.note(
                format!("the wall follower went round in a circle, since its wall does not lead to the goal {goal}"),
                "choose another `solver`",
            );
        } else {
            format!("the goal {goal} cannot be reached from the start {start}")
        };
        NoteKind::NoRoute.note(message, "choose another `start` or `goal`")
    }
}
