//! The space that a maze takes, which is known before it is carved.

use super::rooms::Spacing;
use crate::maze::{Dimensions, Tiling};

#[derive(Clone, Copy)]
pub(super) struct Footprint {
    /// `None` for a grid of cells, whose border counts among its rows and columns.
    pub tiling: Option<Tiling>,
    pub cols: usize,
    pub rows: usize,
    /// Whether an arrow may stand beside it, and whether above or below it.
    pub doors: (bool, bool),
}

impl Footprint {
    /// The least that a maze of this dimensions can take.
    pub(super) fn least(dimensions: Dimensions) -> Self {
        Self {
            tiling: dimensions.tiling,
            cols: dimensions.width,
            rows: dimensions.height,
            doors: (false, false),
        }
    }

    /// The step between the cell sizes at which it repeats on whole pixels.
    pub(super) fn cell_step(self) -> f64 {
        if self.tiling.is_some() { 0.5 } else { 1.0 }
    }

    /// Its width and height in whole pixels, at a cell size.
    pub(super) fn extent(self, cell: f64) -> (f64, f64) {
        let (cols, rows) = (self.cols as f64, self.rows as f64);
        let Some(tiling) = self.tiling else { return (cols * cell, rows * cell) };
        let spacing = Spacing::new(tiling, 2.0 * cell);
        let [left, right, above] = spacing.padding(cell);
        let (cols, rows) = if tiling == Tiling::Polar { (2.0 * rows, 2.0 * rows) } else { (cols, rows) };
        (left + cols * f64::from(spacing.across) + right, rows * f64::from(spacing.down) + 2.0 * above)
    }
}
