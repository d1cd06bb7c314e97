//! Algorithms that work a row at a time, and so need a whole rectangle of squares.

use crate::maze::Rng;
use crate::maze::carver::{Carver, RoomGraph};
use crate::maze::sets::Sets;
use crate::maze::square::SquareRooms;

/// Opens each room upwards or to the left.
pub(super) fn binary_tree(carver: &mut Carver<SquareRooms>, rng: &mut Rng) {
    for room in 0..carver.graph.ids() as u32 {
        let graph = &carver.graph;
        if graph.is_inside(room)
            && let Some(from) = graph.pick_neighbour(room, rng, |from| from < room && graph.is_inside(from))
        {
            carver.open(from, room);
        }
    }
}

/// Cuts each row into runs, and opens each run upwards at one place.
pub(super) fn sidewinder(carver: &mut Carver<SquareRooms>, rng: &mut Rng) {
    let SquareRooms { width, height, .. } = carver.graph;
    for row in 0..height {
        let mut run_start = 0;
        for col in 0..width {
            let room = carver.graph.id(row, col);
            if col + 1 < width && (row == 0 || rng.flip()) {
                carver.open(room, room + 1);
            } else if row > 0 {
                let door = run_start + rng.pick((col - run_start + 1) as usize) as u32;
                carver.open(carver.graph.id(row - 1, door), carver.graph.id(row, door));
                run_start = col + 1;
            }
        }
    }
}

/// Joins neighbours that are still apart at random, and lets each set go down at least once.
pub(super) fn eller(carver: &mut Carver<SquareRooms>, rng: &mut Rng) {
    let SquareRooms { width, height, .. } = carver.graph;
    let mut sets = Sets::new(carver.graph.ids());
    for row in 0..height {
        let (first, last_row) = (carver.graph.id(row, 0), row + 1 == height);
        for room in first..first + width - 1 {
            if (last_row || rng.flip()) && sets.join(room, room + 1) {
                carver.open(room, room + 1);
            }
        }
        if last_row {
            return;
        }
        // Each set is known by its leftmost room, so the draws owe nothing to how `Sets` works.
        let mut members: Vec<_> = (first..first + width).map(|room| (sets.find(room), room)).collect();
        members.sort_unstable();
        let mut groups: Vec<_> = members.chunk_by(|a, b| a.0 == b.0).collect();
        groups.sort_unstable_by_key(|group| group[0].1);
        for group in groups {
            let certain = rng.pick(group.len());
            for (index, &(_, room)) in group.iter().enumerate() {
                if index == certain || rng.pick(3) == 0 {
                    let [_, below, ..] = carver.graph.around(room);
                    sets.join(room, below);
                    carver.open(room, below);
                }
            }
        }
    }
}
