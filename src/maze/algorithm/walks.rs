//! Algorithms that wander.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::Rng;
use crate::maze::carver::{Carver, RoomGraph};

/// A step to any neighbour, all equally likely.
#[inline]
fn wander(graph: &impl RoomGraph, room: u32, rng: &mut Rng) -> u32 {
    graph.pick_neighbour(room, rng, |next| graph.is_inside(next)).unwrap_or(room)
}

/// Walks at random, and opens the way into each room on first entering it.
pub(super) fn aldous_broder(carver: &mut Carver<impl RoomGraph>, origin: u32, rng: &mut Rng) {
    let mut visited = carver.graph.outside();
    visited[origin as usize] = true;
    let mut room = origin;
    for _ in 1..carver.graph.rooms().count() {
        loop {
            let (from, next) = (room, wander(&carver.graph, room, rng));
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
pub(super) fn wilson(carver: &mut Carver<impl RoomGraph>, origin: u32, rng: &mut Rng) {
    let mut joined = carver.graph.outside();
    joined[origin as usize] = true;
    // Remembering only the last way out of each room erases the loops.
    let mut exit = vec![0; joined.len()];
    for first in 0..joined.len() as u32 {
        let mut room = first;
        while !joined[room as usize] {
            exit[room as usize] = wander(&carver.graph, room, rng);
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
pub(super) fn hunt_and_kill(carver: &mut Carver<impl RoomGraph>, origin: u32, rng: &mut Rng) {
    let mut visited = carver.graph.outside();
    // A heap finds that room without the usual scan, which takes quadratic time.
    let mut touching = BinaryHeap::new();
    let mut room = origin;
    loop {
        visited[room as usize] = true;
        let is_new = |next: u32| !visited[next as usize];
        touching.extend(carver.graph.around(room).into_iter().filter(|&next| is_new(next)).map(Reverse));
        if let Some(next) = carver.graph.pick_neighbour(room, rng, is_new) {
            carver.open(room, next);
            room = next;
            continue;
        }
        let hunted = std::iter::from_fn(|| touching.pop()).find(|&Reverse(next)| is_new(next));
        let Some(Reverse(next)) = hunted else { return };
        let is_carved = |from: u32| !is_new(from) && carver.graph.is_inside(from);
        if let Some(from) = carver.graph.pick_neighbour(next, rng, is_carved) {
            carver.open(from, next);
        }
        room = next;
    }
}
