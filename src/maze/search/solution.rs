//! Running a maze's search, for a trace to draw or for figures to report.

use super::replay::Replay;
use super::request::{Search, Walk};
use crate::error::{Error, ErrorKind, Note, NoteKind, Result};
use crate::grid::Pos;
use crate::limits;
use crate::maze::terrain::MazeTerrain;
use crate::maze::{Board, Maze};
use crate::solve::{Ends, Graph, Heuristic, Log, Numbers, Observer, Route, Solver, Trace, UNREACHED};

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
    is_undecided: bool,
}

/// The figures of one of the user's own paths.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathReport {
    /// Its moves, waits included.
    pub steps: usize,
    /// The cost of its moves. A wait costs nothing. It is infinite if a move is illegal.
    pub cost: f64,
    /// Whether it has no step into a wall and no jump.
    pub legal: bool,
}

impl Solution {
    /// The solver's name, or `trace` for a search that was replayed.
    pub fn solver(&self) -> &str {
        self.solver
    }

    /// The cost of the route, if there is one and it is legal.
    pub fn cost(&self) -> Option<f64> {
        self.route.as_ref().ok()?.total()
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

    /// Whether there is no route only because the level lacks an end, or because the route depends
    /// on symbols that are [unknown](crate::SymbolKind::Unknown).
    pub fn is_undecided(&self) -> bool {
        self.is_undecided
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
        self.notes.extend(
            replay
                .faults
                .named
                .iter()
                .map(|fault| NoteKind::IllegalMove.warning(fault.message(), fault.hint())),
        );
        if replay.faults.unnamed > 0 {
            let message = format!("{} more moves are illegal", replay.faults.unnamed);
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
        self.search.heuristic = self.search.heuristic.filter(|_| solver.is_informed());
        self.search.check().map(|()| self)
    }

    /// Moves the ends that were only guessed to where the user's data begins and ends.
    fn adopt_ends(&mut self, replay: &Replay) {
        let events = replay.events.as_ref();
        let route = replay.routes.first().or(events.and_then(|events| events.route.as_ref()));
        let (route, [start, goal]) =
            (route.map_or(&[][..], |route| &route.nodes), events.map_or([None; 2], |events| events.ends));
        let [start, goal] = [start.or(route.first().copied()), goal.or(route.last().copied())];
        let mut searched = [
            events.and_then(|events| events.log.first_searched()),
            events.and_then(|events| events.log.expansions().last()),
        ];
        // A search may run from the goal.
        if (searched[0] == Some(self.goal) && !self.guessed_ends.goal)
            || (searched[1] == Some(self.start) && !self.guessed_ends.start)
        {
            searched.reverse();
        }
        let (start, goal) = (start.or(searched[0]), goal.or(searched[1]));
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
        let Replay { events, routes, collisions, .. } = Replay::new(self)?;
        let report = |route: &Route| PathReport {
            steps: route.steps(),
            cost: route.total().unwrap_or(f64::INFINITY),
            legal: route.illegal.is_empty(),
        };
        let logged = events.as_ref().map_or(&[][..], |events| events.route.as_slice());
        let paths = if routes.is_empty() { logged } else { &routes }.iter().map(report).collect();
        let mut order = Vec::new();
        let (solver, route) = match events {
            Some(events) => {
                order.extend(events.log.expansions());
                ("trace", events.route.or(routes.into_iter().next()))
            }
            None => {
                self.check_size()?;
                (self.solver().name(), self.run_solver(&mut order))
            }
        };
        let is_undecided = route.is_none() && self.search.events.is_none() && self.doubt().is_some();
        let (route, collisions) = (route.ok_or_else(|| self.no_route()), collisions.count);
        Ok(Solution { board: self.board.clone(), solver, order, route, paths, collisions, is_undecided })
    }

    /// The search as data to draw. Only a trace that is `played` need tell what changes when.
    /// With `by_expansion`, breadth-first search takes a tick for each node, as the others do.
    pub(crate) fn trace(&self, played: bool, by_expansion: bool) -> Result<Trace> {
        let Replay { events, routes, collisions, .. } = Replay::new(self)?;
        let nodes = self.board.nodes();
        let is_searched = events.is_none() && (routes.is_empty() || self.named_solver().is_some());
        if let Some(doubt) = is_searched.then(|| self.doubt()).flatten() {
            return Err(Error::new(ErrorKind::NoRoute, doubt.message(), doubt.hint()));
        }
        let mut trace = match (events, self.named_solver()) {
            (Some(events), _) => {
                let mut trace = Trace::from_log(&events.log, nodes, events.numbers, events.route);
                (trace.schedule, trace.plans) = (events.schedule, events.plans);
                trace
            }
            (None, None) if !routes.is_empty() => self.no_search(),
            (None, _) if self.solver() == Solver::Bfs && !by_expansion => {
                let known = self.known_board();
                let mut wave =
                    Trace::wave(known.as_ref().unwrap_or(&self.board), self.start, self.goal, played)?;
                wave.routes = wave.routes.into_iter().map(|route| self.priced(route.nodes)).collect();
                wave
            }
            (None, _) => {
                self.check_size()?;
                let mut log = Log::default();
                let route = self.run_solver(&mut log);
                log.check_length(
                    "lower `size`, choose a nearer `goal`, or drop `solver` to show the plain wave",
                )?;
                let numbers = match self.solver() {
                    solver if solver.is_informed() => {
                        Numbers::informed(self.estimate(), solver == Solver::Greedy)
                    }
                    _ => Numbers::uninformed(),
                };
                Trace::from_log(&log, nodes, numbers, route)
            }
        };
        if !routes.is_empty() {
            (trace.routes, trace.collisions) = (routes, collisions.places);
            (trace.episodes, trace.schedule) = (self.search.episodes, Vec::new());
        }
        Ok(trace)
    }

    /// The trace of a search that never began.
    pub(crate) fn no_search(&self) -> Trace {
        Trace::from_log(&Log::default(), self.board.nodes(), Numbers::default(), None)
    }

    /// A search that goes on past the goal, and so has the cost of coming to every place.
    pub(crate) fn flood(&self) -> Result<Trace> {
        if !self.is_weighted() {
            return Trace::wave(&self.board, self.start, self.goal, false);
        }
        let (nodes, mut log) = (self.board.nodes(), Log::default());
        limits::at_most(nodes as u64, SOLVER_NODES, "cells with costs", "lower `size`")?;
        Solver::Dijkstra.run(&self.terrain(), Ends { start: self.start, goal: u32::MAX }, &mut log);
        log.check_length("lower `size`, or drop `heatmap` and `numbers`")?;
        Ok(Trace::from_log(&log, nodes, Numbers::uninformed(), None))
    }

    fn solver(&self) -> Solver {
        let usual = if self.is_weighted() { Solver::Dijkstra } else { Solver::Bfs };
        self.named_solver().unwrap_or(usual)
    }

    fn named_solver(&self) -> Option<Solver> {
        self.search.solver.or(self.search.heuristic.map(|_| Solver::Astar))
    }

    fn check_size(&self) -> Result<()> {
        let nodes = if self.solver() == Solver::Bfs { 0 } else { self.board.nodes() as u64 };
        limits::at_most(nodes, SOLVER_NODES, "cells for this solver", "lower `size`, or set `solver` to bfs")
    }

    pub(in crate::maze) fn run_solver(&self, observer: &mut impl Observer) -> Option<Route> {
        let ends = Ends { start: self.start, goal: self.goal };
        if self.doubt().is_some() {
            return None;
        }
        let known = self.known_board();
        let terrain = MazeTerrain { board: known.as_ref().unwrap_or(&self.board), ..self.terrain() };
        self.solver().run(&terrain, ends, observer).map(|nodes| self.priced(nodes))
    }

    /// A legal route with its costs.
    fn priced(&self, nodes: Vec<u32>) -> Route {
        if self.is_weighted() { Route::over(&self.terrain(), nodes) } else { Route::plain(nodes) }
    }

    /// Whether the user asked for a solver, or gave paths or events.
    pub(crate) fn names_search(&self) -> bool {
        self.named_solver().is_some() || self.has_own_routes()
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
        } else if let Some(doubt) = self.doubt() {
            return doubt;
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
