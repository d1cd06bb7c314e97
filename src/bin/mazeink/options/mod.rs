//! From parsed flags to the library's types, with the files that they name loaded.

mod book;
mod fonts;
mod look;
mod maybe;
mod search;
mod source;

pub use book::BookBuilder;
pub use fonts::load_fonts;
pub use look::drawing_params;
pub use maybe::Maybe;
pub use search::Searches;
pub use source::{MazeSource, SourceOptions, given_or_drawn_seed};
