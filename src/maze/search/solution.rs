//! The result of a maze's search, as figures to report.

use super::replay::Replay;
use crate::error::{Note, Result};
use crate::grid::Pos;
use crate::maze::{Board, Maze};
use crate::solve::Route;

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
    /// Runs or replays the search, and reports what it found.
    ///
    /// # Errors
    /// If a solver other than [`Solver::Bfs`](crate::Solver::Bfs) meets more than 2<sup>25</sup> cells, and as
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
                (self.solver().name(), self.run_solver(&mut |node| order.push(node)))
            }
        };
        let is_undecided = route.is_none() && self.search.events.is_none() && self.doubt().is_some();
        let (route, collisions) = (route.ok_or_else(|| self.no_route()), collisions.count);
        Ok(Solution { board: self.board.clone(), solver, order, route, paths, collisions, is_undecided })
    }
}
