//! A tile's pixels, and the number that names it.

use std::sync::Arc;

use crate::picture::Color;

/// The pixels of a tile, row by row. A thin pointer keeps the tables that hold many of them small.
pub(crate) type Tile = Arc<Vec<Color>>;

/// A tile within one cache. Where tiles repeat, zero is the bare background.
pub(crate) type TileId = u32;

/// A place in the canvas's grid of tiles, in reading order, and what a frame puts there.
pub(super) type PlacedTile = (usize, Tile);
