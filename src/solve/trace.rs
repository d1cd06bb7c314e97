//! A search as data: the state of every node at every tick, and the routes that are then walked.

use super::graph::Graph;
use super::log::{IndexedLog, Log, State};
use super::route::Route;
use super::wave::Wave;
use crate::error::Result;

/// A finished search that can be asked about any moment. Its clock counts ticks from 0.
#[derive(Debug)]
pub(crate) struct Trace {
    form: TraceForm,
    /// One route for each agent; none if the search failed.
    pub routes: Vec<Route>,
    /// The step and the node of each collision between agents, the earliest first.
    pub collisions: Vec<(usize, u32)>,
}

/// The two forms in which a search is kept.
#[derive(Debug)]
enum TraceForm {
    Wave(Wave),
    Log(IndexedLog),
}

impl Trace {
    /// A breadth-first wave that spreads one step in each tick. Only one that is `played` answers
    /// [`changed`](Self::changed), and [`expanded`](Self::expanded) before its last tick.
    pub(crate) fn wave(graph: &impl Graph, start: u32, goal: u32, played: bool) -> Result<Self> {
        let wave = Wave::new(graph, start, goal, played)?;
        let route = graph.try_route(&wave.distance, goal)?;
        let routes = if route.is_empty() { Vec::new() } else { vec![Route::plain(route)] };
        Ok(Self { form: TraceForm::Wave(wave), routes, collisions: Vec::new() })
    }

    /// Any other search, on a graph of so many nodes.
    pub(crate) fn from_log(log: &Log, nodes: usize, routes: impl IntoIterator<Item = Route>) -> Self {
        let routes = routes.into_iter().collect();
        Self { form: TraceForm::Log(IndexedLog::new(log, nodes)), routes, collisions: Vec::new() }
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
            TraceForm::Log(log) => log.at(node, tick).value,
        }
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
        match &self.form {
            TraceForm::Wave(_) => None,
            TraceForm::Log(log) => log.at(node, tick).wall,
        }
    }

    pub(crate) fn has_wall_changes(&self) -> bool {
        matches!(&self.form, TraceForm::Log(log) if log.has_wall_changes)
    }
}
