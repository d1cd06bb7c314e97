//! Straight lines across a grid: whether they are clear, and what they cost.

use kurbo::Vec2;

use super::input::Waypoint;
use crate::grid::{Grid, Pos};

/// In cells. A line that enters a wall by less than this only grazes it.
const SLACK: f64 = 1e-9;

/// The cells that a point lies in. On a side between cells there are two, and on a corner four.
pub(super) fn cells_at(grid: &Grid, point: Waypoint) -> impl Iterator<Item = usize> {
    let around =
        |place: f64| [place + SLACK, place - SLACK].map(f64::round).into_iter().filter(|&line| line >= 0.0);
    let cells = around(point.row)
        .flat_map(move |row| around(point.col).map(move |col| Pos::new(row as usize, col as usize)));
    cells.filter_map(|cell| grid.index(cell))
}

/// The pieces of a line between the sides of cells: the middle of each, and its length.
pub(super) fn pieces(from: Waypoint, to: Waypoint) -> Vec<(Waypoint, f64)> {
    let (down, across) = (to.row - from.row, to.col - from.col);
    let length = Vec2::new(across, down).length();
    // The shares of the line at which it passes from one cell into the next.
    let mut cuts = vec![0.0, 1.0];
    for (start, change) in [(from.row, down), (from.col, across)] {
        let (least, most) = (start.min(start + change), start.max(start + change));
        let sides = (least.round() as i64..most.round() as i64).map(|line| line as f64 + 0.5);
        cuts.extend(sides.map(|side| (side - start) / change));
    }
    cuts.sort_by(f64::total_cmp);
    let piece = |cut: &[f64]| {
        let share = (cut[0] + cut[1]) / 2.0;
        let middle = Waypoint { row: from.row + down * share, col: from.col + across * share };
        (middle, (cut[1] - cut[0]) * length)
    };
    cuts.windows(2).map(piece).filter(|&(_, length)| length > SLACK).collect()
}

/// The length of a line times the cost of the ground under it, or `None` if it enters a wall.
pub(super) fn cost(grid: &Grid, ground: impl Fn(u32) -> f64, from: Waypoint, to: Waypoint) -> Option<f64> {
    // Only the cost above or below 1 is added to the length, so that it is exact on plain ground.
    let mut total = Vec2::new(to.col - from.col, to.row - from.row).length();
    for (middle, length) in pieces(from, to) {
        let floors = cells_at(grid, middle).filter(|&cell| grid.is_floor(grid.pos(cell)));
        total += (floors.map(|cell| ground(cell as u32)).reduce(f64::min)? - 1.0) * length;
    }
    Some(total)
}
