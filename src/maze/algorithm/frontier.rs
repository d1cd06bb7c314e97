//! Algorithms that keep a list of places to grow from.

use crate::error::Result;
use crate::maze::Rng;
use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::sets::Sets;

pub(super) fn backtracker(carver: &mut Carver<impl RoomGraph>, origin: u32, rng: &mut Rng) {
    let mut visited = carver.graph.outside();
    let mut stack = Vec::new();
    let mut room = origin;
    loop {
        visited[room as usize] = true;
        if let Some((ways, next)) = carver.graph.count_and_pick(room, rng, |next| !visited[next as usize]) {
            carver.open(room, next);
            // A room that had only one way on is not worth coming back to.
            stack.push(room);
            stack.truncate(stack.len() - usize::from(ways == 1));
            room = next;
        } else if let Some(back) = stack.pop() {
            room = back;
        } else {
            return;
        }
    }
}

/// Grows from the newest room or from a random one, on the toss of a coin.
pub(super) fn growing_tree(carver: &mut Carver<impl RoomGraph>, origin: u32, rng: &mut Rng) {
    let mut visited = carver.graph.outside();
    visited[origin as usize] = true;
    let mut active = vec![origin];
    while !active.is_empty() {
        let index = if rng.flip() { active.len() - 1 } else { rng.pick(active.len()) };
        let room = active[index];
        if let Some(next) = carver.graph.pick_neighbour(room, rng, |next| !visited[next as usize]) {
            carver.open(room, next);
            visited[next as usize] = true;
            active.push(next);
        } else {
            active.swap_remove(index);
        }
    }
}

/// Joins a random room on the edge of the maze so far to a random neighbour within it.
pub(super) fn prim(carver: &mut Carver<impl RoomGraph>, origin: u32, rng: &mut Rng) {
    let mut seen = carver.graph.outside();
    let mut joined = vec![false; seen.len()];
    seen[origin as usize] = true;
    let mut frontier = vec![origin];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(rng.pick(frontier.len()));
        if let Some(from) = carver.graph.pick_neighbour(room, rng, |next| joined[next as usize]) {
            carver.open(from, room);
        }
        joined[room as usize] = true;
        for next in carver.graph.around(room) {
            if !std::mem::replace(&mut seen[next as usize], true) {
                frontier.push(next);
            }
        }
    }
}

/// Opens the walls in random order, but for those that would close a loop.
pub(super) fn kruskal(carver: &mut Carver<impl RoomGraph>, rng: &mut Rng) -> Result<()> {
    let mut sets = Sets::new(carver.graph.ids());
    let mut walls = carver.graph.pairs(|_, next| carver.graph.is_inside(next))?;
    rng.shuffle(&mut walls);
    for (room, next) in walls {
        if sets.join(room, next) {
            carver.open(room, next);
        }
    }
    Ok(())
}
