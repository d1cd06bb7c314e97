//! Fonts, and a string to the marks that show it.

mod fonts;

pub use fonts::Fonts;
