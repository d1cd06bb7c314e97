//! From options to the library's own types, with the files that they name loaded.

#[cfg(feature = "pdf")]
mod book;
mod drawing;
mod look;
mod maybe;
mod pack;
mod reader;
mod search;
mod source;
mod tables;

#[cfg(feature = "pdf")]
pub(super) use book::load_book;
pub(super) use drawing::Drawing;
pub(super) use look::with_headings;
pub(super) use maybe::Maybe;
pub(super) use pack::each_level;
pub(super) use search::Searches;
pub(super) use source::MazeSource;
