//! A*: the node with the lowest cost so far plus estimate of the rest first.

use super::best_first::{self, Rank};
use crate::solve::log::Observer;
use crate::solve::terrain::Terrain;

pub(super) fn search(
    terrain: &impl Terrain,
    start: u32,
    goal: u32,
    observer: &mut impl Observer,
) -> Option<Vec<u32>> {
    let estimate = terrain.estimate(goal);
    best_first::search(terrain, start, goal, observer, |node, cost| {
        let rest = estimate(node);
        // Of equals, the one nearest to the goal goes first, so open ground is crossed in a line.
        Rank { priority: cost + rest, tie: (rest as f32).to_bits() }
    })
}
