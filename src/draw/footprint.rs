//! The space that a maze takes, which is known before it is carved.

use crate::maze::tiling::Pattern;
use crate::maze::{Dimensions, Tiling};

/// The cell at which a maze is measured before it has a size: large enough that whole pixels do not
/// distort a tiling.
pub(super) const MODEL_CELL: f64 = 16.0;

/// The rows and columns of a maze, at no size yet.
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
    /// The least that a maze of these dimensions can take.
    pub(super) fn least(Dimensions { tiling, width, height, .. }: Dimensions) -> Self {
        Self { tiling, cols: width, rows: height, doors: (false, false) }
    }

    /// The step between the cell sizes at which it repeats on whole pixels.
    pub(super) fn cell_step(self) -> f64 {
        if self.tiling.is_some() { 0.5 } else { 1.0 }
    }

    /// Its width and height in whole pixels, at a cell size.
    pub(super) fn extent(self, cell: f64) -> (f64, f64) {
        let (cols, rows) = (self.cols as f64, self.rows as f64);
        let Some(tiling) = self.tiling else { return (cols * cell, rows * cell) };
        let spacing = Spacing::new(tiling, cell);
        let [left, right, above] = spacing.padding(cell);
        let (cols, rows) = if tiling.has_rings() { (2.0 * rows, 2.0 * rows) } else { (cols, rows) };
        (left + cols * f64::from(spacing.across) + right, rows * f64::from(spacing.down) + 2.0 * above)
    }
}

/// How far apart the columns and the rows of a tiling are, in whole pixels.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub tiling: Tiling,
    pub across: f32,
    pub down: f32,
}

impl Spacing {
    /// Square rooms are two cells apart.
    pub(super) fn new(tiling: Tiling, cell: f64) -> Self {
        let across = (2.0 * cell * tiling.spec().column_pitch).round();
        Self { tiling, across: across as f32, down: (across * tiling.spec().row_pitch).round() as f32 }
    }

    /// How far rooms stand out of the rows and columns: to the left, to the right, and above or below.
    pub(super) fn overhang(self) -> [f64; 3] {
        let [left, right, above] = self.tiling.pattern().map_or([0.0; 3], Pattern::overhang);
        let (across, down) = (f64::from(self.across), f64::from(self.down));
        [left * across / 6.0, right * across / 6.0, above * down / 6.0]
    }

    /// The overhang, with space for half of a fat wall.
    pub(super) fn padding(self, cell: f64) -> [f64; 3] {
        self.overhang().map(|overhang| (overhang + cell / 2.0).ceil())
    }

    /// The width of the largest circle in a room.
    pub(super) fn breadth(self) -> f32 {
        (self.tiling.spec().breadth)(self.across, self.down)
    }
}
