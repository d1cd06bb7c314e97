//! Hexagonal rooms. Their sides are up-left, up-right, down-left, down-right, left and right.

use super::spec::{Arrangement, Pattern, RoomShape, Side, Spec, side};
use crate::grid::Pos;

/// `shift` is 1 in the rows that sit half a room to the right.
const fn sides(shift: isize) -> [Side; 6] {
    [
        side((-1, shift - 1), [5, 0]),
        side((-1, shift), [0, 1]),
        side((1, shift - 1), [3, 4]),
        side((1, shift), [2, 3]),
        side((0, -1), [4, 5]),
        side((0, 1), [1, 2]),
    ]
}

const EVEN_ROW: RoomShape = RoomShape {
    corners: &[(3, -1), (6, 1), (6, 5), (3, 7), (0, 5), (0, 1)],
    sides: &sides(0),
    clockwise: &[1, 5, 3, 2, 4, 0],
};
const ODD_ROW: RoomShape =
    RoomShape { corners: &[(6, -1), (9, 1), (9, 5), (6, 7), (3, 5), (3, 1)], sides: &sides(1), ..EVEN_ROW };

/// Each change of row also moves half a column for free.
fn distance(a: Pos, b: Pos) -> usize {
    let half_columns = |pos: Pos| 2 * pos.col + pos.row % 2;
    let rows = a.row.abs_diff(b.row);
    rows + half_columns(a).abs_diff(half_columns(b)).saturating_sub(rows) / 2
}

pub(super) static SPEC: Spec = Spec {
    arrangement: Arrangement::Rows(Pattern {
        rooms: [EVEN_ROW, ODD_ROW],
        alternates: (true, false),
        distance,
        fewest_columns: 1,
    }),
    usual_size: (20, 20),
    column_pitch: 1.0,
    // Half the square root of 3.
    row_pitch: 0.866_025_403_784_438_6,
    breadth: |across, _| across,
    shortest_side: 0.577,
    fat_wall: 0.38,
};
