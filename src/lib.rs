//! A headless maze renderer: puzzles to print, small animated GIFs, and fast thumbnails.
//!
//! A maze is an ordinary grid whose filled cells are walls. Data lives in cells; the look and the
//! time live in [`DisplayParams`]; a frame is a pure function of them.
//!
//! ```
//! use mazeink::{DisplayParams, Recipe, Style};
//!
//! let maze = Recipe::new(42).size(12, 8).build()?;
//! let png = mazeink::render(&maze, &DisplayParams::new(Style::Print), None)?.to_png()?;
//! let gif = mazeink::animate(&maze, &DisplayParams::new(Style::Demo))?.to_gif()?;
//! # Ok::<(), mazeink::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | make a maze from a seed | [`Recipe`] |
//! | read or write a maze file | [`Reader`], [`Writer`] |
//! | bring your own board | [`Grid`], [`Rooms`], [`Value`] |
//! | draw it | [`render`], [`animate`], [`DisplayParams`] |
//! | draw it your own way | [`Skin`], [`Layer`], [`Sprite`] |
//! | check a picture | [`compare`] |
//!
//! # Features
//! - `pdf`: PDF output, and puzzle books through `Book`.
//! - `cli` (default): the `mazeink` binary. It turns on `pdf`.
//!
//! With `default-features = false`, neither's dependencies are built.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct Architecture;

mod compare;
mod draw;
mod error;
mod format;
mod grid;
mod limits;
mod maze;
mod named;
mod output;
mod picture;
#[cfg(feature = "pdf")]
mod print;
mod raster;
mod render;
mod story;

pub use compare::{Comparison, compare};
pub use draw::{
    Cell, DisplayParams, Layer, Length, LineSkin, Markers, Paper, Scene, Skin, Style, Value, Walls,
};
pub use error::{Error, ErrorKind, Note, Result};
pub use format::{Encoded, MazeFormat, Reader, Writer};
pub use grid::{BitOrder, Bitboard, Directions, Grid, Pos};
pub use maze::{
    Algorithm, Border, Difficulty, End, Generator, Mask, Maze, Recipe, Rng, Rooms, Stats, Tiling,
};
pub use output::{AnimationFormat, StillFormat, discard_unfinished_files, write_file};
pub use picture::{Cap, Color, Fonts, Mark, Sprite};
#[cfg(feature = "pdf")]
pub use print::{Book, Part, Puzzle, Volume};
pub use render::{Animation, Still, animate, render};
pub use story::Gesture;
