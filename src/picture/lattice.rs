//! Rows and columns of repeated marks, which is how a picture holds a million cells.

use std::ops::Range;
use std::sync::Arc;

use super::mark::Mark;
use super::plane::{Area, Rect};

/// A number that stands for one cell's marks within its lattice. Zero is a blank cell.
pub(crate) type Key = u64;

/// Equal cells that cover the plane, given by the one in row 0 and column 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellGrid(pub Area);

impl CellGrid {
    pub(crate) fn cell(self, row: i32, col: i32) -> Area {
        let Self(first) = self;
        first.moved(col * first.width as i32, row * first.height as i32)
    }

    /// The rows and the columns that a rectangle touches.
    pub(crate) fn cover(self, rect: Rect) -> (Range<i32>, Range<i32>) {
        let span = |min: f32, max: f32, origin: i32, pitch: u32| {
            let cells = |edge: f32| (f64::from(edge) - f64::from(origin)) / f64::from(pitch);
            cells(min).floor() as i32..cells(max).ceil() as i32
        };
        let Self(first) = self;
        (
            span(rect.min.y, rect.max.y, first.y, first.height),
            span(rect.min.x, rect.max.x, first.x, first.width),
        )
    }

    /// The same, among the first so many rows and columns.
    pub(crate) fn cover_within(self, rect: Rect, rows: usize, cols: usize) -> (Range<usize>, Range<usize>) {
        let clip = |span: Range<i32>, count: usize| {
            let [start, end] = [span.start, span.end].map(|edge| (edge.max(0) as usize).min(count));
            start..end
        };
        let (down, across) = self.cover(rect);
        (clip(down, rows), clip(across, cols))
    }
}

/// A function that fills a slice with the keys of a row, from a column on.
pub(crate) type Keys = dyn Fn(usize, usize, &mut [Key]) + Send + Sync;

/// A grid of cells in which each key's marks are repeated wherever that key stands.
#[derive(Clone)]
pub(crate) struct Lattice {
    pub mesh: CellGrid,
    pub rows: usize,
    pub cols: usize,
    /// How far, in pixels, marks may reach beyond their cell.
    pub spill: f32,
    /// How many keys there can be, the blank one included. An encoder that has seen them all need
    /// not look further for colours.
    pub kinds: Key,
    pub keys: Arc<Keys>,
    /// A key's marks, from its cell's top left corner.
    pub stamp: Arc<dyn Fn(Key) -> Vec<Mark> + Send + Sync>,
}

impl Lattice {
    /// The rows and the columns whose marks may touch a rectangle.
    pub(crate) fn near(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        self.mesh.cover_within(rect.grown(self.spill.ceil()), self.rows, self.cols)
    }
}
