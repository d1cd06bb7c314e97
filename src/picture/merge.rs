//! The painting order within a group, which every back end shares.
//!
//! Each change of colour within a stamp starts a new level. Levels are painted in order across the
//! whole group, and the marks of one level and colour become one shape. The order owes nothing to
//! which other marks are in view, so any part of a picture can be painted alone.

use std::collections::BTreeMap;

use super::{Area, Color, Mark, Path, Pen, Point, Primitive, Rect, Sprite};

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

pub(super) struct Merger {
    view: Rect,
    groups: BTreeMap<(usize, Option<Color>), Vec<Mark>>,
}

impl Merger {
    pub(super) fn new(area: Area) -> Self {
        Self { view: Area { x: 0, y: 0, ..area }.rect(), groups: BTreeMap::new() }
    }

    pub(super) fn add(&mut self, stamp: &[Mark], offset: Point) {
        for (level, mark) in DrawOp::levels(stamp) {
            if mark.bounds().moved(offset).overlaps(self.view) {
                self.groups.entry((level, mark.color())).or_default().push(mark.moved(offset));
            }
        }
    }

    pub(super) fn finish(self) -> Vec<DrawOp> {
        let mut fused = Vec::new();
        for ((_, color), marks) in self.groups {
            let mut paths = Vec::new();
            for Mark(item) in marks {
                match item {
                    Primitive::Ink(path, pen, _) => paths.push((path, pen)),
                    Primitive::Sprite(sprite, rect) => fused.push(DrawOp::Sprite(sprite, rect)),
                }
            }
            fused.extend(color.filter(|color| color.alpha() > 0).map(|color| DrawOp::Ink(color, paths)));
        }
        fused
    }
}
