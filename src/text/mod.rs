//! Fonts, shaping and wrapping: a string to the marks that show it.
//!
//! usvg does the shaping. A line of text is a sprite, so every format draws it as it draws any other.

mod fallback;
mod fonts;
mod line;
mod paragraph;
mod sprites;
mod style;

pub(crate) use fonts::Face;
pub use fonts::Fonts;
pub(crate) use line::{Align, Line};
pub(crate) use paragraph::Paragraph;
pub(crate) use style::TextStyle;
