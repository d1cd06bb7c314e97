//! Algorithms that keep a list of places to grow from.

use crate::maze::Rng;
use crate::maze::plan::{Carver, Plan};
use crate::maze::sets::Sets;

pub(super) fn backtracker<P: Plan<N>, const N: usize>(carver: &mut Carver<P, N>, origin: u32, rng: &mut Rng) {
    let mut visited = carver.plan.outside();
    let mut stack = Vec::new();
    let mut room = origin;
    loop {
        visited[room as usize] = true;
        if let Some(next) = carver.plan.pick_neighbour(room, rng, |next| !visited[next as usize]) {
            carver.open(room, next);
            stack.push(room);
            room = next;
        } else if let Some(back) = stack.pop() {
            room = back;
        } else {
            return;
        }
    }
}

/// Grows from the newest room or from a random one, on the toss of a coin.
pub(super) fn growing_tree<P: Plan<N>, const N: usize>(
    carver: &mut Carver<P, N>,
    origin: u32,
    rng: &mut Rng,
) {
    let mut visited = carver.plan.outside();
    visited[origin as usize] = true;
    let mut active = vec![origin];
    while !active.is_empty() {
        let index = if rng.flip() { active.len() - 1 } else { rng.pick(active.len()) };
        let room = active[index];
        if let Some(next) = carver.plan.pick_neighbour(room, rng, |next| !visited[next as usize]) {
            carver.open(room, next);
            visited[next as usize] = true;
            active.push(next);
        } else {
            active.swap_remove(index);
        }
    }
}

/// Joins a random room on the edge of the maze so far to a random neighbour within it.
pub(super) fn prim<P: Plan<N>, const N: usize>(carver: &mut Carver<P, N>, origin: u32, rng: &mut Rng) {
    let mut seen = carver.plan.outside();
    let mut joined = vec![false; seen.len()];
    seen[origin as usize] = true;
    let mut frontier = vec![origin];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(rng.pick(frontier.len()));
        if let Some(from) = carver.plan.pick_neighbour(room, rng, |next| joined[next as usize]) {
            carver.open(from, room);
        }
        joined[room as usize] = true;
        for next in carver.plan.around(room) {
            if !std::mem::replace(&mut seen[next as usize], true) {
                frontier.push(next);
            }
        }
    }
}

/// Opens the walls in random order, but for those that would close a loop.
pub(super) fn kruskal<P: Plan<N>, const N: usize>(carver: &mut Carver<P, N>, rng: &mut Rng) {
    let plan = &*carver.plan;
    let mut walls: Vec<(u32, u32)> = plan
        .rooms()
        .flat_map(|room| plan.around(room).map(|next| (room, next)))
        .filter(|&(room, next)| room < next && plan.is_inside(next))
        .collect();
    rng.shuffle(&mut walls);
    let mut sets = Sets::new(plan.ids());
    for (room, next) in walls {
        if sets.join(room, next) {
            carver.open(room, next);
        }
    }
}
