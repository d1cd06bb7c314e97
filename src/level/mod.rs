//! Game levels: what their symbols mean, and how each looks.

mod id_grid;
mod symbol;
mod tiles;

pub(crate) use id_grid::IdGrid;
pub(crate) use symbol::{canonical, number, only_char};
pub(crate) use tiles::{Kind, TileType, Tiles};
