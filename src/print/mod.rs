//! Puzzle books: which mazes, and where on which page.

mod book;
mod page;
mod puzzles;
mod volume;

pub use book::Book;
pub use puzzles::Puzzle;
pub use volume::{Part, Volume};
