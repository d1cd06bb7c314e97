//! How text looks.

use super::fonts::Face;
use crate::picture::Color;

/// The size, colour and face of some text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    /// The em, in pixels.
    pub size: f32,
    pub face: Face,
    pub color: Color,
    /// The space added between letters, in ems.
    pub tracking: f32,
    /// How far a round stroke fattens DejaVu's letters on every side, in ems. They keep their places.
    pub spread: f32,
}

impl TextStyle {
    pub(crate) fn new(size: f32, color: Color) -> Self {
        Self { size, face: Face::Regular, color, tracking: 0.0, spread: 0.0 }
    }

    pub(crate) fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }
}
