//! Passages that cross over and under.
//!
//! Weaving comes after carving, so it suits every algorithm: tunnels go under straight passages,
//! and each loop that they close loses one of its old links.

use crate::error::Result;
use crate::maze::carver::{Carver, RoomGraph, WallChange};
use crate::maze::sets::Sets;
use crate::maze::{Rng, Rooms};

/// Tunnels under `share` of the straight passages, where there is space. A perfect maze stays so.
pub(in crate::maze) fn weave(carver: &mut Carver<Rooms>, share: f64, rng: &mut Rng) -> Result<()> {
    let rooms = &mut carver.graph;
    rooms.woven = true;
    let mut candidates: Vec<u32> =
        rooms.rooms().filter(|&room| matches!(rooms.links(room), 0b0011 | 0b1100)).collect();
    rng.shuffle(&mut candidates);
    candidates.truncate((candidates.len() as f64 * share).round() as usize);

    let mut sets = Sets::new(rooms.ids());
    let mut links = rooms.pairs(|room, next| rooms.is_linked(room, next))?;
    for room in candidates {
        let [up, down, left, right, ..] = rooms.around(room);
        if ![up, down, left, right].iter().all(|&next| rooms.is_inside(next)) || !rooms.is_in_line(room) {
            continue;
        }
        let [a, b, c, d] = [up, down, left, right].map(|next| sets.find(next));
        if a != b && c != d && (a, b) != (c, d) && (a, b) != (d, c) {
            sets.join(up, down);
            sets.join(left, right);
            rooms.tunnel_under(room);
            // A tunnel is dug in one go, from its crossing to the node beneath.
            if let Some(log) = &mut carver.log {
                log.push(WallChange { from: room, to: rooms.tunnel(room), open: true, wanders: false });
            }
        }
    }

    rng.shuffle(&mut links);
    for (a, b) in links {
        if carver.graph.is_inside(a) && carver.graph.is_inside(b) && !sets.join(a, b) {
            carver.close(a, b);
        }
    }
    Ok(())
}
