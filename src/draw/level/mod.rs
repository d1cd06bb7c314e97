//! A game level or an editor's map: the look of each kind of cell, and the params that suit it.

mod board;
mod colors;
mod defaults;
mod drawing;
mod images;
mod marks;

pub(super) use defaults::add_defaults;
pub(crate) use drawing::level_key;
pub(super) use drawing::{LevelDrawing, styled_tiles};
