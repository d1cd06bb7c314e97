//! A*: the node with the lowest cost so far plus estimate of the rest first.

use super::best_first::{self, Rank};
use crate::solve::log::Observer;
use crate::solve::terrain::{Ends, Terrain};

pub(super) fn search(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let estimate = terrain.estimate(ends.goal);
    best_first::search(terrain, ends, observer, |node, cost| {
        let rest = estimate(node);
        // Of equals, the one nearest to the goal goes first, so open ground is crossed in a line.
        Rank { priority: cost + rest, tie: (rest as f32).to_bits() }
    })
}
