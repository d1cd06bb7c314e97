//! Fonts, shaping and wrapping: a string to the marks that show it.
//!
//! usvg does the shaping, through harfrust. So a line of text is a sprite, which every format draws as it draws
//! any other, and the colour glyphs of emoji fonts need no code of ours.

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
