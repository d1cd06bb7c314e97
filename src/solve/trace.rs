//! A search as data: the state of every node at every tick, and the routes that are then walked.

use std::ops::Range;

use super::graph::{Ends, Graph};
use super::log::{IndexedLog, Log, State};
use super::numbers::{Column, Numbers, span};
use super::route::{Plan, Route};
use super::wave::Wave;
use crate::error::Result;

/// A finished search that can be asked about any moment. Its clock counts ticks from 0.
pub(crate) struct Trace {
    form: TraceForm,
    numbers: Numbers,
    /// One route for each agent or episode; none if the search failed.
    pub routes: Vec<Route>,
    /// Whether the routes are tries of one agent, each after the one before.
    pub episodes: bool,
    /// If the agent walks while the search goes on, the ticks of each step of its route.
    pub schedule: Vec<Range<u32>>,
    /// The ways that it meant to go, the earliest first. One that is its route is not among them.
    pub plans: Vec<Plan>,
    /// The step and the node of each collision between agents, the earliest first.
    pub collisions: Vec<(usize, u32)>,
}

/// The two forms in which a search is kept.
enum TraceForm {
    Wave(Wave),
    Log(IndexedLog),
}

impl Trace {
    /// A breadth-first wave that spreads one step in each tick. Only one that is `played` answers
    /// [`changed`](Self::changed), and [`expanded`](Self::expanded) before its last tick.
    pub(crate) fn wave<G>(graph: &G, ends: Ends, played: bool) -> Result<Self>
    where
        G: Graph + Clone + Send + Sync + 'static,
    {
        let wave = Wave::new(graph.clone(), ends, played)?;
        let route = graph.try_route(&wave.distance, ends.goal)?;
        let route = (!route.is_empty()).then(|| Route::plain(route));
        Ok(Self::new(TraceForm::Wave(wave), Numbers::uninformed(), route))
    }

    /// Any other search, on a graph of so many nodes.
    pub(crate) fn from_log(log: &Log, nodes: usize, numbers: Numbers, route: Option<Route>) -> Self {
        Self::new(TraceForm::Log(IndexedLog::new(log, nodes)), numbers, route)
    }

    fn new(form: TraceForm, numbers: Numbers, route: Option<Route>) -> Self {
        Self {
            form,
            numbers,
            routes: route.into_iter().collect(),
            episodes: false,
            schedule: Vec::new(),
            plans: Vec::new(),
            collisions: Vec::new(),
        }
    }

    /// Its log, unless it is the wave.
    fn log(&self) -> Option<&IndexedLog> {
        match &self.form {
            TraceForm::Wave(_) => None,
            TraceForm::Log(log) => Some(log),
        }
    }

    /// A route for each agent. Of episodes, that is the last.
    pub(crate) fn agents(&self) -> &[Route] {
        &self.routes[if self.episodes { self.routes.len().saturating_sub(1) } else { 0 }..]
    }

    /// The index of the episode that is under way after so many moves in all.
    pub(crate) fn episode(&self, moves: u32) -> usize {
        self.routes.partition_point(|route| route.delay <= moves as usize).saturating_sub(1)
    }

    /// The moves that pass until every route has ended.
    pub(crate) fn moves(&self) -> usize {
        self.routes.iter().map(Route::end).max().unwrap_or(0)
    }

    /// Whether this is the wave, which floods on past the goal at ticks after its last.
    pub(crate) fn is_wave(&self) -> bool {
        matches!(self.form, TraceForm::Wave(_))
    }

    /// The tick at which the search ends.
    pub(crate) fn ticks(&self) -> u32 {
        match &self.form {
            TraceForm::Wave(wave) => wave.ticks,
            TraceForm::Log(log) => log.ticks(),
        }
    }

    #[inline]
    pub(crate) fn state(&self, node: u32, tick: u32) -> State {
        match &self.form {
            TraceForm::Wave(wave) => wave.state(node, tick),
            TraceForm::Log(log) => log.at(node, tick).state,
        }
    }

    /// The cost of coming to the node, or the value that the user's program gave it.
    #[inline]
    pub(crate) fn value(&self, node: u32, tick: u32) -> Option<f64> {
        match &self.form {
            TraceForm::Wave(wave) => wave.value(node, tick),
            TraceForm::Log(log) => log.at(node, tick).value(),
        }
    }

    /// The names of the numbers that it gives its nodes.
    pub(crate) fn columns(&self) -> Vec<&str> {
        self.numbers.columns.iter().map(|(name, _)| name.as_str()).collect()
    }

