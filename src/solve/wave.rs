//! Breadth-first search in its compact form, where a node's distance is also its tick.

use super::graph::{Ends, Graph, UNREACHED};
use super::log::State;
use crate::error::Result;
use crate::limits;

/// [`Graph::downhill`] on the wave's own graph.
type Downhill = dyn Fn(&[u32], u32) -> Option<u32> + Send + Sync;

/// A flood of the whole graph that spreads one step in each tick.
pub(super) struct Wave {
    pub distance: Vec<u32>,
    downhill: Box<Downhill>,
    /// The largest distance that is reached.
    pub farthest: u32,
    /// The tick at which the goal is found, or the one after the flood ends.
    pub ticks: u32,
    /// The reached nodes, nearest first. Only a wave that is played keeps them.
    order: Vec<u32>,
    /// The nodes that a search which stops at the goal expands.
    expansions: usize,
}

impl Wave {
    pub(super) fn new(graph: impl Graph + Send + Sync + 'static, ends: Ends, played: bool) -> Result<Self> {
        let (mut order, mut last) = (limits::reserve(if played { graph.nodes() } else { 0 })?, None);
        let (mut reached, mut reached_by_goal) = (0, None);
        let distance = graph.try_flood(ends.start, |node| {
            last = Some(node);
            order.extend(played.then_some(node));
            reached += 1;
            if node == ends.goal {
                reached_by_goal = Some(reached);
            }
        })?;
        let farthest = last.map_or(0, |node| distance[node as usize]);
        let ticks = match distance[ends.goal as usize] {
            UNREACHED => farthest + u32::from(last.is_some()),
            steps => steps,
        };
        let downhill = Box::new(move |distance: &[u32], node| graph.downhill(distance, node));
        let expansions = reached_by_goal.unwrap_or(reached);
        Ok(Self { distance, downhill, farthest, ticks, order, expansions })
    }

    #[inline]
    pub(super) fn state(&self, node: u32, tick: u32) -> State {
        match self.distance[node as usize] {
            steps if steps == UNREACHED || steps > tick => State::Unseen,
            steps if steps == tick => State::Open,
            steps => State::Closed { at: steps + 1 },
        }
    }

    #[inline]
    pub(super) fn value(&self, node: u32, tick: u32) -> Option<f64> {
        (self.state(node, tick) != State::Unseen).then(|| self.distance[node as usize].into())
    }

    pub(super) fn parent(&self, node: u32, tick: u32) -> Option<u32> {
        self.value(node, tick).and_then(|_| (self.downhill)(&self.distance, node))
    }

    pub(super) fn changed(&self, after: u32, until: u32) -> &[u32] {
        if after >= until {
            return &[];
        }
        &self.order[self.nearer_than(after)..self.nearer_than(until.saturating_add(1))]
    }

    pub(super) fn expanded(&self, tick: u32) -> usize {
        if tick >= self.ticks { self.expansions } else { self.nearer_than(tick) }
    }

    fn nearer_than(&self, steps: u32) -> usize {
        self.order.partition_point(|&node| self.distance[node as usize] < steps)
    }
}
