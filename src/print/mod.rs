//! Puzzle books: which mazes, and where on which page.
//!
//! A `Book` holds the choices. A `Plan` says which page holds what, and `puzzles` carves the mazes. A
//! `Typesetter` then sets each `Page` as one picture, in one of the designs, and `inspect` checks that
//! picture against the printer's `Rules`. The cover is one more page, made from the finished book.

mod book;
mod cover;
mod design;
mod fill;
mod front_matter;
mod inspect;
mod margins;
mod page;
mod plan;
mod printer;
mod puzzles;
mod resolve;
mod section;
mod sheets;
mod slots;
mod typeset;
mod volume;

pub use book::{Book, Design, Label};
pub use cover::Cover;
pub use printer::{Printer, Stock};
pub use puzzles::Puzzle;
pub use section::{FrontPage, Section};
pub use volume::{Part, Volume};
