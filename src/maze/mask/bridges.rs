//! The shortest runs of rooms that join the pieces of a mask.

use std::collections::VecDeque;

use crate::error::Result;
use crate::limits;
use crate::maze::sets::Sets;
use crate::maze::tiling::Topology;

/// A way across the outside, from one piece to another.
pub(super) struct Bridge {
    /// The inside room at each end.
    pub ends: [u32; 2],
    /// The outside rooms between them.
    pub rooms: Vec<u32>,
}

/// The way from a room to the nearest one that is inside.
#[derive(Clone, Copy)]
struct Trail {
    end: u32,
    next: u32,
    length: u32,
}

const UNKNOWN: Trail = Trail { end: 0, next: 0, length: u32::MAX };

/// The shortest bridges that leave one piece. `joined` tells whether two neighbours that are both
/// inside belong to one piece.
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

    // All pieces grow outwards at once, until they meet.
    let mut trails = limits::buffer(inside.len(), UNKNOWN)?;
    for room in (0..inside.len() as u32).filter(|&room| inside[room as usize]) {
        trails[room as usize] = Trail { end: room, next: room, length: 0 };
    }
    let mut meetings = Vec::new();
    while let Some(room) = queue.pop_front() {
        let here = trails[room as usize];
        for next in topology.neighbours(room) {
            let there = trails[next as usize];
            if there.length == UNKNOWN.length {
                trails[next as usize] = Trail { next: room, length: here.length + 1, ..here };
                queue.push_back(next);
            } else if pieces.find(here.end) != pieces.find(there.end) {
                meetings.push((here.length + there.length, [room, next]));
            }
        }
    }
    meetings.sort_unstable();
    let way_back = |room: u32| {
        let rooms = std::iter::successors(Some(room), |&room| Some(trails[room as usize].next));
        rooms.take(trails[room as usize].length as usize)
    };
    let needed = meetings.into_iter().filter_map(|(_, middle)| {
        let ends = middle.map(|room| trails[room as usize].end);
        let rooms = middle.into_iter().flat_map(way_back);
        pieces.join(ends[0], ends[1]).then(|| Bridge { ends, rooms: rooms.collect() })
    });
    Ok(needed.collect())
}
