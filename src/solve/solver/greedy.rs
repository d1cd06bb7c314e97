//! Greedy best-first search: the node that looks nearest to the goal first, whatever it has cost.

use super::best_first::{self, in_order_of_arrival};
use crate::solve::log::Observer;
use crate::solve::terrain::{Ends, Terrain};

pub(super) fn search(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let (estimate, mut rank) = (terrain.estimate(ends.goal), in_order_of_arrival());
    best_first::search(terrain, ends, observer, |node, _| rank(estimate(node)))
}
