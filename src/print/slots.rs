//! The rows and columns that mazes take on a page.

use crate::error::{Error, Result};
use crate::maze::Maze;
use crate::picture::{Point, Rect};

/// Another column must show the mazes this many times as large in area. Rows fill a page's height.
const GAIN: f32 = 1.15;

/// `count` places in the rows and columns that show mazes of these `shapes` largest. Each has
/// `headroom` above it, and a last row that is short is centred.
pub(super) fn slots(
    body: Rect,
    count: usize,
    shapes: &[Point],
    gap: f32,
    headroom: f32,
) -> Result<Vec<Rect>> {
    let pitch = |cols: usize| {
        let whole = body.size() + Point::new(gap, gap);
        Point::new(whole.x / cols as f32, whole.y / count.div_ceil(cols) as f32)
    };
    let size = |cols| pitch(cols) - Point::new(gap, gap + headroom);
    let area = |cols| -> f32 {
        let of_shape = |shape: &Point| {
            let scale = (size(cols).x / shape.x).min(size(cols).y / shape.y).max(0.0);
            scale * scale * shape.x * shape.y
        };
        shapes.iter().map(of_shape).sum()
    };
    let cols = (1..=count).fold(1, |best, cols| if area(cols) > GAIN * area(best) { cols } else { best });
    let (pitch, size) = (pitch(cols), size(cols));
    if size.x.min(size.y) < 1.0 {
        return Err(Error::invalid(
            "the page has no space for the mazes",
            "lower `margin`, `gutter`, `per_page` or `answers`, or use larger `paper`",
        ));
    }
    let corner = |index: usize| {
        let (row, col) = (index / cols, index % cols);
        let indent = cols.saturating_sub(count - row * cols) as f32 / 2.0;
        body.min + Point::new((col as f32 + indent) * pitch.x, row as f32 * pitch.y + headroom)
    };
    Ok((0..count).map(|index| Rect { min: corner(index), max: corner(index) + size }).collect())
}

/// About how many pixels lie between the middles of two rooms, once a maze is fitted to a slot.
pub(super) fn room_pitch(maze: &Maze, slot: Rect) -> f32 {
    let (cols, rows) = match maze.rooms() {
        Some(rooms) if rooms.tiling().has_rings() => (2 * rooms.height(), 2 * rooms.height()),
        _ => maze.size_in_rooms(),
    };
    (slot.size().x / (cols + 1) as f32).min(slot.size().y / (rows + 1) as f32)
}
