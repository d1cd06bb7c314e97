//! The rows and columns that mazes take on a page.

use crate::error::{Error, Result};
use crate::picture::{Point, Rect};

/// `count` places in the rows and columns that show a maze of this `shape` largest. Each has
/// `headroom` above it.
pub(super) fn slots(body: Rect, count: usize, shape: Point, gap: f32, headroom: f32) -> Result<Vec<Rect>> {
    let pitch = |cols: usize| {
        let whole = body.size() + Point::new(gap, gap);
        Point::new(whole.x / cols as f32, whole.y / count.div_ceil(cols) as f32)
    };
    let size = |cols| pitch(cols) - Point::new(gap, gap + headroom);
    let scale = |cols| (size(cols).x / shape.x).min(size(cols).y / shape.y);
    let cols = (1..=count).fold(1, |best, cols| if scale(cols) > scale(best) { cols } else { best });
    let (pitch, size) = (pitch(cols), size(cols));
    if size.x.min(size.y) < 1.0 {
        return Err(Error::invalid(
            "the page has no space for the mazes",
            "lower `margin`, `gutter`, `per_page` or `answers`, or use larger `paper`",
        ));
    }
    let corner = |index: usize| {
        body.min + Point::new((index % cols) as f32 * pitch.x, (index / cols) as f32 * pitch.y + headroom)
    };
    Ok((0..count).map(|index| Rect { min: corner(index), max: corner(index) + size }).collect())
}
