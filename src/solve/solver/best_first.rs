//! Best-first search. Dijkstra's, A* and greedy search differ only in how they rank the frontier.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::Tree;
use crate::solve::{Ends, Observer, Terrain};

/// A node's place in the queue: the lowest priority first, and among equals the lowest `tie`.
pub(super) struct Rank {
    pub priority: f64,
    pub tie: u32,
}

/// The open nodes. A node that gets cheaper is pushed again, and its old entry skipped when popped.
#[derive(Default)]
pub(super) struct Frontier {
    /// Priority, tie and node in one integer, which is twice as fast to compare as a tuple.
    heap: BinaryHeap<Reverse<u128>>,
}

impl Frontier {
    #[inline]
    pub(super) fn push(&mut self, node: u32, rank: Rank) {
        // Positive floats order as their bits do. Rounding off the last 12 makes a tie of sums
        // that differ only by the order of their terms.
        let priority = (rank.priority.to_bits() + (1 << 11)) >> 12;
        self.heap.push(Reverse(u128::from(priority) << 64 | u128::from(rank.tie) << 32 | u128::from(node)));
    }

    /// The best node that is still open in `tree`.
    #[inline]
    pub(super) fn best(&mut self, tree: &Tree) -> Option<u32> {
        loop {
            let node = self.heap.peek()?.0 as u32;
            if !tree.closed[node as usize] {
                return Some(node);
            }
            self.heap.pop();
        }
    }

    /// Takes the best node that is still open in `tree`, and closes it there.
    #[inline]
    pub(super) fn pop(&mut self, tree: &mut Tree) -> Option<u32> {
        std::iter::from_fn(|| self.heap.pop()).map(|entry| entry.0 as u32).find(|&node| tree.close(node))
    }
}

/// Ranks by priority, and equals in the order that they come.
pub(super) fn in_order_of_arrival() -> impl FnMut(f64) -> Rank {
    let mut arrivals = 0_u32;
    move |priority| {
        arrivals = arrivals.wrapping_add(1);
        Rank { priority, tie: arrivals }
    }
}

/// Dijkstra's search: the cheapest node first.
pub(super) fn dijkstra(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let mut rank = in_order_of_arrival();
    search(terrain, ends, observer, |_, cost| rank(cost))
}

/// A*: the node with the lowest cost so far plus estimate of the rest first.
pub(super) fn astar(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let estimate = terrain.estimate(ends.goal);
    search(terrain, ends, observer, |node, cost| {
        let rest = estimate(node);
        // Of equals, the one nearest to the goal goes first, so open ground is crossed in a line.
        Rank { priority: cost + rest, tie: (rest as f32).to_bits() }
    })
}

/// Greedy search: the node that looks nearest to the goal first, whatever it has cost.
pub(super) fn greedy(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let (estimate, mut rank) = (terrain.estimate(ends.goal), in_order_of_arrival());
    search(terrain, ends, observer, |node, _| rank(estimate(node)))
}

/// `rank` is given a node and the cost of coming to it.
fn search(
    terrain: &impl Terrain,
    ends: Ends,
    observer: &mut impl Observer,
    mut rank: impl FnMut(u32, f64) -> Rank,
) -> Option<Vec<u32>> {
    let Ends { start, goal } = ends;
    let (mut tree, mut frontier) = (Tree::new(terrain.nodes(), start), Frontier::default());
    frontier.push(start, rank(start, 0.0));
    loop {
        let node = frontier.pop(&mut tree)?;
        let so_far = tree.cost[node as usize];
        observer.close(node, so_far);
        if node == goal {
            return Some(tree.route_to(goal));
        }
        terrain.moves(node, |next, length| {
            let cost = so_far + length * terrain.entry_cost(next);
            if tree.improve(next, node, cost) {
                observer.open(next, cost, Some(node));
                frontier.push(next, rank(next, cost));
            }
        });
    }
}
