//! Algorithms that work a row at a time, and so need a whole rectangle of squares.

use crate::maze::Rng;
use crate::maze::plan::{Carver, Plan};
use crate::maze::sets::Sets;
use crate::maze::square::Square;

/// Opens each room upwards or to the left.
pub(super) fn binary_tree(carver: &mut Carver<Square, 4>, rng: &mut Rng) {
    for room in 0..carver.plan.ids() as u32 {
        let plan = &*carver.plan;
        if plan.is_inside(room)
            && let Some(from) = plan.pick_neighbour(room, rng, |from| from < room && plan.is_inside(from))
        {
            carver.open(from, room);
        }
    }
}

/// Cuts each row into runs, and opens each run upwards at one place.
pub(super) fn sidewinder(carver: &mut Carver<Square, 4>, rng: &mut Rng) {
    let Square { width, height, .. } = *carver.plan;
    for row in 0..height {
        let mut run_start = 0;
        for col in 0..width {
            let room = carver.plan.id(row, col);
            if col + 1 < width && (row == 0 || rng.flip()) {
                carver.open(room, room + 1);
            } else if row > 0 {
                let door = run_start + rng.pick((col - run_start + 1) as usize) as u32;
                carver.open(carver.plan.id(row - 1, door), carver.plan.id(row, door));
                run_start = col + 1;
            }
        }
    }
}

/// Joins neighbours that are still apart at random, and lets each set go down at least once.
pub(super) fn eller(carver: &mut Carver<Square, 4>, rng: &mut Rng) {
    let Square { width, height, .. } = *carver.plan;
    let mut sets = Sets::new(carver.plan.ids());
    for row in 0..height {
        let (first, last_row) = (carver.plan.id(row, 0), row + 1 == height);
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
                    let [_, below, ..] = carver.plan.around(room);
                    sets.join(room, below);
                    carver.open(room, below);
                }
            }
        }
    }
}
