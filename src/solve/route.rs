//! A walk through a graph, and the places where several walks collide.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::terrain::Terrain;

/// The nodes that one agent walks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Route {
    /// One node for each step, with both ends. A repeated node is a wait.
    pub nodes: Vec<u32>,
    /// The running total at each node, or empty if every step costs 1.
    pub costs: Vec<f64>,
    /// The indices in `nodes` that are a wall, or that are come to by a jump. They ascend.
    pub illegal: Vec<usize>,
    /// Whether its steps are straight lines of any length, and not moves between neighbours.
    pub straight: bool,
    /// How far it passes from each node's centre, as `(x, y)` in cells. It is empty for none.
    pub offsets: Vec<(f32, f32)>,
    /// The indices in `nodes` at which its agent stands to plan again. They ascend.
    pub halts: Vec<usize>,
    /// What the user's file calls its agent or its episode.
    pub name: Option<Arc<str>>,
    /// The steps of other routes that pass before it sets out.
    pub delay: usize,
}

/// A way that an agent means to go.
#[derive(Debug)]
pub(crate) struct Plan {
    pub route: Route,
    /// The tick at which it is made.
    pub made: u32,
    /// The tick from which a new wall stands in its way, a new search runs or a new plan holds.
    pub dropped: Option<u32>,
}

impl Route {
    /// A legal route whose steps all cost 1.
    pub(crate) fn plain(nodes: Vec<u32>) -> Self {
        Self { nodes, ..Self::default() }
    }

    /// The route through `nodes`, with its costs and its illegal steps.
    pub(crate) fn over(terrain: &impl Terrain, nodes: impl IntoIterator<Item = u32>) -> Self {
        let mut route = Self::default();
        for node in nodes {
            route.push(node, route.step_cost(terrain, node));
        }
        route
    }

    /// The cost of going on to a neighbour, or `None` if that is illegal. A wait costs nothing.
    pub(crate) fn step_cost(&self, terrain: &impl Terrain, node: u32) -> Option<f64> {
        match self.nodes.last() {
            None => terrain.is_open(node).then_some(0.0),
            Some(&last) if last == node => Some(0.0),
            Some(&last) => terrain.move_cost(last, node),
        }
    }

    /// Walks on to `node`. A step with no cost is illegal, and counts as 1 in the running total.
    pub(crate) fn push(&mut self, node: u32, cost: Option<f64>) {
        self.illegal.extend(cost.is_none().then_some(self.nodes.len()));
        self.costs.push(self.costs.last().map_or(0.0, |total| total + cost.unwrap_or(1.0)));
        self.nodes.push(node);
    }

    pub(crate) fn steps(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }

    /// The steps that pass until it has ended.
    pub(crate) fn end(&self) -> usize {
        self.delay + self.steps()
    }

    /// How far it passes from the centre of one of its nodes, as `(x, y)` in cells.
    pub(crate) fn offset(&self, index: usize) -> (f32, f32) {
        self.offsets.get(index).copied().unwrap_or_default()
    }

    /// The cost of all its steps, unless one is illegal.
    pub(crate) fn total(&self) -> Option<f64> {
        self.illegal.is_empty().then(|| self.cost(self.steps()))
    }

    /// The cost of the first `steps` steps, or of all if there are fewer.
    pub(crate) fn cost(&self, steps: usize) -> f64 {
        let steps = steps.min(self.steps());
        self.costs.get(steps).copied().unwrap_or(steps as f64)
    }
}

/// Where agents that move on one clock meet: two in one place, or two that swap places.
#[derive(Debug, Default)]
pub(crate) struct Collisions {
    /// The step and the node of each, the earliest first.
    pub places: Vec<(usize, u32)>,
    /// Each pair of agents counts once in each step.
    pub count: usize,
    /// The indices of the two routes that meet first.
    pub first_pair: Option<[usize; 2]>,
}

/// The agents that have some place or move in common.
#[derive(Clone, Copy)]
struct Crowd {
    first: usize,
    size: usize,
}

impl Crowd {
    /// Adds an agent to the crowd under `key`, and returns the crowd as it was.
    fn join<K: Eq + std::hash::Hash>(crowds: &mut FxHashMap<K, Self>, key: K, agent: usize) -> Self {
        let crowd = crowds.entry(key).or_insert(Self { first: agent, size: 0 });
        std::mem::replace(crowd, Self { size: crowd.size + 1, ..*crowd })
    }
}

impl Collisions {
    /// An agent whose route has ended stays at its last node, and is still in the way. Agents
    /// that move by fractions of a cell have no known size, and are left out.
    pub(crate) fn among(routes: &[Route]) -> Self {
        let mut found = Self::default();
        let mut walking: Vec<usize> =
            (0..routes.len()).filter(|&agent| routes[agent].offsets.is_empty()).collect();
        walking.sort_by_key(|&agent| Reverse(routes[agent].nodes.len()));
        let mut parked = FxHashMap::default();
        for step in 0.. {
            while let Some(agent) = walking.pop_if(|agent| routes[*agent].nodes.len() <= step) {
                routes[agent].nodes.last().map(|&node| Crowd::join(&mut parked, node, agent));
            }
            if walking.is_empty() {
                break;
            }
            let (mut standing, mut moving) = (FxHashMap::default(), FxHashMap::default());
            for &agent in &walking {
                let nodes = &routes[agent].nodes;
                let (from, to) = (nodes[step.saturating_sub(1)], nodes[step]);
                let oncoming = moving.get(&(to, from)).copied().filter(|_| from != to);
                Crowd::join(&mut moving, (from, to), agent);
                let met = [Some(Crowd::join(&mut standing, to, agent)), parked.get(&to).copied(), oncoming];
                for crowd in met.into_iter().flatten().filter(|crowd| crowd.size > 0) {
                    found.count += crowd.size;
                    found.places.push((step, to));
                    found.first_pair.get_or_insert([crowd.first.min(agent), crowd.first.max(agent)]);
                }
            }
        }
        found.places.dedup();
        found
    }
}
