//! Puzzle books: which mazes, and where on which page.

mod book;
mod margins;
mod page;
mod plain;
mod puzzles;
mod slots;
mod volume;

pub use book::Book;
pub use puzzles::Puzzle;
pub use volume::{Part, Volume};