    pub(crate) fn column(&self, name: &str) -> Option<Column> {
        let found = self.numbers.columns.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, column)| column)
    }

    /// One of a node's numbers, if it has that by then. It is finite.
    pub(crate) fn number(&self, column: Column, node: u32, tick: u32) -> Option<f64> {
        match column {
            Column::Value => self.value(node, tick),
            Column::Estimate => self.value(node, tick).map(|_| self.numbers.estimate(node)),
            Column::Priority => self.value(node, tick).map(|cost| self.numbers.priority(node, cost)),
            Column::Logged(index) => self.log()?.number(index, node, tick),
        }
    }

    /// Every number that a column has, at any node and tick.
    pub(crate) fn numbers(&self, column: Column) -> impl Iterator<Item = f64> {
        let changes: Box<dyn Iterator<Item = (u32, u32)>> = match &self.form {
            TraceForm::Wave(wave) => Box::new((0..).zip(wave.distance.iter().copied())),
            TraceForm::Log(log) => Box::new(log.changes()),
        };
        changes.filter_map(move |(node, tick)| self.number(column, node, tick))
    }

    /// The least and the most of a column's [`numbers`](Self::numbers).
    pub(crate) fn range(&self, column: Column) -> Option<(f64, f64)> {
        span(self.numbers(column))
    }

    /// The node that this one was reached from. In a user's trace it need not be a neighbour.
    pub(crate) fn parent(&self, node: u32, tick: u32) -> Option<u32> {
        match &self.form {
            TraceForm::Wave(wave) => wave.parent(node, tick),
            TraceForm::Log(log) => log.at(node, tick).parent(),
        }
    }

    pub(crate) fn has_parents(&self) -> bool {
        self.log().is_none_or(|log| log.has_parents)
    }

    /// The node that is expanded at a tick. The wave has no one such node.
    pub(crate) fn current(&self, tick: u32) -> Option<u32> {
        self.log()?.current(tick)
    }

    /// The largest value at any tick, and at least 0.
    pub(crate) fn largest_value(&self) -> f64 {
        match &self.form {
            TraceForm::Wave(wave) => wave.farthest.into(),
            TraceForm::Log(log) => log.largest_value,
        }
    }

    /// The nodes that change at a tick in `after < tick <= until`. A node may come more than once.
    pub(crate) fn changed(&self, after: u32, until: u32) -> impl Iterator<Item = u32> {
        let nodes = match &self.form {
            TraceForm::Wave(wave) => wave.changed(after, until),
            TraceForm::Log(log) => log.changed(after, until),
        };
        nodes.iter().copied()
    }

    /// The number of expansions up to and including a tick.
    pub(crate) fn expanded(&self, tick: u32) -> usize {
        match &self.form {
            TraceForm::Wave(wave) => wave.expanded(tick),
            TraceForm::Log(log) => log.expanded(tick),
        }
    }

    /// Whether the node was last turned into a wall or into floor, if it has been turned at all.
    pub(crate) fn wall(&self, node: u32, tick: u32) -> Option<bool> {
        self.log()?.at(node, tick).wall
    }

    pub(crate) fn has_scans(&self) -> bool {
        self.log().is_some_and(|log| log.has_scans)
    }

    pub(crate) fn has_wall_changes(&self) -> bool {
        self.log().is_some_and(|log| log.has_wall_changes)
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::{Maze, Search};
    use crate::solve::{Solver, State, Trace};

    fn trace(search: Search) -> Trace {
        "S..\n.#G".parse::<Maze>().unwrap().with_search(&search).unwrap().trace(true, false).unwrap()
    }

    fn numbers(trace: &Trace, node: u32, tick: u32) -> Vec<Option<f64>> {
        trace.columns().iter().map(|name| trace.number(trace.column(name).unwrap(), node, tick)).collect()
    }

    #[test]
    fn a_solver_tells_g_h_f_and_the_parent_of_each_node_that_it_has_seen() {
        for (solver, h, f) in [(Solver::Astar, 2.0, 3.0), (Solver::Greedy, 2.0, 2.0), (Solver::Bfs, 0.0, 1.0)]
        {
            let trace = trace(Search::new().solver(solver));
            assert_eq!((numbers(&trace, 1, 0), trace.parent(1, 0)), (vec![None; 3], None));
            assert_eq!(
                (numbers(&trace, 1, 1), trace.parent(1, 1)),
                (vec![Some(1.0), Some(h), Some(f)], Some(0))
            );
        }
    }

    #[test]
    fn a_plan_is_dropped_when_a_new_wall_stands_on_any_of_its_legs() {
        let log = "event,row,col,t\npath,0,0,0\npath,0,3,0\nwall,1,0,1\nwall,0,2,2\nmove,0,1,3";
        let maze = "S..G\n....".parse::<Maze>().unwrap().with_directions(crate::Directions::Any).unwrap();
        let search = Search::new().read_trace("t", log.as_bytes()).unwrap();
        let trace = maze.with_search(&search).unwrap().trace(true, false).unwrap();
        assert_eq!((trace.plans[0].dropped, trace.schedule[0].clone()), (Some(3), 3..4));
    }

    #[test]
    fn a_users_numbers_last_until_they_are_replaced_or_the_place_is_wiped() {
        let log = "event,pos,parent,g,rhs,note\nopen,(0, 1),(0, 0),-1,4,a\nclose,(0, 1),,,inf,\nopen,(0, 2),(0, 1),2,,\nwall,(0, 2)\nclear";
        let trace = trace(Search::new().read_trace("t", log.as_bytes()).unwrap());
        assert_eq!(trace.columns(), ["g", "rhs"]);
        assert_eq!(
            [0, 1, 3].map(|tick| numbers(&trace, 1, tick)),
            [vec![Some(-1.0), Some(4.0)], vec![Some(-1.0), None], vec![None; 2]]
        );
        assert_eq!((trace.parent(2, 1), trace.current(1), trace.current(2)), (Some(1), Some(1), None));
        assert_eq!([1, 2].map(|tick| trace.state(2, tick)), [State::Open, State::Unseen]);
        assert_eq!(trace.range(trace.column("g").unwrap()), Some((-1.0, 2.0)));
    }
}
