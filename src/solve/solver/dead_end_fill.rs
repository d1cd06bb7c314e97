//! Dead-end filling: it looks at the whole maze, and fills each dead end back to its junction.
//!
//! A node's value is how many rounds of filling it took to become a dead end.

use std::collections::VecDeque;

use super::bfs;
use crate::solve::{Ends, Graph, Observer};

/// A graph without its filled nodes.
struct Unfilled<'a, G> {
    graph: &'a G,
    filled: Vec<bool>,
}

impl<G: Graph> Graph for Unfilled<'_, G> {
    fn nodes(&self) -> usize {
        self.graph.nodes()
    }

    fn is_open(&self, node: u32) -> bool {
        self.graph.is_open(node) && !self.filled[node as usize]
    }

    fn neighbours(&self, node: u32, mut visit: impl FnMut(u32)) {
        self.graph.neighbours(node, |next| {
            if !self.filled[next as usize] {
                visit(next);
            }
        });
    }
}

pub(super) fn search(graph: &impl Graph, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let Ends { start, goal } = ends;
    // The start is looked at first, and kept.
    observer.close(start, 0.0);
    let mut rest = Unfilled { graph, filled: vec![false; graph.nodes()] };
    let may_fill = |node: u32| node != start && node != goal && graph.is_open(node);
    let dead_ends = (0..graph.nodes() as u32).filter(|&node| may_fill(node) && graph.degree(node) <= 1);
    let mut queue: VecDeque<(u32, f64)> = dead_ends.map(|node| (node, 1.0)).collect();
    queue.iter().for_each(|&(node, round)| observer.open(node, round, None));
    while let Some((node, round)) = queue.pop_front() {
        rest.filled[node as usize] = true;
        observer.close(node, round);
        rest.neighbours(node, |next| {
            if may_fill(next) && rest.degree(next) == 1 {
                observer.open(next, round + 1.0, None);
                queue.push_back((next, round + 1.0));
            }
        });
    }

    // What is left of a perfect maze is the route. Loops are left too, and have to be searched.
    let mut expanded = 0;
    let route = bfs::search(&rest, ends, &mut |_| expanded += 1);
    if route.as_ref().is_some_and(|route| route.len() == expanded) {
        return route;
    }
    bfs::search(&rest, ends, &mut AfterStart { observer, start })
}

/// Passes on all of a search except the expansion of its start, which has been shown already.
struct AfterStart<'a, O> {
    observer: &'a mut O,
    start: u32,
}

impl<O: Observer> Observer for AfterStart<'_, O> {
    const KEEPS_PARENTS: bool = O::KEEPS_PARENTS;

    fn open(&mut self, node: u32, value: f64, parent: Option<u32>) {
        self.observer.open(node, value, parent);
    }

    fn close(&mut self, node: u32, value: f64) {
        if node != self.start {
            self.observer.close(node, value);
        }
    }
}
