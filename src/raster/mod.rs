//! A picture to pixels.
//!
//! `Painter` is the general path: it draws any area of any picture with tiny-skia. `TileCache` is the
//! fast one: it has the painter draw each distinct tile once. `FrameBuffer` keeps a movie's current frame,
//! from the tiles that `Lookahead` draws on several threads.

mod blocks;
mod contours;
mod frame_buffer;
mod lookahead;
mod paint;
mod recording;
mod shapes;
mod tile;
mod tile_cache;
mod tile_trie;

pub(crate) use blocks::CompactRow;
pub(crate) use contours::contours;
pub(crate) use frame_buffer::FrameBuffer;
pub(crate) use paint::{Painter, render_sprite, straighten};
pub(crate) use tile::TileId;
pub(crate) use tile_cache::TileCache;
