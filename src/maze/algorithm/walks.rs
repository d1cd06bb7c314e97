//! Algorithms that wander.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::Rng;
use crate::maze::carver::{Carver, RoomGraph};

/// A step to any neighbour, all equally likely.
#[inline]
fn wander<P: RoomGraph<N>, const N: usize>(graph: &P, room: u32, rng: &mut Rng) -> u32 {
    graph.pick_neighbour(room, rng, |next| graph.is_inside(next)).unwrap_or(room)
}

/// Walks at random, and opens the way into each room on first entering it.
pub(super) fn aldous_broder<P: RoomGraph<N>, const N: usize>(
    carver: &mut Carver<P, N>,
    origin: u32,
    rng: &mut Rng,
) {
    let mut visited = carver.graph.outside();
    visited[origin as usize] = true;
    let mut room = origin;
    for _ in 1..carver.graph.rooms().count() {
        loop {
            let (from, next) = (room, wander(carver.graph, room, rng));
            room = next;
            if !std::mem::replace(&mut visited[next as usize], true) {
                carver.open(from, next);
                break;
            }
            carver.wander(from, next);
        }
    }
}

/// From each room in turn, walks until it meets the maze, and opens that walk without its loops.
pub(super) fn wilson<P: RoomGraph<N>, const N: usize>(carver: &mut Carver<P, N>, origin: u32, rng: &mut Rng) {
    let mut joined = carver.graph.outside();
    joined[origin as usize] = true;
    // Remembering only the last way out of each room erases the loops.
    let mut exit = vec![0; joined.len()];
    for first in 0..joined.len() as u32 {
        let mut room = first;
        while !joined[room as usize] {
            exit[room as usize] = wander(carver.graph, room, rng);
            carver.wander(room, exit[room as usize]);
            room = exit[room as usize];
        }
        room = first;
        while !std::mem::replace(&mut joined[room as usize], true) {
            carver.open(room, exit[room as usize]);
            room = exit[room as usize];
        }
    }
}

/// Walks until it is stuck, then goes on from the first new room that touches the maze.
pub(super) fn hunt_and_kill<P: RoomGraph<N>, const N: usize>(
    carver: &mut Carver<P, N>,
    origin: u32,
    rng: &mut Rng,
) {
    let mut visited = carver.graph.outside();
    // A heap finds that room without the usual scan, which takes quadratic time.
    let mut touching = BinaryHeap::new();
    let mut room = origin;
    loop {
        visited[room as usize] = true;
        touching.extend(
            carver.graph.around(room).into_iter().filter(|&next| !visited[next as usize]).map(Reverse),
        );
        if let Some(next) = carver.graph.pick_neighbour(room, rng, |next| !visited[next as usize]) {
            carver.open(room, next);
            room = next;
            continue;
        }
        let hunted = std::iter::from_fn(|| touching.pop()).find(|&Reverse(next)| !visited[next as usize]);
        let Some(Reverse(next)) = hunted else { return };
        let graph = &*carver.graph;
        if let Some(from) =
            graph.pick_neighbour(next, rng, |from| visited[from as usize] && graph.is_inside(from))
        {
            carver.open(from, next);
        }
        room = next;
    }
}
