//! Loops, made by opening dead ends.

use super::Rng;
use super::plan::{Carver, Plan};

/// Opens walls until `share` of the dead ends are gone, or none of those left can be opened.
pub(super) fn braid<P: Plan<N>, const N: usize>(carver: &mut Carver<P, N>, share: f64, rng: &mut Rng) {
    if share == 0.0 {
        return;
    }
    let is_dead_end = |plan: &P, room: u32| plan.exits(room) == 1;
    let mut dead_ends: Vec<u32> =
        carver.plan.rooms().filter(|&room| is_dead_end(carver.plan, room)).collect();
    rng.shuffle(&mut dead_ends);
    let mut to_remove = (dead_ends.len() as f64 * share).round() as usize;
    for room in dead_ends {
        let plan = &*carver.plan;
        if to_remove == 0 {
            return;
        }
        if is_dead_end(plan, room)
            && let Some(next) =
                plan.pick_neighbour(room, rng, |next| plan.is_inside(next) && !plan.is_linked(room, next))
        {
            to_remove = to_remove.saturating_sub(1 + usize::from(is_dead_end(plan, next)));
            carver.open(room, next);
        }
    }
}
