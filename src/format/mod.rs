//! Maze files, in and out.

mod bitboard;
mod blocks;
mod csv;
mod detect;
mod image;
mod json;
mod marked_grid;
mod maze_format;
mod movingai;
mod path;
mod posts;
mod reader;
mod records;
mod symbols;
mod text;
mod title;
mod trace;
mod underscores;
mod writer;

pub use maze_format::MazeFormat;
pub use reader::Reader;
pub use writer::{Encoded, Writer};
