//! Loops, made by opening dead ends.

use crate::maze::Rng;
use crate::maze::carver::{Carver, RoomGraph};

/// Opens walls until `share` of the dead ends are gone, or none of those left can be opened.
pub(in crate::maze) fn braid<G: RoomGraph>(carver: &mut Carver<G>, share: f64, rng: &mut Rng) {
    if share == 0.0 {
        return;
    }
    let is_dead_end = |graph: &G, room: u32| graph.exits(room) == 1;
    let mut dead_ends: Vec<u32> =
        carver.graph.rooms().filter(|&room| is_dead_end(&carver.graph, room)).collect();
    rng.shuffle(&mut dead_ends);
    let mut to_remove = (dead_ends.len() as f64 * share).round() as usize;
    for room in dead_ends {
        let graph = &carver.graph;
        if to_remove == 0 {
            return;
        }
        if is_dead_end(graph, room)
            && let Some(next) =
                graph.pick_neighbour(room, rng, |next| graph.is_inside(next) && !graph.is_linked(room, next))
        {
            to_remove = to_remove.saturating_sub(1 + usize::from(is_dead_end(graph, next)));
            carver.open(room, next);
        }
    }
}
