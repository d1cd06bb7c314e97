//! The shortest runs of rooms that join the pieces of a mask or of a hidden figure.

use std::collections::VecDeque;

use super::sets::Sets;
use super::tiling::Topology;
use crate::error::Result;
use crate::limits;

/// A way across the outside, from one piece to another.
pub(super) struct Bridge {
    /// The inside room at each end.
    pub ends: [u32; 2],
    /// The outside rooms between them.
    pub rooms: Vec<u32>,
}

/// The way from a room to the nearest one that is inside.
#[derive(Clone, Copy)]
struct Way {
    end: u32,
    next: u32,
    length: u32,
}

const UNKNOWN: Way = Way { end: 0, next: 0, length: u32::MAX };

/// The shortest bridges that make all pieces one. `joined` tells whether two neighbours that are
/// both inside belong to the same piece.
pub(super) fn bridges(
    topology: &Topology,
    inside: &[bool],
    joined: impl Fn(u32, u32) -> bool,
) -> Result<Vec<Bridge>> {
    let (mut pieces, mut count, mut queue) = (Sets::new(inside.len()), 0, VecDeque::new());
    for room in (0..inside.len() as u32).filter(|&room| inside[room as usize]) {
        let mut is_at_edge = false;
        count += 1;
        for next in topology.neighbours(room) {
            if inside[next as usize] && joined(room, next) {
                count -= i64::from(pieces.join(room, next));
            } else {
                is_at_edge = true;
            }
        }
        queue.extend(is_at_edge.then_some(room));
    }
    if count <= 1 {
        return Ok(Vec::new());
    }
    bridges_between(pieces, inside, queue, |room| topology.neighbours(room), |_| ())
}

/// The same for `pieces` that are known. They all grow outwards at once, from the inside rooms in
/// `queue`, until they meet. Of equally short bridges, the one whose ends have the least `tie` is built.
/// Masks and hidden figures break ties differently, and their seeds depend on that.
pub(super) fn bridges_between<I: Iterator<Item = u32>, K: Ord>(
    mut pieces: Sets,
    inside: &[bool],
    mut queue: VecDeque<u32>,
    neighbours: impl Fn(u32) -> I,
    tie: impl Fn([u32; 2]) -> K,
) -> Result<Vec<Bridge>> {
    let mut ways = limits::buffer(inside.len(), UNKNOWN)?;
    for room in (0..inside.len() as u32).filter(|&room| inside[room as usize]) {
        ways[room as usize] = Way { end: room, next: room, length: 0 };
    }
    let mut meetings = Vec::new();
    while let Some(room) = queue.pop_front() {
        let here = ways[room as usize];
        for next in neighbours(room) {
            let there = ways[next as usize];
            if there.length == UNKNOWN.length {
                ways[next as usize] = Way { next: room, length: here.length + 1, ..here };
                queue.push_back(next);
            } else if pieces.find(here.end) != pieces.find(there.end) {
                meetings.push((here.length + there.length, tie([here.end, there.end]), [room, next]));
            }
        }
    }
    meetings.sort_unstable();
    let way_back = |room: u32| {
        let rooms = std::iter::successors(Some(room), |&room| Some(ways[room as usize].next));
        rooms.take(ways[room as usize].length as usize)
    };
    let needed = meetings.into_iter().filter_map(|(.., middle)| {
        let ends = middle.map(|room| ways[room as usize].end);
        let rooms = middle.into_iter().flat_map(way_back);
        pieces.join(ends[0], ends[1]).then(|| Bridge { ends, rooms: rooms.collect() })
    });
    Ok(needed.collect())
}
