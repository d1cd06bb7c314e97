//! Game levels: what their symbols mean, and how each looks.

mod art;
mod bitmap;
mod colors;
mod emblem;
mod id_grid;
mod map_layer;
mod sheet;
mod symbol;
mod tiles;
mod tileset;

pub(crate) use art::Art;
pub(crate) use bitmap::{Bitmap, decode_sheet};
pub use colors::TileColors;
pub(crate) use colors::{automatic_color, emblem_color};
pub(crate) use emblem::Emblem;
pub(crate) use id_grid::IdGrid;
pub(crate) use map_layer::{MapImage, MapLayer, Placed, Spread};
pub(crate) use sheet::SheetCache;
#[cfg(feature = "tmx")]
pub(crate) use sheet::{Sheet, SheetPart, multiply};
pub use symbol::{Symbol, SymbolKind};
pub(crate) use symbol::{canonical, number, only_char};
pub(crate) use tiles::{Kind, Theme, TileLook, TileType, Tiles};
pub use tileset::Tileset;
