//! Triangular rooms, half a room apart. Their sides are the horizontal one, left and right.

use super::spec::{Arrangement, Pattern, RoomShape, Spec, side};
use crate::grid::Pos;

const POINTING_UP: RoomShape = RoomShape {
    corners: &[(3, 0), (9, 6), (-3, 6)],
    sides: &[side((1, 0), [1, 2]), side((0, -1), [2, 0]), side((0, 1), [0, 1])],
    clockwise: &[0, 1, 2],
};
const POINTING_DOWN: RoomShape = RoomShape {
    corners: &[(3, 6), (9, 0), (-3, 0)],
    sides: &[side((-1, 0), [1, 2]), side((0, -1), [2, 0]), side((0, 1), [0, 1])],
    clockwise: &[0, 2, 1],
};

/// The sides lie on three families of parallel lines, and each step crosses one line.
fn distance(a: Pos, b: Pos) -> usize {
    let lines = |pos: Pos| {
        let (row, col) = (pos.row as isize, pos.col as isize);
        [row, (col + row).div_euclid(2), (col - row + 1).div_euclid(2)]
    };
    lines(a).into_iter().zip(lines(b)).map(|(a, b)| a.abs_diff(b)).sum()
}

pub(super) static SPEC: Spec = Spec {
    arrangement: Arrangement::Rows(Pattern {
        rooms: [POINTING_UP, POINTING_DOWN],
        alternates: (true, true),
        distance,
        fewest_columns: 2,
    }),
    usual_size: (20, 20),
    column_pitch: 0.75,
    // The square root of 3.
    row_pitch: 1.732_050_807_568_877_2,
    breadth: |_, down| down * 2.0 / 3.0,
    shortest_side: 2.0,
    fat_wall: 0.38,
};
