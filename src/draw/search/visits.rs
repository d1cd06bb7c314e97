//! When a route first comes to each node.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::maze::Maze;
use crate::solve::{Route, Trace};

/// The step at which a route comes to a node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Visit {
    pub step: u32,
    pub route: u32,
}

/// The first visit to each node.
#[derive(Clone)]
pub(super) enum Visits {
    /// On a wave's own route, a node's step is its distance.
    Wave(Arc<Trace>),
    Listed(Arc<FxHashMap<u32, Visit>>),
}

impl Visits {
    /// Those of any other routes than a wave's are listed only if they are `needed`.
    pub(super) fn new(maze: &Maze, trace: &Arc<Trace>, needed: bool) -> Self {
        if trace.is_wave() && !maze.has_own_routes() {
            return Self::Wave(trace.clone());
        }
        let mut visits: FxHashMap<u32, Visit> = FxHashMap::default();
        for (route, Route { nodes, delay, .. }) in (0..).zip(trace.agents()).filter(|_| needed) {
            for (step, &node) in (*delay as u32..).zip(nodes) {
                let visit = Visit { step, route };
                visits.entry(node).and_modify(|first| *first = visit.min(*first)).or_insert(visit);
            }
        }
        Self::Listed(Arc::new(visits))
    }

    pub(super) fn first(&self, node: u32) -> Option<Visit> {
        match self {
            Self::Wave(trace) => {
                let step = trace.value(node, u32::MAX)? as u32;
                (trace.routes.first()?.nodes.get(step as usize) == Some(&node))
                    .then_some(Visit { step, route: 0 })
            }
            Self::Listed(visits) => visits.get(&node).copied(),
        }
    }

    /// The first visit, if so many pieces of line reach it.
    pub(super) fn within(&self, node: u32, pieces: u32) -> Option<Visit> {
        self.first(node).filter(|visit| visit.step.saturating_mul(2).max(1) <= pieces)
    }
}
