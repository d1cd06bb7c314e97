//! Running a maze's search, for its route or for a trace to draw.

use super::replay::Replay;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::maze::Maze;
use crate::solve::{Ends, Graph, Log, Numbers, Observer, Route, Solver, Trace};

/// The most nodes for a solver other than breadth-first search. It takes up to 26 bytes for each.
const SOLVER_NODES: u64 = 1 << 25;

impl Maze {
    /// The same maze with another solver. Its paths stay.
    pub(crate) fn with_solver(mut self, solver: Solver) -> Result<Self> {
        self.search.solver = Some(solver);
        self.search.heuristic = self.search.heuristic.filter(|_| solver.is_informed());
        self.search.check().map(|()| self)
    }

    /// The search as data to draw. Only a trace that is `played` need tell what changes when.
    /// With `by_expansion`, breadth-first search takes a tick for each node, as the others do.
    pub(crate) fn trace(&self, played: bool, by_expansion: bool) -> Result<Trace> {
        let Replay { events, routes, collisions, .. } = Replay::new(self)?;
        let nodes = self.board.nodes();
        let mut trace = match events {
            Some(events) => {
                let mut trace = Trace::from_log(&events.log, nodes, events.numbers, events.route);
                (trace.schedule, trace.plans) = (events.schedule, events.plans);
                trace
            }
            None if !routes.is_empty() && self.named_solver().is_none() => self.no_search(),
            None => self.solver_trace(played, by_expansion)?,
        };
        if !routes.is_empty() {
            (trace.routes, trace.collisions) = (routes, collisions.places);
            (trace.episodes, trace.schedule) = (self.search.episodes, Vec::new());
        }
        Ok(trace)
    }

    fn solver_trace(&self, played: bool, by_expansion: bool) -> Result<Trace> {
        if let Some(doubt) = self.doubt() {
            return Err(Error::new(ErrorKind::NoRoute, doubt.message(), doubt.hint()));
        }
        let solver = self.solver();
        if solver == Solver::Bfs && !by_expansion {
            let known = self.known_board();
            let mut wave = Trace::wave(known.as_ref().unwrap_or(&self.board), self.ends(), played)?;
            wave.routes = wave.routes.into_iter().map(|route| self.priced(route.nodes)).collect();
            return Ok(wave);
        }
        self.check_size()?;
        let mut log = Log::default();
        let route = self.run_solver(&mut log);
        log.check_length("lower `size`, choose a nearer `goal`, or drop `solver` to show the plain wave")?;
        let numbers = if solver.is_informed() {
            Numbers::informed(self.estimate(), solver == Solver::Greedy)
        } else {
            Numbers::uninformed()
        };
        Ok(Trace::from_log(&log, self.board.nodes(), numbers, route))
    }

    /// The trace of a search that never began.
    pub(crate) fn no_search(&self) -> Trace {
        Trace::from_log(&Log::default(), self.board.nodes(), Numbers::default(), None)
    }

    /// A search that goes on past the goal, and so has the cost of coming to every place.
    pub(crate) fn flood(&self) -> Result<Trace> {
        if !self.is_weighted() {
            return Trace::wave(&self.board, self.ends(), false);
        }
        let (nodes, mut log) = (self.board.nodes(), Log::default());
        limits::at_most(nodes as u64, SOLVER_NODES, "cells with costs", "lower `size`")?;
        Solver::Dijkstra.run(&self.terrain(), Ends::without_goal(self.start), &mut log);
        log.check_length("lower `size`, or drop `heatmap` and `numbers`")?;
        Ok(Trace::from_log(&log, nodes, Numbers::uninformed(), None))
    }

    pub(super) fn solver(&self) -> Solver {
        self.named_solver().unwrap_or(self.usual_solver())
    }

    fn named_solver(&self) -> Option<Solver> {
        self.search.solver.or(self.search.heuristic.map(|_| Solver::Astar))
    }

    pub(super) fn check_size(&self) -> Result<()> {
        let nodes = if self.solver() == Solver::Bfs { 0 } else { self.board.nodes() as u64 };
        limits::at_most(nodes, SOLVER_NODES, "cells for this solver", "lower `size`, or set `solver` to bfs")
    }

    pub(super) fn run_solver(&self, observer: &mut impl Observer) -> Option<Route> {
        if self.doubt().is_some() {
            return None;
        }
        let known = self.known_board();
        let terrain = self.terrain_on(known.as_ref().unwrap_or(&self.board));
        self.solver().run(&terrain, self.ends(), observer).map(|nodes| self.priced(nodes))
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

    /// The nodes of the solution, with both ends.
    pub(crate) fn route_nodes(&self) -> Vec<u32> {
        self.run_solver(&mut ()).unwrap_or_default().nodes
    }
}
