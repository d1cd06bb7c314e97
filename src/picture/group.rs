//! One layer of a picture. It never holds a million shapes: it tells which marks lie in an area.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::merge::Merger;
use super::{Area, DrawOp, Mark, Point, Rect};

/// Names a stamp within its lattice. Zero is the blank one.
pub(crate) type Key = u64;

#[derive(Clone)]
pub(crate) struct Group {
    /// The name of its group in vector formats.
    pub name: &'static str,
    pub opacity: f32,
    pub content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Empty,
    Lattice(Lattice),
    /// One stamp, with its origin on a whole pixel.
    Stamp {
        x: i32,
        y: i32,
        marks: Arc<[Mark]>,
    },
    /// Stamps that do not repeat.
    Scatter {
        count: usize,
        /// Gives at least those that touch a rectangle.
        stamps: Arc<dyn Fn(Rect) -> Vec<Vec<Mark>> + Send + Sync>,
    },
}

/// Equal cells that cover the plane, given by the one in row 0 and column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellGrid(pub Area);

impl CellGrid {
    pub(crate) fn cell(self, row: i32, col: i32) -> Area {
        let Self(first) = self;
        Area { x: first.x + col * first.width as i32, y: first.y + row * first.height as i32, ..first }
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
}

/// Fills a slice with the keys of a row, from a column on.
pub(crate) type Keys = dyn Fn(usize, usize, &mut [Key]) + Send + Sync;

/// Rows and columns of repeated stamps.
#[derive(Clone)]
pub(crate) struct Lattice {
    pub mesh: CellGrid,
    pub rows: usize,
    pub cols: usize,
    /// How far, in pixels, a stamp may reach beyond its cell.
    pub spill: f32,
    /// How many keys there can be, the blank one included. Seeing them all ends a survey early.
    pub kinds: Key,
    pub keys: Arc<Keys>,
    /// A key's marks, from its cell's top left corner.
    pub stamp: Arc<dyn Fn(Key) -> Vec<Mark> + Send + Sync>,
}

impl Lattice {
    /// The rows and the columns whose stamps may touch a rectangle.
    pub(crate) fn near(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        let (rows, cols) = self.mesh.cover(rect.grown(self.spill.ceil()));
        let clip = |span: Range<i32>, count: usize| {
            let [start, end] = [span.start, span.end].map(|edge| (edge.max(0) as usize).min(count));
            start..end
        };
        (clip(rows, self.rows), clip(cols, self.cols))
    }
}

impl Group {
    pub(crate) fn new(name: &'static str, content: Content) -> Self {
        Self { name, opacity: 1.0, content }
    }

    /// Marks that stay where they are.
    pub(crate) fn fixed(name: &'static str, marks: Vec<Mark>) -> Self {
        Self::new(name, Content::Stamp { x: 0, y: 0, marks: marks.into() })
    }

    /// The places that may hold a stamp, where those are many.
    pub(crate) fn cells(&self) -> u64 {
        match &self.content {
            Content::Lattice(lattice) => lattice.rows as u64 * lattice.cols as u64,
            Content::Scatter { count, .. } => *count as u64,
            Content::Empty | Content::Stamp { .. } => 0,
        }
    }

    /// About how many marks it has. A large lattice is judged by two rows from its middle.
    pub(crate) fn rough_marks(&self) -> u64 {
        match &self.content {
            Content::Lattice(lattice) if self.cells() > 1 << 16 => {
                let mut keys = vec![0; lattice.cols];
                let in_row = |row: usize| {
                    (lattice.keys)(row.min(lattice.rows - 1), 0, &mut keys);
                    keys.iter()
                        .filter(|&&key| key != 0)
                        .map(|&key| (lattice.stamp)(key).len() as u64)
                        .sum::<u64>()
                };
                [lattice.rows / 2, lattice.rows / 2 + 1].map(in_row).iter().sum::<u64>() * lattice.rows as u64
                    / 2
            }
            _ => 2 * self.cells(),
        }
    }

    /// What touches an area, in painting order, measured from the area's corner.
    pub(crate) fn gather(&self, area: Area) -> Vec<DrawOp> {
        let mut merger = Merger::new(area);
        let offset = |x: i32, y: i32| Point::new((x - area.x) as f32, (y - area.y) as f32);
        match &self.content {
            Content::Empty => {}
            Content::Stamp { x, y, marks } => merger.add(marks, offset(*x, *y)),
            Content::Scatter { stamps, .. } => {
                stamps(area.rect()).iter().for_each(|marks| merger.add(marks, offset(0, 0)))
            }
            Content::Lattice(lattice) => {
                let (rows, cols) = lattice.near(area.rect());
                let mut stamps = FxHashMap::default();
                let mut keys = vec![0; cols.len()];
                for row in rows {
                    (lattice.keys)(row, cols.start, &mut keys);
                    for (col, &key) in cols.clone().zip(&keys).filter(|&(_, &key)| key != 0) {
                        let cell = lattice.mesh.cell(row as i32, col as i32);
                        merger.add(
                            stamps.entry(key).or_insert_with(|| (lattice.stamp)(key)),
                            offset(cell.x, cell.y),
                        );
                    }
                }
            }
        }
        merger.finish()
    }
}
