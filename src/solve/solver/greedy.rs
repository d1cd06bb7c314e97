//! Greedy best-first search: the node that looks nearest to the goal first, whatever it has cost.

use super::best_first::{self, in_order_of_arrival};
use crate::solve::log::Observer;
use crate::solve::terrain::Terrain;

pub(super) fn search(
    terrain: &impl Terrain,
    start: u32,
    goal: u32,
    observer: &mut impl Observer,
) -> Option<Vec<u32>> {
    let (estimate, mut rank) = (terrain.estimate(goal), in_order_of_arrival());
    best_first::search(terrain, start, goal, observer, |node, _| rank(estimate(node)))
}
