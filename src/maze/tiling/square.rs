//! Square rooms. Their sides are up, down, left and right.

use super::spec::{Arrangement, Pattern, RoomShape, Spec, side};

const ROOM: RoomShape = RoomShape {
    corners: &[(0, 0), (6, 0), (6, 6), (0, 6)],
    sides: &[side((-1, 0), [0, 1]), side((1, 0), [2, 3]), side((0, -1), [3, 0]), side((0, 1), [1, 2])],
    clockwise: &[0, 3, 1, 2],
};

pub(super) static SPEC: Spec = Spec {
    arrangement: Arrangement::Rows(Pattern {
        rooms: [ROOM, ROOM],
        alternates: (false, false),
        distance: |a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col),
        fewest_columns: 1,
    }),
    usual_size: (20, 20),
    column_pitch: 1.0,
    row_pitch: 1.0,
    breadth: |across, _| across,
    shortest_side: 1.0,
    fat_wall: 0.5,
};
