//! One line of text, shaped and measured.

use super::fonts::Fonts;
use super::sprites::shape;
use super::style::TextStyle;
use crate::error::{Note, Result};
use crate::picture::{Mark, Point, Sprite};

/// Which point of a line is placed: its left end, its middle or its right end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

/// A line of text that is ready to place. It is cheap to clone, and a blank one has no mark.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    sprite: Option<Sprite>,
    size: f32,
}

impl Line {
    /// Fails if no font has one of the characters, or there are more than a thousand.
    pub(crate) fn new(text: &str, style: TextStyle, fonts: &Fonts) -> Result<Self> {
        Ok(Self { sprite: shape(text, style, fonts)?, size: style.size })
    }

    /// The em, in pixels.
    pub(crate) fn size(&self) -> f32 {
        self.size
    }

    pub(crate) fn width(&self) -> f32 {
        self.ems() * self.size
    }

    fn ems(&self) -> f32 {
        self.sprite.as_ref().map_or(0.0, |sprite| sprite.bounds().max.x / Sprite::EM)
    }

    /// The same line, in smaller type if it is wider than `width`.
    pub(crate) fn shrunk_to(self, width: f32) -> Self {
        Self { size: self.size.min(width / self.ems()), ..self }
    }

    /// Its mark, with the aligned point of its baseline at `anchor`.
    pub(crate) fn mark(&self, anchor: Point, align: Align) -> Option<Mark> {
        let indent = match align {
            Align::Left => 0.0,
            Align::Center => self.width() / 2.0,
            Align::Right => self.width(),
        };
        Some(Mark::text(self.sprite.as_ref()?, anchor - Point::new(indent, 0.0), self.size))
    }

    /// Its words, with single spaces between them.
    #[cfg(feature = "pdf")]
    pub(crate) fn text(&self) -> &str {
        self.sprite.as_ref().and_then(Sprite::words).unwrap_or_default()
    }

    /// Says so if it took a glyph from a system font.
    pub(crate) fn note(&self) -> Option<&Note> {
        self.sprite.as_ref()?.note()
    }
}
