//! From parsed flags to the library's types, with the files that they name loaded.

mod book;
mod drawing;
mod fonts;
mod look;
mod maybe;
mod reader;
mod search;
mod source;

pub use book::BookBuilder;
pub use drawing::DrawSettings;
pub use fonts::load_fonts;
pub use look::with_headings;
pub use maybe::Maybe;
pub use search::Searches;
pub use source::{MazeSource, SourceOptions, given_or_drawn_seed};
