//! Marks that are placed as one piece, anywhere on the canvas.

use std::sync::Arc;

use super::mark::Mark;
use super::plane::{Point, Rect};

/// Some marks, with their origin on a whole pixel. Stamps with equal marks are drawn once and copied.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp {
    pub x: i32,
    pub y: i32,
    pub marks: Arc<[Mark]>,
}

impl Stamp {
    /// A rectangle that holds all of it.
    pub(crate) fn bounds(&self) -> Rect {
        let own = self.marks.iter().map(Mark::bounds).reduce(Rect::union);
        own.unwrap_or(Rect::new(0.0, 0.0, 0.0, 0.0)).moved(Point::new(self.x as f32, self.y as f32))
    }
}
