//! Dijkstra's search: the cheapest node first.

use super::best_first::{self, in_order_of_arrival};
use crate::solve::log::Observer;
use crate::solve::terrain::{Ends, Terrain};

pub(super) fn search(terrain: &impl Terrain, ends: Ends, observer: &mut impl Observer) -> Option<Vec<u32>> {
    let mut rank = in_order_of_arrival();
    best_first::search(terrain, ends, observer, |_, cost| rank(cost))
}
