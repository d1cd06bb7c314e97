//! The painting order within a group, which every back end shares.
//!
//! Each change of colour within a stamp starts a new level. Levels are painted in order across the
//! whole group, and the marks of one level and colour become one shape. The order owes nothing to
//! which other marks are in view, so any part of a picture can be painted alone.

use std::collections::BTreeMap;

use super::color::Color;
use super::mark::{Mark, Pen, Primitive};
use super::path::Path;
use super::plane::{Point, Rect};
use super::sprite::Sprite;

/// One step of painting a group: a shape of one colour, or a sprite.
pub(crate) enum DrawOp {
    /// Fills and strokes that make one shape.
    Ink(Color, Vec<(Path, Option<Pen>)>),
    Sprite(Sprite, Rect),
}

impl DrawOp {
    /// Each mark of a stamp, with its level.
    pub(crate) fn levels(stamp: &[Mark]) -> impl Iterator<Item = (usize, &Mark)> {
        let runs = stamp.chunk_by(|a, b| a.color() == b.color());
        runs.enumerate().flat_map(|(level, run)| run.iter().map(move |mark| (level, mark)))
    }
}

/// Collects the marks that touch a rectangle, and turns them into drawing operations.
pub(super) struct Merger {
    view: Rect,
    by_level: BTreeMap<(usize, Option<Color>), Vec<Mark>>,
}

impl Merger {
    pub(super) fn new(view: Rect) -> Self {
        Self { view, by_level: BTreeMap::new() }
    }

    pub(super) fn add(&mut self, stamp: &[Mark], offset: Point) {
        for (level, mark) in DrawOp::levels(stamp) {
            if mark.bounds().moved(offset).overlaps(self.view) {
                self.by_level.entry((level, mark.color())).or_default().push(mark.moved(offset));
            }
        }
    }

    pub(super) fn finish(self) -> Vec<DrawOp> {
        let mut operations = Vec::new();
        for ((_, color), marks) in self.by_level {
            let mut paths = Vec::new();
            for Mark(item) in marks {
                match item {
                    Primitive::Ink(path, pen, _) => paths.push((path, pen)),
                    Primitive::Sprite(sprite, rect) => operations.push(DrawOp::Sprite(sprite, rect)),
                }
            }
            operations.extend(color.filter(|color| color.alpha() > 0).map(|color| DrawOp::Ink(color, paths)));
        }
        operations
    }
}
