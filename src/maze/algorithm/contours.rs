//! A backtracker whose passages tend to run along a picture's edges, as an engraver's lines do.

use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::photo::Tones;
use crate::maze::rng::Rng;
use crate::maze::square::SquareRooms;

/// The change of tone from room to room, of 255, at which a step along the edge is twice as likely
/// as one across it.
const FAINT_EDGE: usize = 10;

pub(in crate::maze) fn along_contours(
    carver: &mut Carver<SquareRooms>,
    origin: u32,
    tones: &Tones,
    rng: &mut Rng,
) {
    let mut visited = carver.graph.outside();
    let mut stack = vec![origin];
    while let Some(&room) = stack.last() {
        visited[room as usize] = true;
        let pos = carver.graph.pos(room);
        // Where the tone changes across the room, the edge runs up and down.
        let [upright, flat] =
            tones.slopes(pos.row, pos.col).map(|slope| FAINT_EDGE * FAINT_EDGE + slope * slope);
        let (mut chosen, mut total) = (None, 0);
        for (next, weight) in carver.graph.around(room).into_iter().zip([upright, upright, flat, flat]) {
            if !visited[next as usize] {
                total += weight;
                if rng.pick(total) < weight {
                    chosen = Some(next);
                }
            }
        }
        match chosen {
            Some(next) => {
                carver.open(room, next);
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
    }
}
