//! Depth-first search: the newest node first.

use super::tree::Tree;
use crate::solve::{Ends, Observer, Terrain};

pub(super) fn search(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let Ends { start, goal } = ends;
    let (mut tree, mut stack) = (Tree::new(terrain.nodes(), start), vec![start]);
    loop {
        let node = std::iter::from_fn(|| stack.pop()).find(|&node| tree.close(node))?;
        let so_far = tree.cost[node as usize];
        observer.close(node, so_far);
        if node == goal {
            return Some(tree.route_to(goal));
        }
        let older = stack.len();
        terrain.moves(node, |next, length| {
            if !tree.closed[next as usize] {
                let cost = so_far + length * terrain.entry_cost(next);
                tree.attach(next, node, cost);
                observer.open(next, cost, Some(node));
                stack.push(next);
            }
        });
        // The first neighbour is tried first.
        stack[older..].reverse();
    }
}
