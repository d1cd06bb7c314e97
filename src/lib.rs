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
//! | search it, or show your own search | [`Solver`], [`Search`], [`Costs`] |
//! | show your own values or policy | [`Field`], [`Policy`] |
//! | draw it | [`render`], [`animate`], [`DisplayParams`] |
//! | draw it your own way | [`Skin`], [`Layer`], [`Sprite`] |
//! | check a picture | [`compare`] |
//! | do what the command line does | [`Job`], [`Files`] |
//!
//! # Features
//! - `pdf`: PDF output, and puzzle books through `Book`.
//! - `tmx`: the maps of Tiled and LDtk.
//! - `cli` (default): the `mazeink` binary. It turns on both.
//!
//! With `default-features = false`, none of their dependencies is built.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct Architecture;

#[cfg(doctest)]
#[doc = include_str!("../docs/shapes.md")]
struct Shapes;

#[cfg(doctest)]
#[doc = include_str!("../docs/puzzles.md")]
struct Puzzles;

#[cfg(feature = "cli")]
mod cli;
mod compare;
mod draw;
mod error;
mod field;
mod files;
mod format;
mod grid;
// A few of its parts serve only books.
#[cfg_attr(not(feature = "pdf"), allow(dead_code, unused_imports))]
mod job;
mod layout;
mod level;
mod limits;
mod maze;
mod named;
mod output;
mod parallel;
mod picture;
#[cfg(feature = "pdf")]
mod print;
mod raster;
mod render;
mod solve;
mod story;
mod text;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use compare::{Comparison, compare};
pub use draw::{
    Cell, DisplayParams, Layer, Length, LineSkin, Markers, Paper, Ramp, Scene, Skin, Style, Timestamp, Value,
    Walls,
};
pub use error::{Error, ErrorKind, Note, NoteKind, Result};
pub use field::{Field, Policy};
pub use files::{Content, Disk, Entry, EntryKind, Files, Memory, Staged, Typed};
pub use format::{Encoded, InputFormat, Legend, MazeFormat, Reader, Writer};
pub use grid::{BitOrder, Bitboard, Directions, Grid, Pos};
pub use job::{Command, Declaration, Finding, Job, Message, Outcome, Severity, ValueKind};
pub use level::{Symbol, SymbolKind, TileColors, Tileset};
pub use maze::{
    Algorithm, Border, Costs, Difficulty, End, Event, EventKind, Generator, Mask, MaskOutline, Maze,
    PathReport, Photo, Recipe, Rng, Rooms, Search, Shape, Solution, Stats, Sums, Tiling, Tokens,
};
pub use output::{AnimationFormat, StillFormat, is_marked};
pub use picture::{Cap, Color, Ink, Mark, Pair, Sprite};
#[cfg(feature = "pdf")]
pub use print::{Book, Cover, Design, FrontPage, Label, Part, Printer, Puzzle, Section, Stock, Volume};
pub use render::{Animation, Still, animate, montage, render};
pub use solve::{Heuristic, Solver};
pub use story::Gesture;
pub use text::Fonts;
