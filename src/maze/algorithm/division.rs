//! Recursive division: the one algorithm that builds walls, and does not dig through them.

use crate::maze::Rng;
use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::square::SquareRooms;

pub(super) fn division(carver: &mut Carver<SquareRooms>, rng: &mut Rng) {
    let SquareRooms { width, height, .. } = carver.graph;
    // The history begins with the open hall, so making it is not logged.
    for room in 0..carver.graph.ids() as u32 {
        if carver.graph.is_inside(room) {
            let [_, below, _, right] = carver.graph.around(room);
            for next in [below, right] {
                carver.graph.set_link(room, next, carver.graph.is_inside(next));
            }
        }
    }
    // A hall is its rows and its columns.
    let mut halls = vec![[0..height, 0..width]];
    while let Some(hall) = halls.pop() {
        let [rows, cols] = [hall[0].len(), hall[1].len()];
        if rows < 2 || cols < 2 {
            continue;
        }
        let cut = usize::from(if rows == cols { rng.flip() } else { cols > rows });
        let (across, along) = (hall[cut].clone(), hall[1 - cut].clone());
        let wall = across.start + 1 + rng.pick(across.len() - 1) as u32;
        let door = along.start + rng.pick(along.len()) as u32;
        for place in along.filter(|&place| place != door) {
            let [before, after] = [wall - 1, wall].map(|line| match cut {
                0 => carver.graph.id(line, place),
                _ => carver.graph.id(place, line),
            });
            carver.close(before, after);
        }
        for part in [wall..across.end, across.start..wall] {
            let mut smaller = hall.clone();
            smaller[cut] = part;
            halls.push(smaller);
        }
    }
}
