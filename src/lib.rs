//! A headless maze renderer.

mod error;
mod format;
mod grid;
mod limits;
mod maze;
mod named;
mod output;
mod picture;
mod raster;
mod story;

pub use error::{Error, ErrorKind, Note, Result};
pub use format::{Encoded, Format, Reader, Writer};
pub use grid::{BitOrder, Bitboard, Directions, Grid, Pos};
pub use maze::{
    Algorithm, Border, Difficulty, End, Generator, Mask, Maze, Recipe, Rng, Rooms, Stats, Tiling,
};
