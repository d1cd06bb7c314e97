//! Puzzle books: which mazes, and where on which page.
//!
//! A `Book` holds the choices. A `Plan` says which page holds what, `puzzles` carves the mazes, and
//! each `Page` is then set as one picture: by `plain`, or by `whole` in one of the designs.

mod book;
mod design;
mod front_matter;
mod margins;
mod page;
mod plain;
mod plan;
mod printer;
mod puzzles;
mod resolve;
mod section;
mod sheet;
mod slots;
mod volume;
mod whole;

pub use book::{Book, Design, Label};
pub use printer::Printer;
pub use puzzles::Puzzle;
pub use section::{FrontPage, Section};
pub use volume::{Part, Volume};
