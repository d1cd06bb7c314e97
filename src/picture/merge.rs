//! The painting order within a group, which every back end shares.
//!
//! Each change of colour within a stamp starts a new tier. Tiers are painted in order across the
//! whole group, and the marks of one tier and colour become one shape. The order owes nothing to
//! which other marks are in view, so any part of a picture can be painted alone.

use std::collections::BTreeMap;

use super::color::Color;
use super::mark::{Mark, Piece, Primitive};
use super::plane::Rect;
use super::sprite::Sprite;

/// One step of painting a group: a shape of one colour, or a sprite.
pub(crate) enum DrawOp {
    /// Fills and strokes that make one shape.
    Ink(Color, Vec<Piece>),
    Sprite(Sprite, Rect),
}

impl DrawOp {
    /// Each mark of a stamp, with its tier.
    pub(crate) fn tiers(stamp: &[Mark]) -> impl Iterator<Item = (usize, &Mark)> {
        let runs = stamp.chunk_by(|a, b| a.color() == b.color());
        runs.enumerate().flat_map(|(tier, run)| run.iter().map(move |mark| (tier, mark)))
    }
}

/// The marks of one tier, sorted for painting: first the sprites, and then each colour in turn.
#[derive(Default)]
pub(crate) struct DrawList {
    sprites: Vec<DrawOp>,
    pub inks: BTreeMap<Color, Vec<Piece>>,
}

impl DrawList {
    pub(crate) fn add(&mut self, mark: Mark) {
        match mark.0 {
            Primitive::Ink(_, _, color) if color.alpha() == 0 => {}
            Primitive::Ink(path, pen, color) => self.inks.entry(color).or_default().push(Piece { path, pen }),
            Primitive::Sprite(sprite, rect) => self.sprites.push(DrawOp::Sprite(sprite, rect)),
        }
    }

    pub(crate) fn into_operations(self) -> impl Iterator<Item = DrawOp> {
        self.sprites
            .into_iter()
            .chain(self.inks.into_iter().map(|(color, pieces)| DrawOp::Ink(color, pieces)))
    }
}
