//! Maze files, in and out, and the files of paths and traces.
//!
//! Nearly every maze file belongs to one of three families: a [`table`] of symbols, which then get a
//! [`meaning`]; the [`walls`] of each room; or drawn [`lines`].
//!
//! A [`Reader`] holds the user's choices. [`content`] finds the levels in a file and hands each to the
//! reader of its format, and [`load`] makes a maze of what comes back.

mod bitboard;
mod content;
mod csv;
mod detect;
mod field;
mod find;
mod json_document;
mod legend;
mod lines;
mod load;
#[cfg(feature = "tmx")]
mod map;
mod marked_grid;
mod maze_format;
mod meaning;
mod path;
mod reader;
mod records;
mod rooms;
mod route;
mod symbols;
mod table;
mod text;
mod title;
mod trace;
mod walls;
mod writer;

pub use legend::Legend;
pub use maze_format::{InputFormat, MazeFormat};
pub use reader::Reader;
pub use writer::{Encoded, Writer};
