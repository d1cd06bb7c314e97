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
mod file;
mod format;
mod grid;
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

pub use compare::*;
pub use draw::*;
pub use error::*;
pub use file::*;
pub use format::*;
pub use grid::*;
pub use level::*;
pub use maze::*;
pub use output::*;
pub use parallel::*;
pub use picture::*;
#[cfg(feature = "pdf")]
pub use print::*;
pub use render::*;
pub use story::*;
pub use text::*;
